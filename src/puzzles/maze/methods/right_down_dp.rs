//! Tempting and wrong: fill a table in reading order, each cell from the one above and the one to its
//! left.
//!
//! That finds the cheapest route that goes only right and down. But a maze allows all four moves, and
//! a white detour up or to the left is free. With four moves the cells depend on each other in
//! circles, so no fixed order can fill the table.
//!
//! O(rows × columns) time. Its answer is never too low.

use super::UNREACHED;
use crate::{
    algorithms::{Filled, Watcher},
    engine::{puzzle::Answer, teach::Finding},
    grid::{Board, Dir, Grid},
    puzzles::maze::rules::{Cost, toll},
};

/// The fewest black cells on a right-and-down way to each cell.
pub fn costs<W: Watcher<Filled, Grid<Cost>>>(
    board: &Board,
    watcher: &mut W,
) -> Result<Grid<Cost>, W::Stop> {
    let mut cost = Grid::filled(board.size(), UNREACHED);
    for cell in board.positions() {
        let left_and_above = board.neighbours(cell, Dir::BACKWARD);
        let before = left_and_above.map(|from| cost[from]).min().unwrap_or(0);
        cost[cell] = before + toll(board, cell);
        watcher.see(Filled(cell), &cost)?;
    }
    Ok(cost)
}

/// The answer, and the route back through the cheaper neighbours.
pub fn finding(cost: &Grid<Cost>) -> Finding {
    let mut at = cost.last();
    let mut route = vec![at];
    while let Some(from) = cost
        .neighbours(at, Dir::BACKWARD)
        .min_by_key(|&from| cost[from])
    {
        route.push(from);
        at = from;
    }
    route.reverse();
    Finding {
        answer: Answer::Number(cost[cost.last()].into()),
        route,
    }
}
