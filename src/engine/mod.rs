//! What every puzzle shares. It holds no rule of any puzzle; start at [`puzzle::Puzzle`] for what it
//! asks of one.

pub mod generate;
pub mod play;
pub mod puzzle;
pub mod scene;
pub mod teach;
