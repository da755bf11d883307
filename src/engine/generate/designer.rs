//! How hard a board is, and what the generator needs to know of a puzzle.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Idea, Random};
use crate::{
    engine::puzzle::Terms,
    grid::{Board, Pos, Size},
};

/// How to make boards for a puzzle, and how to grade them. Only the first two are required.
pub trait Designer {
    /// A random board for the search to start from.
    fn sketch(&self, size: Size, terms: Terms, random: &mut Random) -> Board;

    /// How far a board is from a tier: 0 if it meets it.
    fn shortfall(&self, board: &Board, terms: Terms, tier: Tier) -> f64;

    /// Changes a few cells near `at`. By default, that one cell is taken from a new sketch.
    fn tweak(&self, board: &mut Board, at: Pos, random: &mut Random) {
        board[at] = self.sketch(board.size(), Terms::Open, random)[at];
    }

    /// What its boards can be about. A board that shows several is known by the first, so the most
    /// striking come first.
    fn ideas(&self) -> &'static [Idea] {
        &[]
    }

    /// The ideas among which a seed picks one to build a board round. List only those that the search
    /// reaches quickly at this tier. With none, a board shows whatever idea it happens to.
    fn ideas_to_deal(&self, _terms: Terms, _tier: Tier) -> &'static [Idea] {
        &[]
    }

    /// A way to lay out one board round an idea. Without it, the search has to come upon the idea.
    fn plan(&self, _brief: Brief, _random: &mut Random) -> Option<Box<dyn Plan>> {
        None
    }

    /// Why no board of this size can reach the tier, where that is plain without a search.
    fn obstacle(&self, _size: Size, _tier: Tier) -> Option<String> {
        None
    }

    /// How far a board is from looking inviting: 0 if it does.
    fn looks_penalty(&self, _board: &Board, _terms: Terms) -> f64 {
        0.0
    }

    /// A board of this size that starts with a small `trap` and leaves no way round it, for a puzzle
    /// in which a search seldom comes upon such boards.
    fn starting_with(&self, _trap: &Board, _size: Size, _random: &mut Random) -> Option<Board> {
        None
    }

    /// The terms that new boards are dealt on, each as often as it is listed. The first is the default.
    fn terms_to_deal(&self) -> &'static [Terms] {
        &[Terms::Open]
    }
}

/// The board that a plan is wanted for.
#[derive(Clone, Copy)]
pub struct Brief {
    pub idea: &'static Idea,
    pub size: Size,
    pub terms: Terms,
    pub tier: Tier,
}

/// What stays the same while the search works on one board, such as a landmark or a style of wall.
pub trait Plan {
    /// A random board that follows the plan.
    fn sketch(&self, random: &mut Random) -> Board;

    /// Changes a few cells near `at`, and keeps to the plan.
    fn tweak(&self, board: &mut Board, at: Pos, random: &mut Random);
}

/// A grade of difficulty. Each puzzle defines its tiers by the tempting ideas that a board defeats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tier {
    Easy,
    #[default]
    Medium,
    Hard,
    Expert,
}

impl Tier {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }
}

impl fmt::Display for Tier {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}
