//! A scene as characters or as SVG.

mod canvas;
mod label;
mod overview;
mod sprite;
mod svg;
mod text;
mod tile;
mod tiles;
mod tone;

pub use canvas::{Canvas, Dot, ascii};
pub use label::glyph;
pub use overview::Overview;
pub use svg::svg;
pub use text::text;
pub use tile::Tile;
pub use tiles::{Art, Window, paint};
pub use tone::Tone;

use crate::{format::words::grouped, grid::Size};

/// Refuses a board whose picture nobody could open.
pub fn check_size(size: Size) -> Result<(), String> {
    const MOST_CELLS: usize = 250_000;
    match size.cells() {
        0..=MOST_CELLS => Ok(()),
        _ => Err(format!(
            "a {size} board is over the limit of {} cells for a picture; `magrid play` can show it",
            grouped(MOST_CELLS as u64)
        )),
    }
}
