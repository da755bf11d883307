//! A scene as characters, as SVG or as a web page.

mod canvas;
mod heading;
mod html;
mod label;
mod overview;
mod paint;
mod pieces;
mod sprite;
mod structure;
mod svg;
mod text;
mod tile;
mod tone;

pub use canvas::{Canvas, Dot};
pub use html::{Worksheet, check_page_size, demo_page, most_boards_on_a_worksheet};
pub use overview::Overview;
pub use paint::{Art, Window, paint};
pub use pieces::{PieceArt, theme_sheet};
pub use sprite::{Picture, Sprite};
pub use structure::{structure, structure_rows};
#[cfg(test)]
pub use svg::picture;
pub use svg::{slide, write_picture};
pub use text::{ascii, text};
pub use tile::{Extent, Tile, Weight};
pub use tone::{ThemeFile, ThemeSheet, Tone};

use crate::{format::words::grouped, grid::Size};

const MOST_PICTURED_CELLS: usize = 250_000;

/// Refuses a board whose picture nobody could open.
pub fn check_size(size: Size) -> Result<(), String> {
    if size.cells() <= MOST_PICTURED_CELLS {
        return Ok(());
    }
    let limit = grouped(MOST_PICTURED_CELLS as u64);
    Err(format!(
        "a {size} board is over the limit of {limit} cells for a picture; `magrid play` can show it"
    ))
}
