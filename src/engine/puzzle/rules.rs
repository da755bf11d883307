//! What the rules of a puzzle must say: where a game starts, what a move does, and when it is over.

use super::Terms;
use crate::grid::{Board, Dir, Pos};

/// The rules of a puzzle. They know nothing of what is best.
pub trait Rules {
    /// The state before the first move.
    fn start(&self, board: &Board) -> State;

    /// The state after a move, in a game that is not over.
    fn step(&self, board: &Board, state: State, dir: Dir) -> Result<State, IllegalMove>;

    /// The result of a game that has ended in this state, or `None` if it goes on.
    fn final_score(&self, board: &Board, terms: Terms, state: State) -> Option<Score>;

    /// Whose move it is.
    fn mover(&self, _state: State) -> Side {
        Side::Hero
    }

    /// The score if the game stopped here, where points add up on the way. It is shown beside the
    /// board by default, and a short-sighted rival goes by it.
    fn score_so_far(&self, _state: State) -> Option<Score> {
        None
    }
}

/// A position in a game: where the token is, and all that matters of the way there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub at: Pos,
    pub memory: Memory,
}

/// Room for what a puzzle remembers of the way so far. Only its own rules know what the numbers mean.
pub type Memory = [i64; 2];

/// A legal move, and the state that it leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub dir: Dir,
    pub after: State,
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("the game is over")]
    GameOver,
    #[error("going {0} would leave the board")]
    OffBoard(Dir),
    /// By a rule of the puzzle's own, in its own words.
    #[error("{0}")]
    Forbidden(&'static str),
}

/// A result for the hero, ordered from best to worst. `Made` holds a cost, so a puzzle in which more
/// is better makes it with [`Score::earned`]. A goal that is reached is `Made(0)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Score {
    Made(i64),
    Failed,
}

impl Score {
    /// The score of so many points, where more is better.
    pub fn earned(points: i64) -> Self {
        Self::Made(-points)
    }

    /// Less is better. [`super::Kind::points`] gives the number to show.
    pub fn cost(self) -> Option<i64> {
        match self {
            Self::Made(cost) => Some(cost),
            Self::Failed => None,
        }
    }
}

/// The hero plays for the best [`Score`], and the rival for the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Hero,
    Rival,
}
