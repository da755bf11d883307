use std::sync::Arc;

use super::{Kind, Terms};
use crate::grid::Board;

/// A board to play. Its cells are in the puzzle's alphabet, and the puzzle admits its terms.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub kind: Kind,
    pub board: Arc<Board>,
    pub terms: Terms,
    /// Empty if there is none, as is the lesson.
    pub title: String,
    pub lesson: String,
}

impl Level {
    pub fn new(kind: Kind, board: Board) -> Self {
        Self {
            kind,
            board: Arc::new(board),
            terms: Terms::Open,
            title: String::new(),
            lesson: String::new(),
        }
    }

    /// The puzzle's small board for menus.
    pub fn preview(kind: Kind) -> Self {
        Self::new(kind, Board::literal(kind.profile().preview))
    }

    /// The puzzle's board on which the methods are worth watching.
    pub fn example(kind: Kind) -> Self {
        Self::new(kind, Board::literal(kind.profile().example))
    }

    /// Whether both have the same terms and share one board. It never compares cells, so it is quick.
    pub fn is_same_problem_as(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.board, &other.board) && self.terms == other.terms
    }

    /// The same level on other terms.
    pub fn on(self, terms: Terms) -> Self {
        Self { terms, ..self }
    }
}
