//! The ways to solve a maze. Most are in `algorithms/`, and need only the maze's prices. `greedy` is a
//! tempting idea of its own.

pub mod greedy;

use super::{Maze, rules::Cost};
use crate::{
    algorithms::{
        Silent,
        search::{Prices, Until},
        zero_one_bfs,
    },
    grid::{Board, Grid},
};

/// The cost of a cell to which no way is known yet.
pub const UNREACHED: Cost = Maze::UNREACHED;

/// The fewest black cells on a way from the start to each cell, both ends included.
pub fn least_costs(board: &Board) -> Grid<Cost> {
    let Ok(cost) = zero_one_bfs::costs::<Maze, _>(board, Until::WholeTable, &mut Silent);
    cost
}
