//! From the table of a search to a cheapest route.
//!
//! Following lower costs back from the exit is not enough, since a whole region can have one cost.
//! So a plain breadth-first search counts steps, along only those moves that waste nothing. Where
//! the prices add up, that gives the route with the fewest steps among the cheapest.

use std::collections::VecDeque;

use super::{
    lean_search,
    search::{Prices, Until},
};
use crate::grid::{Board, Dir, Grid, Pos, Size};

/// The steps to a cell that the allowed moves do not reach.
const UNCOUNTED: u32 = u32::MAX;

/// The fewest steps from `start` to each cell, by the moves that are allowed.
pub fn fewest_steps(size: Size, start: Pos, is_allowed: impl Fn(Pos, Pos) -> bool) -> Grid<u32> {
    let mut steps = Grid::filled(size, UNCOUNTED);
    steps[start] = 0;
    let mut queue = VecDeque::from([start]);
    while let Some(from) = queue.pop_front() {
        for to in size.neighbours(from, Dir::ALL) {
            if steps[to] == UNCOUNTED && is_allowed(from, to) {
                steps[to] = steps[from] + 1;
                queue.push_back(to);
            }
        }
    }
    steps
}

/// The route from the first cell to the exit, through cells that the search has reached.
pub fn route<P: Prices>(board: &Board, cost: &Grid<P::Cost>) -> Vec<Pos> {
    let wastes_nothing = |from, to| P::after_step(board, cost[from], from, to) == cost[to];
    shortest(board.size(), wastes_nothing)
}

/// The route with the fewest steps from the first cell to the exit. The allowed moves must reach it.
pub fn shortest(size: Size, is_allowed: impl Fn(Pos, Pos) -> bool) -> Vec<Pos> {
    let steps = fewest_steps(size, Pos::START, &is_allowed);
    let mut to = size.last();
    let mut route = vec![to];
    while to != Pos::START {
        to = size
            .neighbours(to, Dir::ALL)
            .filter(|&from| steps[from] == steps[to] - 1)
            .find(|&from| is_allowed(from, to))
            .expect("a cell got its count of steps from one of its neighbours");
        route.push(to);
    }
    route.reverse();
    route
}

/// A cheapest route, and what all the cheapest routes have in common with it.
pub struct BestRoute<'a, P: Prices> {
    pub board: &'a Board,
    pub cost: P::Cost,
    pub cells: Vec<Pos>,
}

impl<'a, P: Prices> BestRoute<'a, P> {
    pub fn of(board: &'a Board) -> Self {
        let cost = lean_search::costs::<P>(board, Pos::START, Until::Answer);
        Self {
            board,
            cost: cost[board.last()],
            cells: route::<P>(board, &cost),
        }
    }

    /// Each step, as the cell that it leaves and the cell that it enters.
    pub fn steps(&self) -> impl DoubleEndedIterator<Item = (Pos, Pos)> {
        self.cells.windows(2).map(|pair| (pair[0], pair[1]))
    }

    /// Whether every cheapest route makes this step.
    pub fn needs_step(&self, step: (Pos, Pos)) -> bool {
        let is_another = |from, to| (from, to) != step;
        lean_search::answer_within::<P>(self.board, is_another) > self.cost
    }
}
