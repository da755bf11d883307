//! Numbers as lengths.

use ratatui::layout::Rect;

use crate::{
    render::Tone,
    tui::{area::row, page::Page},
};

const WIDEST_BAR: usize = 3;
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// A gauge, filled to a share from 0 to 1. Only 0 shows as empty.
pub fn bar(share: f64, width: u16) -> String {
    let full = (share.clamp(0.0, 1.0) * f64::from(width)).ceil() as usize;
    let empty = usize::from(width) - full;
    "█".repeat(full) + &"░".repeat(empty)
}

/// The scale of bar charts that are to line up.
#[derive(Clone, Copy)]
pub struct Bars {
    /// How many bars there is room for.
    pub slots: usize,
    /// The value of a bar of full height.
    pub top: i64,
}

impl Bars {
    pub fn draw(self, page: &mut Page, area: Rect, values: &[i64], ink: Tone) {
        let width = usize::from(area.width);
        let columns = match width / self.slots.max(1) {
            0 => width,
            per_bar => per_bar.min(WIDEST_BAR) * self.slots,
        };
        // Heights are in eighths of a row, and even a 0 gets one.
        let full_height = i128::from(area.height) * 8;
        let height_of =
            |&value: &i64| 1 + i128::from(value) * (full_height - 1) / i128::from(self.top.max(1));
        let shown = (0..columns).filter_map(|x| values.get(x * self.slots / columns));
        let heights: Vec<_> = shown.map(height_of).collect();

        for line in 0..area.height {
            let floor = full_height - 8 * i128::from(line + 1);
            let block = |height: &i128| EIGHTHS[(height - floor).clamp(0, 8) as usize];
            let text: String = heights.iter().map(block).collect();
            page.write(row(area, line), &text, ink);
        }
    }
}
