//! From the table of a search to a cheapest route.
//!
//! Following lower costs back from the exit is not enough, since a whole region can have one cost.
//! So a plain breadth-first search counts steps, along only those moves that waste nothing. Where
//! the prices add up, that gives the route with the fewest steps among the cheapest.

use std::collections::VecDeque;

use super::search::Prices;
use crate::grid::{Board, Dir, Grid, Pos};

const UNCOUNTED: u32 = u32::MAX;

/// Whether some cheapest way to `to` ends with this move.
fn wastes_nothing<P: Prices>(board: &Board, cost: &Grid<P::Cost>, from: Pos, to: Pos) -> bool {
    P::after_step(board, cost[from], from, to) == cost[to]
}

/// The fewest steps from the search's `start` to each cell, among its cheapest ways.
pub fn fewest_steps<P: Prices>(board: &Board, cost: &Grid<P::Cost>, start: Pos) -> Grid<u32> {
    let mut steps = Grid::filled(board.size(), UNCOUNTED);
    steps[start] = 0;
    let mut queue = VecDeque::from([start]);
    while let Some(from) = queue.pop_front() {
        for to in board.neighbours(from, Dir::ALL) {
            if steps[to] == UNCOUNTED && wastes_nothing::<P>(board, cost, from, to) {
                steps[to] = steps[from] + 1;
                queue.push_back(to);
            }
        }
    }
    steps
}

/// The route from the first cell to the exit, through cells that the search has reached.
pub fn route<P: Prices>(board: &Board, cost: &Grid<P::Cost>) -> Vec<Pos> {
    let steps = fewest_steps::<P>(board, cost, Pos::START);
    let mut to = board.last();
    let mut route = vec![to];
    while to != Pos::START {
        to = board
            .neighbours(to, Dir::ALL)
            .filter(|&from| steps[from] == steps[to] - 1)
            .find(|&from| wastes_nothing::<P>(board, cost, from, to))
            .expect("a cell got its count of steps from one of its neighbours");
        route.push(to);
    }
    route.reverse();
    route
}
