//! Tempting and wrong: take the route with the largest sum.
//!
//! The table does find that route. But the start is set by the lowest point on the way, and not by the
//! end: a great potion behind a great dragon makes a route rich, and Harry has fallen before he drinks.
//!
//! O(rows × columns) time. Its answer is never too low.

use super::forward_table::ways_in;
use crate::{
    algorithms::{Filled, Watcher},
    grid::{Board, Grid},
    puzzles::harry::rules::Walk,
};

/// The way to each cell with the largest sum. Of two equally rich, it keeps the safer.
pub fn table<W: Watcher<Filled, Grid<Walk>>>(
    board: &Board,
    watcher: &mut W,
) -> Result<Grid<Walk>, W::Stop> {
    let mut kept = Grid::filled(board.size(), Walk::EMPTY);
    for cell in board.positions() {
        let walks = ways_in(board, &kept, cell).map(|way| way.walk);
        let richest = walks.max_by_key(|walk| (walk.sum, walk.lowest_sum));
        kept[cell] = richest.unwrap_or(Walk::EMPTY.enter(board[cell]));
        watcher.see(Filled(cell), &kept)?;
    }
    Ok(kept)
}
