//! Pieces that several screens draw.

mod chart;
mod column;
mod overlay;
mod viewport;

pub use chart::{bar, bars};
pub use column::{Column, wrap};
pub use overlay::Overlay;
pub use viewport::{Viewport, preview, sample};
