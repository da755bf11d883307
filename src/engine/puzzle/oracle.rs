use super::{Answer, Score, State, Terms};
use crate::{engine::scene::CellValue, grid::Pos};

/// Reasons to prefer one of several equally good moves, the weightiest first. Less is better.
pub type TieBreak = [i64; 3];

/// One board, solved: it knows the exact worth of every state.
pub trait Oracle: Send + Sync {
    /// What the contest asks about the board.
    fn answer(&self) -> Answer;

    /// The answer for a game that has come as far as this cell, where the way there does not matter.
    fn answer_from(&self, _pos: Pos) -> Option<Answer> {
        None
    }

    /// The terms in force, with any default filled in.
    fn terms(&self) -> Terms;

    /// The score that counts as optimal, even if these terms put it out of reach.
    fn par(&self) -> Score;

    /// The final result under best play, counting what has already happened.
    fn forecast(&self, state: State) -> Score;

    /// Of several moves with the same forecast, a perfect player makes the one with the least of this.
    fn tie_break(&self, from: State, after: State) -> TieBreak;

    /// What the solver's table holds for a cell, if that is worth showing.
    fn value(&self, pos: Pos) -> Option<CellValue>;

    /// The terms whose best play is shown as the solution.
    fn solution_terms(&self) -> Terms {
        self.terms()
    }

    /// Whether the hero cannot succeed from this cell, however the token got there.
    fn is_lost(&self, _pos: Pos) -> bool {
        false
    }
}
