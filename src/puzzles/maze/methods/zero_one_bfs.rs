//! 0-1 BFS: the shortest-path search for a graph in which every step costs 0 or 1.
//!
//! Search outwards from the start, always from the cheapest cell that is still waiting. Dijkstra's
//! method finds that cell with a heap. Here a deque is enough: a white neighbour costs the same as
//! the cell just taken, so it goes to the front, and a black one costs 1 more, so it goes to the back.
//!
//! It is right because the deque only ever holds two costs, d at the front and d + 1 at the back. So
//! cells leave it in order of cost, and no way that is found later can be cheaper.
//!
//! A cell costs the same from every side, so the first way to reach it is its cheapest, and it enters
//! the deque once. That holds only because the costs are on the cells: with costs on the moves, a
//! cell could enter twice. O(rows × columns) time and memory.

use std::collections::VecDeque;

use super::{UNREACHED, Watcher};
use crate::{
    grid::{Board, Dir, Grid, Pos},
    puzzles::maze::rules::{Cost, WHITE, toll},
};

/// The fewest black cells on a way from `start` to each cell, both ends included. The answer is the
/// cost of the exit. `toll` is 1 for a black cell and 0 for a white one, and the `watcher` is only
/// there for the demo.
pub fn costs<W>(board: &Board, start: Pos, watcher: &mut W) -> Result<Grid<Cost>, W::Stop>
where
    W: Watcher<VecDeque<Pos>>,
{
    let mut cost = Grid::filled(board.size(), UNREACHED);
    cost[start] = toll(board, start);
    let mut deque = VecDeque::from([start]);
    watcher.started(&cost, &deque)?;

    while let Some(cell) = deque.pop_front() {
        watcher.took(cell, &cost, &deque)?;
        for next in board.neighbours(cell, Dir::ALL) {
            let new_cost = cost[cell] + toll(board, next);
            if new_cost < cost[next] {
                cost[next] = new_cost;
                if board[next] == WHITE {
                    deque.push_front(next);
                } else {
                    deque.push_back(next);
                }
                watcher.improved(cell, next, &cost, &deque)?;
            }
        }
    }
    Ok(cost)
}
