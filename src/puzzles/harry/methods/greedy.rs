//! Tempting and wrong: always step onto the larger of the two next cells.
//!
//! It fails because it sees only one cell ahead, and a step cannot be taken back. A small potion may
//! stand in front of the worst dragons, and a small dragon in front of a safe way.
//!
//! O(rows + columns) time. Its answer is never too low.

use crate::grid::{Board, Dir, Pos};

/// The route that looks best at every step. Of two equal cells it takes the one below.
pub fn route(board: &Board) -> Vec<Pos> {
    let mut at = Pos::START;
    let mut route = vec![at];
    while let Some(next) = board
        .neighbours(at, Dir::FORWARD)
        .max_by_key(|&next| board[next])
    {
        route.push(next);
        at = next;
    }
    route
}
