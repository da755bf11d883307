//! A storm, and its result.

mod play;
mod result;

pub use play::StormScreen;
pub use result::StormResultScreen;
