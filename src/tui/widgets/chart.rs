use ratatui::layout::Rect;

use crate::{
    render::Tone,
    tui::page::{Page, row},
};

/// A gauge, filled to a share from 0 to 1. Only 0 shows as empty.
pub fn bar(share: f64, width: u16) -> String {
    let full = (share.clamp(0.0, 1.0) * f64::from(width)).ceil() as usize;
    format!("{:░<1$}", "█".repeat(full), width.into())
}

/// Bars up to `top`, spread as if there were `slots` of them, so that two charts line up.
pub fn bars(page: &mut Page, area: Rect, values: &[i64], slots: usize, top: i64, ink: Tone) {
    let (width, eighths) = (usize::from(area.width), i128::from(area.height) * 8);
    let columns = if slots <= width {
        (width / slots.max(1)).min(3) * slots
    } else {
        width
    };
    let heights = (0..columns)
        .filter_map(|x| values.get(x * slots / columns))
        .map(|&value| 1 + i128::from(value) * (eighths - 1) / i128::from(top.max(1)));
    for line in 0..area.height {
        let floor = eighths - 8 * i128::from(line + 1);
        let text: String = heights
            .clone()
            .map(|height| {
                [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][(height - floor).clamp(0, 8) as usize]
            })
            .collect();
        page.write(row(area, line), &text, ink);
    }
}
