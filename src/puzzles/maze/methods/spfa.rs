//! SPFA, which is Bellman-Ford with a queue: take cells in the order that they came, and queue a cell
//! again whenever its cost improves.
//!
//! It is right because it stops only when no cell can improve a neighbour, and the true costs are the
//! only ones of which that holds. But a cell's cost is not final when it is first taken.
//!
//! So a cell may be taken many times: O(n²) time at worst for n cells, though usually far less.

use std::collections::VecDeque;

use super::{UNREACHED, Watcher};
use crate::{
    grid::{Board, Dir, Grid, Pos},
    puzzles::maze::rules::{Cost, toll},
};

/// The fewest black cells on a way from the start to each cell, both ends included.
pub fn costs<W>(board: &Board, watcher: &mut W) -> Result<Grid<Cost>, W::Stop>
where
    W: Watcher<VecDeque<Pos>>,
{
    let mut cost = Grid::filled(board.size(), UNREACHED);
    cost[Pos::START] = toll(board, Pos::START);
    let mut queue = VecDeque::from([Pos::START]);
    let mut is_queued = Grid::filled(board.size(), false);
    watcher.started(&cost, &queue)?;

    while let Some(cell) = queue.pop_front() {
        is_queued[cell] = false;
        watcher.took(cell, &cost, &queue)?;
        for next in board.neighbours(cell, Dir::ALL) {
            let new_cost = cost[cell] + toll(board, next);
            if new_cost < cost[next] {
                cost[next] = new_cost;
                if !is_queued[next] {
                    is_queued[next] = true;
                    queue.push_back(next);
                }
                watcher.improved(cell, next, &cost, &queue)?;
            }
        }
    }
    Ok(cost)
}
