//! Recursion with a memo: what does Harry need on entering this cell? Ask the same of the next two
//! cells, and remember each answer.
//!
//! ```text
//! need(cell) = max(1, min(need(right), need(below)) - cell)
//! ```
//!
//! It is right for the same reason as `backward_dp`: what he needs from a cell on does not depend on
//! how he came. That is also why an answer can be used again. Without the memo, a cell would be
//! worked out once for every route to it, as in `brute_force`.
//!
//! The memo ends up as the table of `backward_dp`. O(rows × columns) time and memory.

use crate::{
    algorithms::{
        Silent,
        recursion::{self, Memo, Next},
    },
    engine::puzzle::Strength,
    grid::{Board, Dir, Grid, Pos},
};

/// `need(cell)`, given the needs of the next cells that it has asked about.
pub fn need(board: &Board, cell: Pos, needs_ahead: &[Strength]) -> Next<Strength> {
    let mut right_and_below = board.neighbours(cell, Dir::FORWARD);
    if let Some(unasked) = right_and_below.nth(needs_ahead.len()) {
        return Next::Call(unasked);
    }
    // The Stone has no next cell. After it, he only has to be alive.
    let need_after = needs_ahead.iter().copied().min().unwrap_or(1);
    Next::Return((need_after - board[cell].value()).max(1))
}

/// The memo after the call for the first cell, which leads to a call for every other.
pub fn needs(board: &Board) -> Memo<Strength> {
    let mut memo = Grid::filled(board.size(), None);
    let function = |cell, needs_ahead: &[Strength]| need(board, cell, needs_ahead);
    let Ok(_) = recursion::with_memo(function, Pos::START, &mut memo, &mut Silent);
    memo
}
