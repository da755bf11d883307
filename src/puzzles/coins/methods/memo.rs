//! Minimax as a recursion with a memo: how much does Alice's lead still change after this cell? Ask the
//! same of the next two cells, and remember each answer.
//!
//! ```text
//! lead(cell) = on Alice's move:  the larger  of  lead(next) + coin[next]
//!              on Bob's move:    the smaller of  lead(next) - coin[next]
//! ```
//!
//! The function leaves out the coins that are collected already. That is why its result can be used
//! again: with them, each route to a cell would have a result of its own, as in `game_tree`.
//!
//! The memo ends up as the table of `backward_dp`. O(rows × columns) time and memory.

use crate::{
    algorithms::{
        Silent,
        recursion::{self, Memo, Next},
    },
    grid::{Board, Dir, Grid, Pos},
    puzzles::coins::rules::{Lead, best_for_mover, gain},
};

/// `lead(cell)`, given the results for the next cells that it has asked about.
pub fn lead(board: &Board, cell: Pos, leads_ahead: &[Lead]) -> Next<Lead> {
    let right_and_below = board.neighbours(cell, Dir::FORWARD);
    if let Some(unasked) = right_and_below.clone().nth(leads_ahead.len()) {
        return Next::Call(unasked);
    }
    let answered = right_and_below.zip(leads_ahead);
    let outcomes = answered.map(|(next, lead)| gain(board, next) + lead);
    Next::Return(best_for_mover(cell, outcomes))
}

/// The result of every call.
pub fn leads(board: &Board) -> Grid<Lead> {
    let mut memo = Grid::filled(board.size(), None);
    let function = |cell, leads_ahead: &[Lead]| lead(board, cell, leads_ahead);
    let Ok(_) = recursion::with_memo(function, Pos::START, &mut memo, &mut Silent);
    as_table(&memo)
}

/// The memo after the call for the first cell.
pub fn as_table(memo: &Memo<Lead>) -> Grid<Lead> {
    Grid::from_fn(memo.size(), |cell| {
        memo[cell].expect("the first call leads to a call for every cell")
    })
}
