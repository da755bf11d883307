//! Dijkstra's method: always go on from the cheapest waiting cell, which a heap finds.
//!
//! It is right because no step costs less than nothing. When a cell is the cheapest that waits, every
//! other way to it starts from a cell that is at least as dear, so its cost is final.
//!
//! O(n log n) time for n cells: the log is the price of allowing any tolls, not only 0 and 1.

use super::{UNREACHED, Watcher, heap::Heap};
use crate::{
    grid::{Board, Dir, Grid, Pos},
    puzzles::maze::rules::{Cost, toll},
};

/// A waiting cell. Entries compare by cost first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    pub cost: Cost,
    pub cell: Pos,
}

/// The fewest black cells on a way from the start to each cell, both ends included.
pub fn costs<W>(board: &Board, watcher: &mut W) -> Result<Grid<Cost>, W::Stop>
where
    W: Watcher<Heap<Entry>>,
{
    let mut cost = Grid::filled(board.size(), UNREACHED);
    cost[Pos::START] = toll(board, Pos::START);
    let mut heap = Heap::new();
    heap.push(Entry {
        cost: cost[Pos::START],
        cell: Pos::START,
    });
    watcher.started(&cost, &heap)?;

    // With tolls on edges, a cell could be in the heap twice, and its dearer entry would be skipped
    // here. A cell's toll is the same from every side, so that never happens.
    while let Some(Entry { cell, .. }) = heap.pop() {
        watcher.took(cell, &cost, &heap)?;
        for next in board.neighbours(cell, Dir::ALL) {
            let new_cost = cost[cell] + toll(board, next);
            if new_cost < cost[next] {
                cost[next] = new_cost;
                heap.push(Entry {
                    cost: new_cost,
                    cell: next,
                });
                watcher.improved(cell, next, &cost, &heap)?;
            }
        }
    }
    Ok(cost)
}
