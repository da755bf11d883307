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

    /// The same level on other terms.
    pub fn on(self, terms: Terms) -> Self {
        Self { terms, ..self }
    }
}
