//! A game in progress and its verdict: moves, walks, undo, opponents, tips, the review and the stars.

mod game;
mod hint;
mod history;
mod opponent;
mod pencil;
mod reach;
mod review;

pub use game::{ComputerMove, Game, Stars};
pub use hint::{Hint, HintLevel};
pub use history::History;
pub use opponent::{Match, Seats};
pub use pencil::{PencilMark, PencilMarks};
pub use reach::{Reach, WalkTargets};
pub use review::{Mistake, Review};
#[cfg(test)]
pub use {hint::Outlook, review::Harm};
