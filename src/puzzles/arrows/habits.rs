//! Ways to play without a method, by which the tiers are measured. Each gives the fewest turns that
//! the habit can come to, however well its ties fall.

use super::{
    Arrows,
    rules::{Turns, downstream, is_turn},
};
use crate::{
    algorithms::lean_search,
    grid::{Board, Grid, Pos},
};

/// Ride wherever the arrows lead, but pay only to go right or down.
pub fn turning_towards_the_exit(board: &Board) -> Turns {
    lean_search::answer_within::<Arrows>(board, |from, to| !is_turn_away(board, from, to))
}

/// Whether a step pays to go up or left.
pub fn is_turn_away(board: &Board, from: Pos, to: Pos) -> bool {
    to.depth() < from.depth() && is_turn(board, from, to)
}

/// Stay on each stream until it ends.
pub fn riding_to_the_end(board: &Board) -> Turns {
    let is_end = stream_ends(board);
    lean_search::answer_within::<Arrows>(board, |from, to| {
        is_end[from] || !is_turn(board, from, to)
    })
}

/// The cells on which streams end: those that point off the board, and those of a loop.
pub fn stream_ends(board: &Board) -> Grid<bool> {
    let mut is_end = Grid::filled(board.size(), false);
    // Where the ride that first came to each cell set out.
    let mut first_ride = Grid::filled(board.size(), None);
    for source in board.positions() {
        let mut at = source;
        while first_ride[at].is_none() {
            first_ride[at] = Some(source);
            at = next_on_ride(board, at);
        }
        // A ride that meets its own trail has found a new end.
        while first_ride[at] == Some(source) && !is_end[at] {
            is_end[at] = true;
            at = next_on_ride(board, at);
        }
    }
    is_end
}

/// A ride stays where it is at the edge and on the exit.
fn next_on_ride(board: &Board, at: Pos) -> Pos {
    let next = downstream(board, at).filter(|_| at != board.last());
    next.unwrap_or(at)
}
