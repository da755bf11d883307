//! Where everything goes in a demo.

use std::cmp::Ordering;

use ratatui::layout::{Margin, Rect};

use super::{
    lane::Lane,
    question::{Marking, Question},
};
use crate::{
    engine::Demo,
    format::words::grouped,
    render::Tone,
    tui::{
        area::{centred, cut_columns, cut_last_rows, short, skip_columns},
        page::{Page, Pen},
        pointer::Target,
        widgets::Column,
    },
};

/// The longest line of pseudocode and its marker.
const PANEL_WIDTH: u16 = 35;
/// The most that pseudocode, counters and structures take of a panel.
const PANEL_CONTENT_HEIGHT: u16 = 18;
const SENTENCE_HEIGHT: u16 = 4;
const MOST_LISTING_ROWS: u16 = 5;
/// From this height on, a lane of a race has its pseudocode too.
const TALL_RACE: u16 = 34;
const PHASE_NAME_WIDTH: u16 = 20;
const SIDE_MARGIN: Margin = Margin::new(1, 0);

/// The board beside the pseudocode, and under both the step in words or a question about the next.
pub fn draw_single(
    page: &mut Page,
    area: Rect,
    lane: &Lane,
    question: Option<&Question>,
    marking: Option<&Marking>,
) {
    let (body, words) = cut_last_rows(area, SENTENCE_HEIGHT);
    let (board, panel) = lane.view.split(body, PANEL_WIDTH);
    let asked = question.and_then(Question::cell);
    lane.draw_board(page, board, asked);

    let method = lane.demo.method;
    let mut column = Column::new(page, panel);
    if method.is_tempting() {
        column.line("✗ Tempting, and wrong", Pen::bold(Tone::Bad));
    }
    lane.draw_pseudocode(&mut column);
    column.gap();
    lane.draw_counters(&mut column);
    let would_give_answer_away = question.is_some() && asked.is_none();
    if !would_give_answer_away {
        column.gap();
        lane.draw_listings(&mut column, MOST_LISTING_ROWS);
    }
    // The idea goes at the foot, and only with room to spare, so that it never jumps about.
    let idea = method.lesson.lines().next().unwrap_or_default();
    if panel.height >= PANEL_CONTENT_HEIGHT + column.height_of(idea) && !lane.view.is_scrolling() {
        column.take_all_but(column.height_of(idea));
        column.say(idea, Tone::Dim);
    }
    lane.draw_minimap(&mut column, asked);

    let mut column = Column::new(
        page,
        centred(words, 120, SENTENCE_HEIGHT).inner(SIDE_MARGIN),
    );
    match marking {
        Some(marking) => marking.draw(&mut column),
        None if lane.is_at_end() => {}
        None => column.gap(),
    }
    match question {
        Some(question) => question.draw(&mut column),
        None => lane.draw_sentence(&mut column),
    }
}

/// One half of a race at step `index`.
pub fn draw_racing(page: &mut Page, area: Rect, lane: &Lane, index: usize) {
    let is_tall = area.height >= TALL_RACE;
    let mut column = Column::new(page, area.inner(SIDE_MARGIN));
    let title = column.take(1);
    draw_lane_title(column.page, title, &lane.demo, index);
    let board = column.take_all_but(if is_tall { 16 } else { 7 });
    lane.draw_board(column.page, board, None);
    lane.draw_counters(&mut column);
    if is_tall {
        column.gap();
        let (code, listings) = cut_columns(column.take(7), PANEL_WIDTH);
        lane.draw_pseudocode(&mut Column::new(column.page, code));
        lane.draw_listings(
            &mut Column::new(column.page, skip_columns(listings, 2)),
            MOST_LISTING_ROWS,
        );
    } else if !lane.is_at_end() {
        let listings = column.take(2);
        lane.draw_listings(&mut Column::new(column.page, listings), 1);
    }
    lane.draw_sentence(&mut column);
}

fn draw_lane_title(page: &mut Page, area: Rect, demo: &Demo, index: usize) {
    let area = if index >= demo.last {
        page.write_right(
            area,
            &format!("done in {} steps", grouped(demo.last as u64)),
            Tone::Gold,
        )
    } else {
        page.write_right(area, demo.phase(index), Tone::Dim)
    };
    let area = page.write(area, demo.method.name, Pen::bold(Tone::Text));
    if demo.method.is_tempting() {
        page.write(area, " ✗ wrong", Pen::bold(Tone::Bad));
    }
}

/// A track with a mark where each phase starts, and a knob at step `index`.
pub fn draw_timeline(page: &mut Page, area: Rect, demo: &Demo, index: usize) {
    let area = centred(area, 140, 1).inner(SIDE_MARGIN);
    let total = grouped(demo.last as u64);
    let digits = total.len();
    let position = format!(" {:>digits$}/{total}", grouped(index as u64));
    let area = page.write_right(area, &position, Tone::Dim);
    let (phase, track) = cut_columns(area, PHASE_NAME_WIDTH);
    page.write(phase, demo.phase(index), Tone::Accent);

    let span = usize::from(track.width.saturating_sub(1)).max(1);
    let place = |step: usize| step * span / demo.last.max(1);
    for x in 0..=span {
        let starts_phase = demo.phases.iter().any(|phase| place(phase.first_step) == x);
        let (symbol, ink) = match (x.cmp(&place(index)), starts_phase) {
            (Ordering::Equal, _) => ("●", Tone::Gold),
            (Ordering::Less, true) => ("╋", Tone::Accent),
            (Ordering::Less, false) => ("━", Tone::Accent),
            (Ordering::Greater, true) => ("┼", Tone::Faint),
            (Ordering::Greater, false) => ("─", Tone::Faint),
        };
        page.write(skip_columns(track, short(x)), symbol, ink);
    }
    page.targets(track, move |x, _| Target::Timeline(x as f64 / span as f64));
}
