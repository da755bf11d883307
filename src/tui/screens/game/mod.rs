//! Playing a level, and its result.

mod common;
mod miss;
mod pencil;
mod play;
mod play_panel;
mod result;
mod result_panel;

pub use miss::MissScreen;
pub use pencil::PencilScreen;
pub use play::PlayScreen;
pub use result::ResultScreen;
