//! A deque or a queue: a row of tiles with two ends.

use super::{text::Text, wave};
use crate::{
    engine::teach::WaitingCell,
    render::{Canvas, Extent, Tone},
};

pub const BOXED_HEIGHT: usize = 4;
/// The columns kept for the label of each end.
const END_WIDTH: usize = 9;
/// The columns kept for the count of the tiles that are left out.
const GAP_WIDTH: usize = 7;

/// What a container and its ends are called. The arrows show which way cells pass.
pub struct Names {
    container: &'static str,
    front: &'static str,
    back: &'static str,
}

pub const DEQUE: Names = Names {
    container: "Deque",
    front: "front ◀▶",
    back: "◀ back",
};
pub const QUEUE: Names = Names {
    container: "Queue",
    front: "front ◀",
    back: "◀ back",
};

/// The tiles that fit: some from each end.
struct Ends<'a> {
    front: &'a [WaitingCell],
    left_out: usize,
    back: &'a [WaitingCell],
}

impl<'a> Ends<'a> {
    fn fitting(cells: &'a [WaitingCell], tile_width: usize, width: usize) -> Self {
        let mut shown = cells.len();
        if shown * tile_width > width {
            shown = width.saturating_sub(GAP_WIDTH) / tile_width;
        }
        Self {
            front: &cells[..shown.div_ceil(2)],
            left_out: cells.len() - shown,
            back: &cells[cells.len() - shown / 2..],
        }
    }

    /// Draws from column `x` on, with any words on row `y`, and gives the column after the last tile.
    fn draw(
        &self,
        canvas: &mut Canvas,
        mut x: usize,
        y: usize,
        draw_tile: impl Fn(&mut Canvas, usize, &WaitingCell) -> usize,
    ) -> usize {
        for cell in self.front {
            x += draw_tile(canvas, x, cell);
        }
        if self.left_out > 0 {
            let count = format!("+{}", self.left_out);
            Text::new(format!("{count:^GAP_WIDTH$}"), Tone::Dim).write(canvas, x, y);
            x += GAP_WIDTH;
        } else if self.front.is_empty() {
            let empty = Text::new(" empty ", Tone::Dim);
            empty.write(canvas, x, y);
            x += empty.width();
        }
        for cell in self.back {
            x += draw_tile(canvas, x, cell);
        }
        x
    }
}

pub fn draw(canvas: &mut Canvas, room: Extent, names: &Names, cells: &[WaitingCell]) {
    if room.height >= BOXED_HEIGHT {
        draw_boxed(canvas, names, cells);
    } else {
        draw_flat(canvas, names, cells);
    }
}

/// Each tile is a box with the cell's name over its cost.
fn draw_boxed(canvas: &mut Canvas, names: &Names, cells: &[WaitingCell]) {
    let name_widths = cells.iter().map(|waiting| waiting.cell.to_string().len());
    let inside = name_widths.max().unwrap_or(0);
    let ends = Ends::fitting(
        cells,
        inside + 2,
        canvas.width.saturating_sub(2 * END_WIDTH),
    );
    Text::new(names.container, Tone::Dim).write(canvas, 0, 0);
    Text::new(names.front, Tone::Accent).write(canvas, 0, 1);
    Text::new("cost", Tone::Dim).write(canvas, 0, 2);
    let end = ends.draw(canvas, END_WIDTH, 1, |canvas, x, cell| {
        draw_box(canvas, x, inside, cell);
        inside + 2
    });
    Text::new(names.back, Tone::Accent).write(canvas, end + 1, 1);
}

fn draw_box(canvas: &mut Canvas, x: usize, inside: usize, waiting: &WaitingCell) {
    let ink = if waiting.is_current {
        Tone::Gold
    } else {
        Tone::Faint
    };
    let [top, side, bottom] = if waiting.is_current {
        [
            format!("┏{:━^inside$}┓", ""),
            format!("┃{:inside$}┃", ""),
            format!("┗{:━^inside$}┛", ""),
        ]
    } else {
        [
            format!("╭{:─^inside$}╮", ""),
            format!("│{:inside$}│", ""),
            format!("╰{:─^inside$}╯", ""),
        ]
    };
    for (y, border) in [&top, &side, &side, &bottom].into_iter().enumerate() {
        Text::new(border, ink).write(canvas, x, y);
    }
    for (y, words) in (1..).zip([waiting.cell.to_string(), waiting.cost.to_string()]) {
        let text = Text::new(format!("{words:^inside$}"), Tone::Text);
        text.on(wave(waiting.cost)).write(canvas, x + 1, y);
    }
    if waiting.is_repeat {
        Text::new("again", Tone::Bad).write(canvas, x + 1, BOXED_HEIGHT - 1);
    }
}

/// Each tile is only its cost, under a row that names the ends.
fn draw_flat(canvas: &mut Canvas, names: &Names, cells: &[WaitingCell]) {
    let highest = cells.iter().map(|waiting| waiting.cost).max();
    let digits = highest.unwrap_or(0).to_string().len();
    let ends = Ends::fitting(cells, digits + 2, canvas.width);
    let title = format!("{}, front to back", names.container);
    Text::new(title, Tone::Dim).write(canvas, 0, 0);
    ends.draw(canvas, 0, 1, |canvas, x, waiting| {
        let ground = if waiting.is_current {
            Tone::Current
        } else {
            wave(waiting.cost)
        };
        let tile = Text::new(format!("[{:>digits$}]", waiting.cost), Tone::Text);
        tile.on(ground).write(canvas, x, 1);
        digits + 2
    });
}
