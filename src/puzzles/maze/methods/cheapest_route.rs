//! From the finished table of a search to a route: of all the cheapest, one with the fewest steps.
//!
//! Following lower costs back from the exit is not enough, since a whole white region has one cost.
//! So a plain breadth-first search counts steps, along only those moves that waste nothing.

use std::collections::VecDeque;

use crate::{
    engine::{puzzle::Answer, teach::Finding},
    grid::{Board, Dir, Grid, Pos},
    puzzles::maze::rules::{Cost, toll},
};

const UNCOUNTED: u32 = u32::MAX;

/// Whether some cheapest way to `to` ends with this move.
fn wastes_nothing(board: &Board, cost: &Grid<Cost>, from: Pos, to: Pos) -> bool {
    cost[from] + toll(board, to) == cost[to]
}

/// The fewest steps from the search's `start` to each cell, among its cheapest ways.
pub fn fewest_steps(board: &Board, cost: &Grid<Cost>, start: Pos) -> Grid<u32> {
    let mut steps = Grid::filled(board.size(), UNCOUNTED);
    steps[start] = 0;
    let mut queue = VecDeque::from([start]);
    while let Some(from) = queue.pop_front() {
        for to in board.neighbours(from, Dir::ALL) {
            if steps[to] == UNCOUNTED && wastes_nothing(board, cost, from, to) {
                steps[to] = steps[from] + 1;
                queue.push_back(to);
            }
        }
    }
    steps
}

/// The answer and the route, from the costs of a search that began at the top left.
pub fn finding(board: &Board, cost: &Grid<Cost>) -> Finding {
    let steps = fewest_steps(board, cost, Pos::START);
    let leads_to =
        |from: Pos, to: Pos| steps[from] + 1 == steps[to] && wastes_nothing(board, cost, from, to);

    let mut at = board.last();
    let mut route = vec![at];
    while let Some(from) = board
        .neighbours(at, Dir::ALL)
        .find(|&from| leads_to(from, at))
    {
        route.push(from);
        at = from;
    }
    route.reverse();
    Finding {
        answer: Answer::Least(cost[board.last()].into()),
        route,
    }
}
