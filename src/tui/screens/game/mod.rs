//! Playing a level, and its result.

mod common;
mod play;
mod play_panel;
mod result;
mod result_panel;

pub use play::PlayScreen;
pub use result::ResultScreen;
