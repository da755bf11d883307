//! Where everything goes in the demo of one method: the board beside the pseudocode, and under both
//! the method's structure and the step in words.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};

use super::{
    lane::{CODE_WIDTH, Lane},
    quiz::{QuizRound, Stage},
};
use crate::{
    render::Tone,
    tui::widgets::{Column, Page, Pen, short, text_height},
};

const WIDEST_PANEL: u16 = 60;
/// A question with four choices.
const QUESTION_HEIGHT: u16 = 11;

/// The parts of the screen. They depend on the method and not on the step, so nothing jumps about.
struct Areas {
    board: Rect,
    panel: Rect,
    structure: Rect,
    words: Rect,
}

impl Areas {
    /// What lies under the board keeps to the columns of `text`.
    fn new(area: Rect, text: Rect, lane: &mut Lane) -> Self {
        let words_height = if lane.structure_rows.is_some() {
            3
        } else if lane.demo.method.is_tempting() {
            // For the story of its mistake.
            5
        } else {
            4
        };
        let [rest, words] = Layout::vertical([Fill(1), Length(words_height)]).areas(text);
        let [top, structure] =
            Layout::vertical([Fill(1), Length(structure_height(lane, rest.height))]).areas(rest);
        let [_, full_width] = Layout::horizontal([Length(1), Fill(1)]).areas(area);
        let top = Rect {
            height: top.height,
            ..full_width
        };
        let panel_width = (area.width / 8 * 3).clamp(CODE_WIDTH, WIDEST_PANEL);
        let (board, panel) = lane.view.split(top, panel_width);
        Self {
            board,
            panel: Rect {
                y: top.y,
                height: top.height,
                ..panel
            },
            structure,
            words,
        }
    }
}

/// The pseudocode and a row of counters.
fn least_panel_height(lane: &Lane) -> u16 {
    short(lane.demo.method.pseudocode.len()) + 1
}

/// Two fifths of the rows, as far as the structure can use them and the pseudocode can spare them.
fn structure_height(lane: &Lane, rows: u16) -> u16 {
    let Some(useful) = &lane.structure_rows else {
        return 0;
    };
    let share = (rows / 5 * 2).clamp(short(*useful.start()), short(*useful.end()));
    share.min(rows.saturating_sub(least_panel_height(lane)))
}

pub fn draw(page: &mut Page, area: Rect, text: Rect, lane: &mut Lane, quiz: Option<&QuizRound>) {
    let areas = Areas::new(area, text, lane);
    lane.draw_board(page, areas.board, quiz.and_then(QuizRound::question));
    let Some(quiz) = quiz else {
        return draw_step(page, &areas, lane);
    };
    let quiz_area = areas.panel.centered_vertically(Length(QUESTION_HEIGHT));
    match &quiz.stage {
        // Only the board stays, since all else could give the answer away.
        Stage::Asking(question) => quiz.draw_question(&mut Column::new(page, quiz_area), question),
        Stage::Answered(marking) => {
            draw_step(page, &areas, lane);
            marking.draw(&mut Column::new(page, areas.words));
        }
        Stage::Score => {
            quiz.draw_score(&mut Column::new(page, quiz_area));
            lane.draw_sentence(&mut Column::new(page, areas.words));
        }
    }
}

fn draw_step(page: &mut Page, areas: &Areas, lane: &Lane) {
    if lane.is_exposed() {
        draw_reason(page, areas.panel, lane);
        // The story of its mistake needs the structure's rows too.
        let words = areas.structure.union(areas.words);
        return lane.draw_sentence(&mut Column::new(page, words));
    }
    draw_panel(page, areas.panel, lane);
    if lane.is_at_end() {
        let mut column = Column::new(page, areas.words);
        return lane.draw_sentence(&mut column);
    }
    lane.draw_structure(page, areas.structure);
    // The first row is a margin, or says how a question was answered.
    let mut column = Column::new(page, areas.words);
    column.gap();
    lane.draw_sentence(&mut column);
}

/// Spare rows go to margins first, and then to the lesson or to a map of a large board.
fn draw_panel(page: &mut Page, area: Rect, lane: &Lane) {
    let method = lane.demo.method;
    let is_roomy = area.height >= least_panel_height(lane) + 2;
    let [_, mut area] = Layout::vertical([Length(is_roomy.into()), Fill(1)]).areas(area);
    let step_height = least_panel_height(lane) + 2 + 2 * lane.listing_count;
    let mut lesson = String::new();
    if !lane.view.is_scrolling() {
        let rows = area.height.saturating_sub(step_height);
        // The rest of a lesson tells whether the method works.
        let told = if lane.is_at_end() {
            method.lesson
        } else {
            method.idea()
        };
        lesson = paragraphs_that_fit(told, area.width, rows);
    }
    let lesson_height = text_height(&lesson, area.width);
    if lesson_height > 0 {
        area = area.centered_vertically(Length(step_height + lesson_height));
    }

    let [step, lesson_area] = Layout::vertical([Fill(1), Length(lesson_height)]).areas(area);
    let mut column = Column::new(page, step);
    let code_height = short(method.pseudocode.len()).min(column.area.height.saturating_sub(1));
    let code = column.take(code_height);
    lane.draw_pseudocode(column.page, code);
    if is_roomy {
        column.gap();
    }
    lane.draw_counters(&mut column);
    lane.draw_listings(&mut column);
    lane.draw_minimap(&mut column);
    Column::new(page, lesson_area).say(&lesson, Tone::Dim);
}

/// Why a method is wrong, in the place of its pseudocode.
fn draw_reason(page: &mut Page, area: Rect, lane: &Lane) {
    let method = lane.demo.method;
    let mut column = Column::new(page, area);
    if lane.is_lucky() {
        column.line("Tempting, and right here by luck", Pen::bold(Tone::Gold));
    } else {
        column.line("✗ Tempting, and wrong", Pen::bold(Tone::Bad));
    }
    column.say(method.reason(), Tone::Text);
    column.gap();
    lane.draw_counters(&mut column);
    lane.draw_minimap(&mut column);
}

/// The first paragraphs of a text, as many as fit whole.
fn paragraphs_that_fit(text: &str, width: u16, rows: u16) -> String {
    let mut paragraphs: Vec<_> = text.trim_end().split("\n\n").collect();
    while text_height(&paragraphs.join("\n\n"), width) > rows {
        paragraphs.pop();
    }
    paragraphs.join("\n\n")
}
