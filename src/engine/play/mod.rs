//! A game in progress and its verdict: moves, undo, opponents, tips, the review and the stars.

mod game;
mod hint;
mod history;
mod opponent;
mod pencil;
mod review;
mod stars;
mod two_players;

pub use game::{ComputerMove, Game};
pub use hint::{Hint, HintLevel};
pub use history::History;
pub use opponent::Seats;
pub use pencil::{PencilMark, PencilMarks};
pub use review::{Mistake, Review};
pub use stars::Stars;
pub use two_players::Match;
#[cfg(test)]
pub use {hint::Outlook, review::Harm};
