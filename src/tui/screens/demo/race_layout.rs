//! Where everything goes in a race: two lanes side by side, with the same rows.

use std::cmp::Ordering;

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Margin, Rect,
    },
    text::Line,
};

use super::lane::{CODE_WIDTH, Lane};
use crate::{
    engine::teach::Demo,
    format::words::grouped,
    render::Tone,
    tui::widgets::{Column, Page, Pen, short},
};

/// From this height on, a lane has all its pseudocode, and not only the live line.
const TALL_RACE: u16 = 38;
/// The longest name of a tempting method, and its work.
const TITLE_WIDTH: u16 = 36;
const SENTENCE_HEIGHT: u16 = 3;
/// Why a method is wrong takes longer to say.
const DEFEAT_HEIGHT: u16 = 6;
/// A narrower place beside the pseudocode stays empty.
const LEAST_ASIDE_WIDTH: u16 = 24;

/// The rows under the board.
#[derive(Clone, Copy)]
struct Heights {
    code: u16,
    structure: u16,
    sentence: u16,
}

pub fn draw(page: &mut Page, area: Rect, left: &mut Lane, right: &mut Lane) {
    let mut heights = Heights {
        code: 1,
        structure: 2,
        sentence: SENTENCE_HEIGHT,
    };
    for lane in [&*left, &*right] {
        if area.height >= TALL_RACE {
            let with_margin = short(lane.demo.method.pseudocode.len()) + 1;
            heights.code = heights.code.max(with_margin);
        }
        if lane.structure_rows.is_some() {
            heights.structure = area.height / 6;
        }
        if lane.demo.is_defeated() {
            heights.sentence = DEFEAT_HEIGHT;
        }
    }
    let [left_area, right_area] = Layout::horizontal([Fill(1); 2]).areas(area);
    draw_lane(page, left_area, left, &right.demo, heights);
    draw_lane(page, right_area, right, &left.demo, heights);
}

fn draw_lane(page: &mut Page, area: Rect, lane: &mut Lane, rival: &Demo, heights: Heights) {
    let mut column = Column::new(page, area.inner(Margin::new(1, 0)));
    let title = column.take(1).centered_horizontally(Length(TITLE_WIDTH));
    draw_title(column.page, title, lane);
    let board = column.take_all_but(heights.code + heights.structure + heights.sentence);
    // A wide board may use the margins.
    let board = Rect {
        x: area.x,
        width: area.width,
        ..board
    };
    lane.draw_board(column.page, board, None);

    if heights.code > 1 {
        let [code, aside] = Layout::horizontal([Length(CODE_WIDTH), Fill(1)])
            .spacing(2)
            .areas(column.take(heights.code));
        lane.draw_pseudocode(column.page, code);
        draw_aside(column.page, aside, lane);
    } else if !lane.is_at_end() {
        let line = column.take(1);
        lane.draw_live_line(column.page, line);
    }
    if lane.is_at_end() {
        column.line(&placing(&lane.demo, rival), Pen::bold(Tone::Accent));
    } else if lane.structure_rows.is_some() {
        let structure = column.take(heights.structure);
        lane.draw_structure(column.page, structure);
    }
    lane.draw_sentence(&mut column);
}

fn draw_title(page: &mut Page, area: Rect, lane: &Lane) {
    let work = format!("Work {}", grouped(lane.work() as u64));
    let area = page.write_right(area, &work, Pen::bold(Tone::Gold));
    let mut title = Line::from(page.span(lane.demo.method.name, Pen::bold(Tone::Text)));
    if lane.is_exposed() && lane.is_lucky() {
        title.push_span(page.span(" lucky here", Pen::bold(Tone::Gold)));
    } else if lane.is_exposed() {
        title.push_span(page.span(" ✗ wrong", Pen::bold(Tone::Bad)));
    }
    page.render(title, area);
}

/// The method's idea, or in the end why it is wrong.
fn draw_aside(page: &mut Page, area: Rect, lane: &Lane) {
    let method = lane.demo.method;
    let text = if lane.is_exposed() {
        method.reason()
    } else {
        method.idea()
    };
    let mut column = Column::new(page, area);
    if area.width >= LEAST_ASIDE_WIDTH && column.height_of(text) <= area.height {
        column.say(text, Tone::Dim);
    }
}

/// How a finished lane did against its rival.
fn placing(demo: &Demo, rival: &Demo) -> String {
    if demo.is_cut_short() {
        return "Stopped before its answer".into();
    }
    match demo.work().cmp(&rival.work()) {
        Ordering::Less if demo.is_defeated() => "First, but wrong".into(),
        Ordering::Less => "First".into(),
        // The rival's whole work is not known.
        _ if rival.is_cut_short() => "Finished".into(),
        Ordering::Equal => "A tie".into(),
        Ordering::Greater => {
            let more = grouped((demo.work() - rival.work()) as u64);
            format!("Second, by {more}")
        }
    }
}
