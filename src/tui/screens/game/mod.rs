//! Playing a level, and its result.

mod buttons;
mod common;
mod miss;
mod pencil;
mod play;
mod result;
mod rival;
mod sharing;

pub use miss::MissScreen;
pub use pencil::PencilScreen;
pub use play::PlayScreen;
pub use result::ResultScreen;
