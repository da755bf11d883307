//! Binary search on the answer: guess the steepest step, and test whether that is enough.
//!
//! Once the limit is fixed, each step is either allowed or not, so the test is a plain flood from the
//! start. And if a limit is enough, so is every larger one. So `algorithms::binary_search` can halve
//! the range with each test.
//!
//! O(rows × columns × log of the answer's range) time.

use std::collections::VecDeque;

use crate::{
    algorithms::{
        Silent, Watcher,
        binary_search::{Interval, least_enough},
        cheapest_route,
    },
    grid::{Board, Dir, Grid, Pos},
    puzzles::hills::rules::{slope, steepest},
};

/// The least limit on a step with which the exit can be reached.
pub fn least_limit(board: &Board) -> i64 {
    let is_enough = |limit, watcher: &mut Silent| {
        let is_reached = flood(board, limit, watcher)?;
        Ok(is_reached[board.last()])
    };
    let Ok(limit) = least_enough(first_range(board), is_enough, &mut Silent);
    limit
}

/// The steepest step of any one route is surely enough.
pub fn first_range(board: &Board) -> Interval {
    let edge = board.size().route_along_the_edge();
    Interval {
        low: 0,
        high: steepest(board, &edge).into(),
    }
}

/// The data of a flood.
pub struct Flood {
    pub is_reached: Grid<bool>,
    /// The reached cells whose neighbours are still to be looked at.
    pub queue: VecDeque<Pos>,
}

/// What a flood tells its watcher: it has spread from a cell, to the last so many in the queue.
#[derive(Clone, Copy)]
pub struct Spread {
    pub from: Pos,
    pub new_cells: usize,
}

/// Which cells can be reached from the start with no step steeper than `limit`.
pub fn flood<W: Watcher<Spread, Flood>>(
    board: &Board,
    limit: i64,
    watcher: &mut W,
) -> Result<Grid<bool>, W::Stop> {
    let mut flood = Flood {
        is_reached: Grid::filled(board.size(), false),
        queue: VecDeque::from([Pos::START]),
    };
    flood.is_reached[Pos::START] = true;
    while let Some(from) = flood.queue.pop_front() {
        let mut new_cells = 0;
        for to in board.neighbours(from, Dir::ALL) {
            if !flood.is_reached[to] && is_within(board, from, to, limit) {
                flood.is_reached[to] = true;
                flood.queue.push_back(to);
                new_cells += 1;
            }
        }
        watcher.see(Spread { from, new_cells }, &flood)?;
    }
    Ok(flood.is_reached)
}

/// The shortest route within a limit that is enough.
pub fn route(board: &Board, limit: i64) -> Vec<Pos> {
    cheapest_route::shortest(board.size(), |from, to| is_within(board, from, to, limit))
}

fn is_within(board: &Board, from: Pos, to: Pos, limit: i64) -> bool {
    i64::from(slope(board, from, to)) <= limit
}
