//! Drawing the judge's verdict on a learner's program.

use ratatui::{
    layout::{Constraint::Length, Layout, Rect},
    text::Line,
    widgets::{Paragraph, Wrap},
};

use super::{
    common::{self, aligned, draw_answer},
    watch::Judged,
};
use crate::{
    engine::{
        play::Stars,
        puzzle::{Kind, SolvedLevel},
        scene::Scene,
        teach::Table,
    },
    format::{printable, words::grouped, write},
    grid::{Grid, Pos},
    judge::{Counterexample, Fault, Style, Verdict, explain},
    render::Tone,
    tui::widgets::{Column, Page, Pen, draw_stars, short},
};

/// A larger counterexample would teach nothing at a glance.
const MOST_DRAWN_CELLS: usize = 100;
const MOST_ARGUMENT_ROWS: u16 = 3;
const MOST_LOG_ROWS: u16 = 8;
/// Of a wrong answer, the tables tell more than the prints.
const MOST_LOG_ROWS_WITH_TABLES: u16 = 2;
const TABLE_GAP: u16 = 3;

pub fn draw(sheet: &mut Column, kind: Kind, judged: &Judged) {
    let judgement = &judged.judgement;
    let name = judgement.verdict.name();
    match &judgement.verdict {
        Verdict::Passed { boards, .. } => {
            sheet.gap();
            draw_stars(sheet, Stars::THREE, 1.0);
            sheet.centred_line(&format!("✦ {name} ✦"), Pen::bold(Tone::Gold));
            let boards = grouped(*boards as u64);
            let text = format!("Right on all {boards} boards, and fast enough.");
            sheet.centred_line(&text, Tone::Text);
            for note in &judgement.notes {
                sheet.aside(&explain::note(kind, note), Tone::Dim);
            }
        }
        Verdict::DoesNotCompile(messages) | Verdict::NoFunction(messages) => {
            sheet.line(&format!("✗ {name}"), Pen::bold(Tone::Bad));
            for note in &judgement.notes {
                sheet.say(&explain::note(kind, note), Tone::Dim);
            }
            sheet.gap();
            // The first error is the one to mend.
            let messages = folded(sheet.page, messages);
            let area = sheet.take(short(messages.line_count(sheet.area.width)));
            sheet.page.render(messages, area);
        }
        Verdict::Failed(found) => {
            sheet.line(&format!("✗ {name}"), Pen::bold(Tone::Bad));
            draw_failure(sheet, kind, judged, found);
        }
    }
}

fn draw_failure(sheet: &mut Column, kind: Kind, judged: &Judged, found: &Counterexample) {
    let solved = judged.counterexample.as_ref();
    let small = solved.filter(|solved| solved.board().size().cells() <= MOST_DRAWN_CELLS);
    let given = match &found.failing.fault {
        Fault::WrongAnswer { given, .. } => Some(given),
        _ => None,
    };
    let table = kind.default_method().table.as_ref();
    let table = table
        .filter(|_| given.is_some() && small.is_some() && found.failing.only_board().is_some());

    let mut area = sheet.area;
    if table.is_some() && judged.printed.is_none() && judged.judgement.style == Style::Function {
        let title = "To have your first wrong cell marked, print your table before you return. \
            Here `table` stands for your own variable:";
        area = draw_footnote(sheet.page, area, title, judged.print_table, MOST_LOG_ROWS);
    }
    // A table that was found in the prints is shown as a table.
    if table.is_none() || judged.printed.is_none() {
        let most_rows = if table.is_some() {
            MOST_LOG_ROWS_WITH_TABLES
        } else {
            MOST_LOG_ROWS
        };
        area = draw_footnote(
            sheet.page,
            area,
            "Its prints and errors:",
            &found.failing.log,
            most_rows,
        );
    }
    if let Some(solved) = small {
        let scene = Scene::new(&solved.level).with_best(solved.solution());
        area = common::draw_with_panel(sheet.page, area, &scene);
    }

    let mut column = Column::new(sheet.page, area);
    if let Some(solved) = small {
        let argument = write::brackets(solved.board(), kind.profile().alphabet);
        if column.height_of(&argument) <= MOST_ARGUMENT_ROWS {
            column.say(&format!("On {}", argument.trim_end()), Tone::Text);
        }
    }
    if let (Some(given), Some(solved)) = (given, solved) {
        draw_answers(&mut column, solved, given);
    }
    for sentence in explain::fault(kind, judged.judgement.style, found) {
        column.say(&sentence, Tone::Text);
    }
    if let Some(method) = found.matches {
        let text = format!(
            "Your answers are those of {}, a tempting idea. Demos shows why it fails.",
            method.name
        );
        column.say(&text, Tone::Gold);
    }
    if let (Some(table), Some(solved)) = (table, small) {
        draw_tables(&mut column, table, solved, judged);
    }
    for note in &judged.judgement.notes {
        column.aside(&explain::note(kind, note), Tone::Dim);
    }
}

/// Draws the end of some code or messages under a title, at the foot of an area, and gives the rest.
fn draw_footnote(page: &mut Page, area: Rect, title: &str, text: &str, most_rows: u16) -> Rect {
    if text.trim().is_empty() {
        return area;
    }
    let text = folded(page, text);
    let all_rows = short(text.line_count(area.width));
    let rows = all_rows.min(most_rows).min(area.height / 2);
    let mut column = Column::new(page, area);
    let title_rows = column.height_of(title);
    let rest = column.take_all_but(rows + title_rows);
    column.say(title, Tone::Dim);
    column
        .page
        .render(text.scroll((all_rows - rows, 0)), column.area);
    rest
}

/// The correct table, and beside it the one that the program printed.
fn draw_tables(column: &mut Column, table: &Table, solved: &SolvedLevel, judged: &Judged) {
    let values = table.values(solved.board());
    let right = Grid::from_fn(values.size(), |pos| values[pos].abbreviated());
    let printed = judged.printed.as_ref();
    let marked = printed.and_then(|printed| printed.first_difference);

    let mut texts = vec![table_text(
        column.page,
        "Correct table",
        &right,
        marked,
        Tone::Good,
    )];
    if let Some(printed) = printed {
        texts.push(table_text(
            column.page,
            "Your table",
            &printed.cells,
            marked,
            Tone::Bad,
        ));
    }
    column.gap();
    let area = column.take(short(right.size().rows + 1));
    let widths = texts.iter().map(|text| Length(short(text.line_width())));
    let areas = Layout::horizontal(widths).spacing(TABLE_GAP).split(area);
    for (text, &area) in texts.into_iter().zip(areas.iter()) {
        column.page.render(text, area);
    }
    if let Some(printed) = printed {
        column.say(
            &explain::printed_table(&solved.level, printed, &right),
            Tone::Gold,
        );
    }
    column.say(
        &format!("The correct table holds {}.", table.meaning),
        Tone::Dim,
    );
}

/// The marked cell is in brackets, and in this ink.
fn table_text(
    page: &Page,
    title: &str,
    cells: &Grid<String>,
    marked: Option<Pos>,
    ink: Tone,
) -> Paragraph<'static> {
    let width = cells.cells().iter().map(String::len).max().unwrap_or(0);
    let mut lines = vec![Line::from(page.span(title.to_owned(), Pen::bold(ink)))];
    for row in 0..cells.size().rows {
        let mut line = Line::default();
        for col in 0..cells.size().cols {
            let cell = Pos::new(row, col);
            let text = &cells[cell];
            line.push_span(if marked == Some(cell) {
                page.span(format!("[{text:>width$}]"), Pen::bold(ink))
            } else {
                page.span(format!(" {text:>width$} "), Pen::from(Tone::Text))
            });
        }
        lines.push(line);
    }
    Paragraph::new(lines)
}

fn draw_answers(column: &mut Column, solved: &SolvedLevel, given: &str) {
    let expected = solved.answer();
    let words = given
        .split(' ')
        .map(|word| format!("{:5}", printable(word)));
    let given = match given {
        "" => "nothing".into(),
        _ => words.collect::<String>(),
    };
    common::draw_answer_heading(column, expected);
    draw_answer(column, "Your answer", &given, Tone::Bad);
    draw_answer(column, "Right answer", &aligned(expected), Tone::Good);
}

/// A tool's messages, without blank lines, and with long ones folded.
fn folded(page: &Page, messages: &str) -> Paragraph<'static> {
    let lines = messages.lines().map(str::trim_end);
    let lines: Vec<_> = lines.filter(|line| !line.is_empty()).collect();
    common::code(page, &lines.join("\n")).wrap(Wrap { trim: false })
}
