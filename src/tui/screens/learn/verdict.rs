//! Drawing what came of running an assembled method.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};

use super::common::{self, aligned, draw_answer};
use crate::{
    engine::{
        puzzle::{Answer, Level},
        scene::{CellValue, Mark, Scene},
        teach::tutor::{Defeat, Part, Success, WrongEntry},
    },
    format::words::grouped,
    grid::{Grid, Pos},
    render::Tone,
    store::tutorial::TutorialStep,
    tui::widgets::{Column, Page, Pen, Viewport, short},
};

/// A small board would otherwise float far from the words about it.
const MOST_CELL_HEIGHT: u16 = 7;
const MOST_WORDS_HEIGHT: u16 = 9;

/// The board, with the learner's table beside the right one.
pub fn draw_defeat(page: &mut Page, area: Rect, defeat: &Defeat, tip: Option<&Part>) {
    let tables = &defeat.tables;
    let fault = tables.fault.as_ref();
    let most_tables_height = short(defeat.level.board.size().rows + 1) * MOST_CELL_HEIGHT;
    let area = area.centered_vertically(Length(most_tables_height + MOST_WORDS_HEIGHT));
    let mut sheet = common::sheet(page, area);
    sheet.line("✗ This board defeats your method", Pen::bold(Tone::Bad));
    sheet.say(
        &format!("The right table holds {}.", tables.meaning),
        Tone::Dim,
    );

    let why = fault.map_or(String::new(), |fault| {
        format!("Its first wrong cell is {}. {}", fault.cell, fault.why)
    });
    let tip = tip.map_or(String::new(), |part| format!("{}: {}", part.name, part.tip));
    let words_height = sheet.height_of(&why) + sheet.height_of(&tip);
    let both = sheet.take_all_but(words_height);
    sheet.say(&why, Tone::Text);
    sheet.say(&tip, Tone::Gold);

    let own = TableView {
        name: "Your table",
        answer: defeat.given,
        ink: Tone::Bad,
        table: &tables.own,
    };
    let right = TableView {
        name: "The right table",
        answer: defeat.expected,
        ink: Tone::Good,
        table: &tables.right,
    };
    let [left_half, right_half] = Layout::horizontal([Fill(1); 2]).areas(both);
    own.draw(page, left_half, &defeat.level, fault);
    right.draw(page, right_half, &defeat.level, fault);
}

/// One of the two tables.
struct TableView<'a> {
    name: &'a str,
    answer: Answer,
    ink: Tone,
    table: &'a Grid<Answer>,
}

impl TableView<'_> {
    fn draw(&self, page: &mut Page, area: Rect, level: &Level, fault: Option<&WrongEntry>) {
        let mut column = Column::new(page, area);
        let pen = Pen::bold(self.ink);
        match self.answer {
            Answer::Number(number) => {
                column.centred_line(&format!("{} answers {number}", self.name), pen);
            }
            Answer::Forces(_) => {
                let hero = level.kind.profile().hero;
                column.centred_line(&format!("{} says that {hero}", self.name), pen);
                column.centred_line(&format!("can force {}", self.answer.endings()), pen);
            }
        }
        let board = column.area;
        let mut scene = table_scene(level, self.table);
        if let Some(fault) = fault {
            for &cell in &fault.reads {
                scene.marks.insert(cell, Mark::Read);
            }
            scene.marks.insert(fault.cell, Mark::Current);
        }
        let focus = fault.map_or(Pos::START, |fault| fault.cell);
        Viewport::new(level).draw(page, board, &scene, focus);
    }
}

pub fn draw_success(page: &mut Page, area: Rect, step: TutorialStep, success: &Success) {
    let level = Level::example(step.kind);
    let body = common::sheet(page, area).area;
    let panel = common::draw_with_panel(page, body, &table_scene(&level, &success.example.own));

    let mut column = Column::new(page, panel);
    column.line("✦ It works! ✦", Pen::bold(Tone::Gold));
    let boards = grouped(success.boards as u64);
    let text = format!("It is right on all {boards} boards tried. Here is its table for another.");
    column.say(&text, Tone::Text);
    let answer = step.kind.answer(&level.board);
    common::draw_answer_heading(&mut column, answer);
    draw_answer(&mut column, "Its answer", &aligned(answer), Tone::Good);
    column.aside(&success.reason, Tone::Text);
    match (&success.waste, &step.kind.default_method().table) {
        (Some(waste), _) => column.aside(waste, Tone::Bad),
        (None, Some(usual)) if !success.is_usual => {
            let text = format!(
                "That is not the usual table, but it is just as good. The next steps use the usual one: {}.",
                usual.meaning
            );
            column.aside(&text, Tone::Gold);
        }
        // The reason says more, so in a small window it is the lesson that gives way.
        (None, _) if column.area.height <= column.height_of(&step.text().lesson) => {}
        (None, _) => column.aside(&step.text().lesson, Tone::Gold),
    }
}

pub fn table_scene<'a>(level: &'a Level, table: &'a Grid<Answer>) -> Scene<'a> {
    Scene::new(level).with_values(|pos| Some(CellValue::new(table[pos].abbreviated())))
}
