//! Boards and demo steps as SVG. Shapes and lightness tell everything, so they print in grey.
//!
//! Lengths are in pixels. Styles are plain attributes, since slide programs ignore much of CSS.

mod board;
mod cell;
mod element;
mod legend;
mod marks;
mod palette;
mod picture;
mod slide;
mod sprites;
mod structure;

pub(super) use board::BoardPicture;
pub(super) use cell::CellPicture;
pub(super) use element::Drawing;
pub(super) use legend::Legend;
#[cfg(test)]
pub use picture::picture;
pub use picture::write_picture;
pub use slide::slide;
pub(super) use sprites::Sprites;
pub(super) use structure::structures;
