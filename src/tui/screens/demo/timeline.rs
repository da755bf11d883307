//! The track under a demo.

use std::cmp::Ordering;

use ratatui::layout::Rect;

use super::lanes::Lanes;
use crate::{
    format::words::grouped,
    render::Tone,
    tui::{
        area::{cut_columns, short, skip_columns},
        input::Target,
        widgets::Page,
    },
};

const LABEL_WIDTH: u16 = 20;

/// A track with a mark where each phase starts, and a knob at `time`.
pub fn draw(page: &mut Page, area: Rect, lanes: &Lanes, time: usize) {
    let total = grouped(lanes.end() as u64);
    let digits = total.len();
    let position = format!(" {:>digits$}/{total}", grouped(time as u64));
    let area = page.write_right(area, &position, Tone::Dim);
    let (label, track) = cut_columns(area, LABEL_WIDTH);
    let name = if lanes.is_race() {
        "units of work"
    } else {
        lanes.first.demo.phase(time)
    };
    page.write(label, name, Tone::Accent);

    let span = usize::from(track.width.saturating_sub(1)).max(1);
    let place = |time: usize| time * span / lanes.end().max(1);
    let phase_places: Vec<_> = lanes.phase_starts().into_iter().map(place).collect();
    for x in 0..=span {
        let (symbol, ink) = match (x.cmp(&place(time)), phase_places.contains(&x)) {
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
