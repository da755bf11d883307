//! The ways to solve a maze. The searches are in `algorithms/`, and need only the maze's prices. The
//! files here are tempting ideas of its own.

pub mod greedy;
pub mod right_down_dp;

use super::{
    Maze,
    rules::{Cost, toll},
};
use crate::{
    algorithms::{
        Silent,
        search::{Prices, Until},
        zero_one_bfs,
    },
    grid::{Board, Grid, Pos},
};

/// The cost of a cell to which no way is known yet.
pub const UNREACHED: Cost = Cost::MAX;

impl Prices for Maze {
    type Cost = Cost;

    const UNREACHED: Cost = UNREACHED;

    fn at_start(board: &Board) -> Cost {
        toll(board, Pos::START)
    }

    #[inline]
    fn after_step(board: &Board, so_far: Cost, _from: Pos, to: Pos) -> Cost {
        so_far + toll(board, to)
    }
}

/// The fewest black cells on a way from the start to each cell, both ends included.
pub fn least_costs(board: &Board) -> Grid<Cost> {
    let Ok(cost) = zero_one_bfs::costs::<Maze, _>(board, Until::WholeTable, &mut Silent);
    cost
}
