//! The pictures and tables of a report, side by side.

use super::layout::{self, Panel, Shelf, WIDTH};
use crate::{
    cli::{output, table},
    engine::{
        puzzle::{Kind, Level},
        teach::Table,
    },
    format::write,
    grid::Grid,
    judge::{Failing, Fault, PrintedTable, Style, explain},
};

/// No picture or table of a larger board would fit.
const MOST_PICTURED_CELLS: usize = 400;
/// Three panels of this width fit side by side.
const NARROW: usize = 24;

/// What is drawn of a failing input, and the lines that explain the drawing.
pub struct Drawing {
    pub shelf: Shelf,
    pub key: Vec<String>,
}

/// The lines that a [`Drawing`]'s key takes, without the one about a printed table.
pub const KEY_HEIGHT: usize = 2;

/// Draws the input, and beside it whatever helps and fits into `height` lines.
pub fn draw(kind: Kind, style: Style, failing: &Failing, height: usize) -> Drawing {
    let mut drawing = Drawing {
        shelf: Shelf::new(height),
        key: Vec::new(),
    };
    let input = input_text(kind, style, failing);
    let title = match (style, failing.only_board()) {
        (Style::Function, Some(_)) => "Board",
        (Style::Function, None) => "Boards, one for each call",
        _ => "Input",
    };
    if let Fault::WrongFormat(_) = failing.fault {
        let answers = failing.boards.iter().map(|board| kind.answer(board));
        let expected: String = answers.map(|answer| format!("{answer}\n")).collect();
        let output = match failing.output.trim() {
            "" => "nothing",
            _ => &failing.output,
        };
        let shelf = &mut drawing.shelf;
        shelf.add(Panel::clipped(title, &input, NARROW, height));
        shelf.add(Panel::clipped("Expected", &expected, NARROW, height));
        shelf.add(Panel::clipped("Yours", output, WIDTH / 2 - 4, height));
        return drawing;
    }

    drawing
        .shelf
        .add(Panel::clipped(title, &input, WIDTH, height));
    if let Fault::WrongAnswer { given, .. } = &failing.fault
        && let Some(board) = failing.only_board()
        && board.size().cells() <= MOST_PICTURED_CELLS
        && let Some(level) = failing.level(kind)
    {
        // The tables' rows stand level with the board's.
        let lines_above = input.lines().count() - board.size().rows;
        drawing.add_solution(&level, &failing.log, given, lines_above);
    }
    drawing
}

/// A function's boards have no numbers before them.
fn input_text(kind: Kind, style: Style, failing: &Failing) -> String {
    if style != Style::Function {
        return style.input(kind, &failing.boards);
    }
    let alphabet = kind.profile().alphabet;
    let mut text = String::new();
    for board in &failing.boards {
        if !text.is_empty() {
            text.push('\n');
        }
        write::push_aligned(&mut text, board, alphabet);
    }
    text
}

impl Drawing {
    /// The picture of a goal says more than the tables, and the picture of a route less.
    fn add_solution(&mut self, level: &Level, prints: &str, given: &str, lines_above: usize) {
        let has_goal = level.terms.goal().is_some();
        if has_goal {
            self.add_picture(level);
        }
        if let Some(table) = &level.kind.default_method().table {
            self.add_tables(level, table, prints, given, lines_above);
        }
        if !has_goal {
            self.add_picture(level);
        }
    }

    fn add_picture(&mut self, level: &Level) {
        let route = level.kind.default_method().run(&level.board).route;
        let Ok(picture) = output::picture(level, &route) else {
            return;
        };
        let mut lines: Vec<_> = picture.lines().map(String::from).collect();
        let (title, caption) = match level.terms.goal() {
            Some(goal) => (format!("Playing for {}", goal.noun()), lines.pop()),
            None => ("A best route".into(), None),
        };
        if self.shelf.add(Panel::new(title, lines)) {
            self.key.extend(caption);
        }
    }

    fn add_tables(
        &mut self,
        level: &Level,
        table: &Table,
        prints: &str,
        given: &str,
        lines_above: usize,
    ) {
        let printed = PrintedTable::find(prints, given, level, table);
        let marked = printed.as_ref().and_then(|table| table.first_difference);
        let panel = |title, cells: &Grid<String>| {
            let mut lines = vec![String::new(); lines_above];
            lines.extend(table::lines(cells.size(), |pos| cells[pos].clone(), marked));
            Panel::new(title, lines)
        };
        let values = table.values(&level.board);
        let right = Grid::from_fn(values.size(), |pos| values[pos].abbreviated());
        if self.shelf.add(panel("Correct table", &right)) {
            self.key
                .push(format!("The correct table holds {}.", table.meaning));
        }
        let Some(printed) = &printed else {
            return;
        };
        self.shelf.add(panel("Your table", &printed.cells));
        self.key.extend(layout::wrap(&explain::printed_table(
            level, printed, &right,
        )));
    }
}
