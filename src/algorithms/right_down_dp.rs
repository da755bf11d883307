//! Tempting and wrong: fill a table in reading order, each cell from the one above and the one to its
//! left.
//!
//! That finds the cheapest route that goes only right and down. But all four moves are allowed, and a
//! detour up or to the left may cost nothing. With four moves the cells depend on each other in
//! circles, so no fixed order can fill the table.
//!
//! O(rows × columns) time. Its answer is never too low.

use super::{Filled, Silent, Watcher, search::Prices};
use crate::grid::{Board, Dir, Grid, Pos};

/// The cost of the cheapest right-and-down way to each cell.
pub fn costs<P, W>(board: &Board, watcher: &mut W) -> Result<Grid<P::Cost>, W::Stop>
where
    P: Prices,
    W: Watcher<Filled, Grid<P::Cost>>,
{
    let mut cost = Grid::filled(board.size(), P::UNREACHED);
    for cell in board.positions() {
        let left_and_above = board.neighbours(cell, Dir::BACKWARD);
        let ways = left_and_above.map(|from| P::after_step(board, cost[from], from, cell));
        cost[cell] = ways.min().unwrap_or(P::at_start(board));
        watcher.see(Filled(cell), &cost)?;
    }
    Ok(cost)
}

/// The cost of the cheapest right-and-down way to the exit.
pub fn answer<P: Prices>(board: &Board) -> P::Cost {
    let Ok(cost) = costs::<P, _>(board, &mut Silent);
    cost[board.last()]
}

/// The route to the exit, found backwards: each cell to the neighbour that gave it its cost.
pub fn route<P: Prices>(board: &Board, cost: &Grid<P::Cost>) -> Vec<Pos> {
    let came_from = |&cell: &Pos| {
        let mut left_and_above = board.neighbours(cell, Dir::BACKWARD);
        left_and_above.find(|&from| P::after_step(board, cost[from], from, cell) == cost[cell])
    };
    let mut route: Vec<_> = std::iter::successors(Some(board.last()), came_from).collect();
    route.reverse();
    route
}
