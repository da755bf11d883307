//! Tempting and wrong: go forwards, and keep for each cell the one way to it that has needed the least.
//!
//! A way to a cell has two qualities: what it has needed so far, and its sum. Neither settles which
//! way is better. One that needed a little more may arrive much richer, and pass a later dragon for
//! free. Keeping one way for each cell throws that one away. To be right, going forwards must keep
//! a whole set of pairs for each cell: every pair that no other beats in both.
//!
//! O(rows × columns) time. Its answer is never too low.

use super::forward_table::ways_in;
use crate::{
    algorithms::{Filled, Watcher},
    grid::{Board, Grid},
    puzzles::harry::rules::Walk,
};

/// The way that is kept to each cell. Of two that need the same, it keeps the richer.
pub fn table<W: Watcher<Filled, Grid<Walk>>>(
    board: &Board,
    watcher: &mut W,
) -> Result<Grid<Walk>, W::Stop> {
    let mut kept = Grid::filled(board.size(), Walk::EMPTY);
    for cell in board.positions() {
        let walks = ways_in(board, &kept, cell).map(|way| way.walk);
        let safest = walks.min_by_key(|walk| (walk.need(), -walk.sum));
        kept[cell] = safest.unwrap_or(Walk::EMPTY.enter(board[cell]));
        watcher.see(Filled(cell), &kept)?;
    }
    Ok(kept)
}
