//! A puzzle's knowledge of one board. Others ask it through [`super::SolvedLevel`].

use super::{Answer, Score, State, Terms};
use crate::{engine::scene::CellValue, grid::Pos};

/// Reasons to prefer one of several equally good moves, the weightiest first. Less is better.
pub type TieBreak = [i64; 3];

/// One board, solved: it knows the exact worth of every state. Only the forecast is required.
pub trait Oracle: Send + Sync {
    /// The final result under best play, counting what has already happened.
    fn forecast(&self, state: State) -> Score;

    /// Of several moves with the same forecast, a perfect player makes the one with the least of this.
    /// A puzzle with free moves needs it, or best play could go round in a circle.
    fn tie_break(&self, _from: State, _after: State) -> TieBreak {
        TieBreak::default()
    }

    /// The board's answer, if it is at hand. Otherwise the default method is run for it.
    fn answer(&self) -> Option<Answer> {
        None
    }

    /// The answer for a game that has come as far as this cell, where the way there does not matter.
    fn answer_from(&self, _pos: Pos) -> Option<Answer> {
        None
    }

    /// The terms that are played on if the level names none.
    fn default_terms(&self) -> Terms {
        Terms::Open
    }

    /// The score that counts as optimal, where that may be better than the forecast at the start.
    fn par(&self) -> Option<Score> {
        None
    }

    /// The terms whose best play is shown as the solution, if they are not those in force.
    fn solution_terms(&self) -> Option<Terms> {
        None
    }

    /// What the solver's table holds for a cell, if that is worth showing.
    fn value(&self, _pos: Pos) -> Option<CellValue> {
        None
    }

    /// Whether the hero cannot succeed from this cell, however the token got there.
    fn is_lost(&self, _pos: Pos) -> bool {
        false
    }
}
