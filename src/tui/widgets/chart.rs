//! Numbers as lengths.

use ratatui::layout::Rect;

use super::{Page, Pen};
use crate::{
    render::Tone,
    tui::area::{row, short, skip_columns},
};

const WIDEST_BAR: usize = 4;
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// A gauge, filled to a share from 0 to 1. Only 0 shows as empty.
pub fn bar(share: f64, width: u16) -> String {
    let full = (share.clamp(0.0, 1.0) * f64::from(width)).ceil() as usize;
    let empty = usize::from(width) - full;
    "█".repeat(full) + &"░".repeat(empty)
}

/// The scale of a chart that has bars, and a line to compare them with.
#[derive(Clone, Copy)]
pub struct Plot {
    /// How many values there is room for.
    pub slots: usize,
    /// The value at the top.
    pub top: i64,
}

impl Plot {
    pub fn draw(self, page: &mut Page, area: Rect, bars: &[i64], line: &[i64]) {
        let bars = self.heights(area, bars);
        let line = self.heights(area, line);
        for y in 0..area.height {
            let level = usize::from(area.height - 1 - y);
            for x in 0..bars.len().max(line.len()) {
                let place = skip_columns(row(area, y), short(x));
                let filled = bars
                    .get(x)
                    .map_or(0, |bar| bar.saturating_sub(8 * level).min(8));
                match line_symbol(&line, x, level) {
                    Some(symbol) if filled > 4 => {
                        page.write(place, symbol, Pen::from(Tone::Best).on(Tone::Band))
                    }
                    Some(symbol) => page.write(place, symbol, Tone::Best),
                    // In ASCII, a full block and the line would be the same character.
                    None if page.theme.is_ascii && filled > 4 => {
                        page.write(place, ":", Tone::Trail)
                    }
                    None => page.write(place, &EIGHTHS[filled].to_string(), Tone::Band),
                };
            }
        }
    }

    /// For each column, in eighths of a row. They run from the middle of the lowest row to the middle
    /// of the highest, since that is where a line can be drawn.
    fn heights(self, area: Rect, values: &[i64]) -> Vec<usize> {
        let width = usize::from(area.width);
        let columns = match width / self.slots.max(1) {
            0 => width,
            per_value => per_value.min(WIDEST_BAR) * self.slots,
        };
        let span = 8.0 * f64::from(area.height.saturating_sub(1));
        let height = |&value: &i64| 4 + (span * value as f64 / self.top.max(1) as f64) as usize;
        let shown = (0..columns).filter_map(|x| values.get(x * self.slots / columns));
        shown.map(height).collect()
    }
}

/// What a stepped line has in a column, so many rows above the bottom.
fn line_symbol(heights: &[usize], x: usize, level: usize) -> Option<&'static str> {
    let to = heights.get(x)? / 8;
    let from = heights[x.saturating_sub(1)] / 8;
    if level < from.min(to) || level > from.max(to) {
        return None;
    }
    Some(match (level == from, level == to) {
        (true, true) => "━",
        (false, false) => "┃",
        (true, false) if to > from => "┛",
        (true, false) => "┓",
        (false, true) if to > from => "┏",
        (false, true) => "┗",
    })
}
