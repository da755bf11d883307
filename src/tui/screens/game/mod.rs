//! Playing a level, and its result.

mod after;
mod call;
mod common;
mod miss;
pub mod moves;
mod pencil;
mod play;
mod play_panel;
mod replay;
mod result;
mod result_panel;
mod rival;
mod walks;

pub use call::Calling;
pub use miss::Miss;
pub use pencil::Pencil;
pub use play::Playing;
pub use result::GameResult;
