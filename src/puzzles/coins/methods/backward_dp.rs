//! Minimax from the last cell back: how much does Alice's lead still change after each cell?
//!
//! Alice and Bob move one token in turn, right or down, and each collects the cells that they step
//! onto. The lead is her total less his. She wants it large and he wants it small, so:
//!
//! ```text
//! on Alice's move:  lead[cell] = the larger  of  lead[next] + coin[next]
//! on Bob's move:    lead[cell] = the smaller of  lead[next] - coin[next]
//! ```
//!
//! It is right because the coins that are collected already add the same to every ending, so the best
//! move depends on the cell alone. The duel needed three answers for a cell, since Bob opposed
//! whichever ending Alice chose. Here both go by one number, so one is enough.
//!
//! O(rows × columns) time and memory.

use std::iter;

use crate::{
    algorithms::{Filled, Watcher},
    grid::{Board, Dir, Grid, Pos},
    puzzles::coins::rules::{Lead, best_for_mover, gain},
};

/// What perfect play adds to the lead after each cell. The answer is that of the first cell.
pub fn leads<W: Watcher<Filled, Grid<Lead>>>(
    board: &Board,
    watcher: &mut W,
) -> Result<Grid<Lead>, W::Stop> {
    let mut lead = Grid::filled(board.size(), 0);
    for cell in board.positions().rev() {
        let right_and_below = board.neighbours(cell, Dir::FORWARD);
        let outcomes = right_and_below.map(|next| gain(board, next) + lead[next]);
        lead[cell] = best_for_mover(cell, outcomes);
        watcher.see(Filled(cell), &lead)?;
    }
    Ok(lead)
}

/// What a step onto `next`, and perfect play after it, add to the lead.
pub fn outcome(board: &Board, lead: &Grid<Lead>, next: Pos) -> Lead {
    gain(board, next) + lead[next]
}

/// Where perfect play can go from a cell: right, below, or both.
pub fn best_moves(board: &Board, lead: &Grid<Lead>, cell: Pos) -> impl Iterator<Item = Pos> {
    let right_and_below = board.neighbours(cell, Dir::FORWARD);
    right_and_below.filter(move |&next| outcome(board, lead, next) == lead[cell])
}

/// A game of perfect play by both. Of two equal moves, it goes right.
pub fn best_route(board: &Board, lead: &Grid<Lead>) -> Vec<Pos> {
    let next = |&cell: &Pos| best_moves(board, lead, cell).next();
    iter::successors(Some(Pos::START), next).collect()
}
