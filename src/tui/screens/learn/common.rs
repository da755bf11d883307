//! What the tutorial's screens share.

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::Text,
    widgets::Paragraph,
};

use crate::{
    engine::{puzzle::Answer, scene::Scene},
    format::{printable, words::yes_no},
    grid::Pos,
    modes::tutorial,
    render::Tone,
    store::tutorial::TutorialStep,
    tui::{
        context::{Context, Place},
        input::{Command, Offer, Target},
        screens::board::Shape,
        widgets::{Column, Page, Pen, Viewport, short, text_height},
    },
};

/// Lines any longer would be hard to read.
const MOST_WIDTH: u16 = 124;
const MOST_HEIGHT: u16 = 36;
/// It has room for a question and its answers beside the board.
pub const SHAPE: Shape = Shape {
    area: sheet_area,
    least_panel_width: 36,
};
const ANSWER_NAME_WIDTH: u16 = 16;

pub fn title(step: TutorialStep) -> String {
    let puzzle = step.kind.profile().title;
    format!("{puzzle} · Learn · {}", step.text().title)
}

/// `n` skips as it does in a game, wherever it does not mean no.
pub fn skip_offers() -> [Offer; 2] {
    [
        Offer::new(Command::Next, "skip this step").in_footer_as("skip"),
        Offer::hidden([Command::NextLevel]),
    ]
}

pub fn is_skip(command: Command) -> bool {
    matches!(command, Command::Next | Command::NextLevel)
}

pub fn go_on(step: TutorialStep, cx: &mut Context) {
    let next = tutorial::after(step, &cx.progress);
    cx.follow(next, Place::Instead);
}

/// The part of the window that a step uses.
fn sheet_area(window: Rect) -> Rect {
    let sheet = window.centered(Length(MOST_WIDTH), Length(MOST_HEIGHT));
    let [_, sheet] = Layout::vertical([Length(1), Fill(1)])
        .horizontal_margin(2)
        .areas(sheet);
    sheet
}

pub fn sheet<'p, 'a>(page: &'p mut Page<'a>, window: Rect) -> Column<'p, 'a> {
    Column::new(page, sheet_area(window))
}

/// Draws a board that is only looked at, and gives the area of the panel beside it.
pub fn draw_with_panel(page: &mut Page, area: Rect, scene: &Scene) -> Rect {
    let mut view = Viewport::new(scene.level);
    let (board, panel) = view.split(area, SHAPE.least_panel_width);
    view.draw(page, board, scene, Pos::START);
    panel
}

/// A sheet that begins with the step's own words.
pub fn sheet_with_text<'p, 'a>(
    page: &'p mut Page<'a>,
    area: Rect,
    step: TutorialStep,
) -> Column<'p, 'a> {
    let mut column = sheet(page, area);
    column.say(&step.text().text, Tone::Text);
    column.gap();
    column
}

/// Answers to choose from, each on as many rows as it needs.
pub fn draw_choices<'a>(
    column: &mut Column,
    labels: impl IntoIterator<Item = &'a str>,
    chosen: Option<usize>,
) {
    for (index, label) in labels.into_iter().enumerate() {
        let is_chosen = chosen == Some(index);
        let area = column.take(text_height(label, column.area.width.saturating_sub(4)));
        let [left, words, _] = Layout::horizontal([Length(3), Fill(1), Length(1)]).areas(area);
        let pen = Pen::item(Tone::Text, is_chosen);
        column.page.fill(area, pen.ground);
        column.page.target(area, Target::Item(index));
        let bullet = if is_chosen { " ▶" } else { " ·" };
        column
            .page
            .write(left, bullet, Pen::item(Tone::Accent, is_chosen));
        Column::new(column.page, words).say(label, pen);
    }
}

/// Says what the three words of a duel's answers stand for. Other answers need no heading.
pub fn draw_answer_heading(column: &mut Column, answer: Answer) {
    if let Answer::Forces(_) = answer {
        draw_answer(column, "Can be forced", "win  draw loss", Tone::Dim);
    }
}

/// An answer in words that line up under that heading.
pub fn aligned(answer: Answer) -> String {
    match answer {
        Answer::Number(number) => number.to_string(),
        Answer::Forces(forces) => forces.map(|it| format!("{:5}", yes_no(it))).concat(),
    }
}

pub fn draw_answer(column: &mut Column, name: &str, answer: &str, ink: Tone) {
    let [left, right] =
        Layout::horizontal([Length(ANSWER_NAME_WIDTH), Fill(1)]).areas(column.take(1));
    column.page.write(left, name, Tone::Dim);
    column.page.write(right, answer, Pen::bold(ink));
}

/// Source code, with its comments dimmed.
pub fn code(page: &Page, source: &str) -> Paragraph<'static> {
    let mut text = Text::default();
    for line in source.lines() {
        let line = printable(&line.replace('\t', "    "));
        let is_comment = ["# ", "//"]
            .iter()
            .any(|sign| line.trim_start().starts_with(sign));
        let ink = if is_comment { Tone::Dim } else { Tone::Text };
        text.push_line(page.span(line, Pen::from(ink).on(Tone::Card)));
    }
    Paragraph::new(text).style(page.style(Pen::from(Tone::Text).on(Tone::Card)))
}

/// Draws source code on no more rows than it has.
pub fn draw_short_code(page: &mut Page, area: Rect, source: &str) {
    let [area] = Layout::vertical([short(source.lines().count())]).areas(area);
    page.render(code(page, source), area);
}
