//! Making boards and twists: the tiers, and the search that reaches them.

mod climb;
mod defeating_board;
mod designer;
mod meter;
mod random;
mod request;
mod twist;
mod twister;

pub use defeating_board::DefeatError;
pub use designer::{Designer, Tier};
pub use meter::ProgressMeter;
pub use random::Random;
pub use request::BoardRequest;
pub use twist::{Twist, TwistTarget, TwistVerdict};
pub use twister::{Proposal, Refutation, Twister};
