//! The ways to solve a maze, a file each. Start with `zero_one_bfs`.

pub mod cheapest_route;
pub mod dijkstra;
pub mod greedy;
pub mod heap;
pub mod right_down_dp;
pub mod spfa;
pub mod zero_one_bfs;

use std::convert::Infallible;

use super::rules::Cost;
use crate::{
    algorithms::Silent,
    grid::{Board, Grid, Pos},
};

/// The cost of a cell to which no way is known yet.
pub const UNREACHED: Cost = Cost::MAX;

/// The fewest black cells on a way from the start to each cell, both ends included.
pub fn least_costs(board: &Board) -> Grid<Cost> {
    let Ok(cost) = zero_one_bfs::costs(board, Pos::START, &mut Silent);
    cost
}

/// Hears the steps of a search that keeps its waiting cells in a `Queue`, and may stop it.
pub trait Watcher<Queue> {
    type Stop;

    fn started(&mut self, _cost: &Grid<Cost>, _queue: &Queue) -> Result<(), Self::Stop> {
        Ok(())
    }

    /// A cell has left the queue.
    fn took(&mut self, _cell: Pos, _cost: &Grid<Cost>, _queue: &Queue) -> Result<(), Self::Stop> {
        Ok(())
    }

    /// The way through `from` has lowered the cost of `to`.
    fn improved(
        &mut self,
        _from: Pos,
        _to: Pos,
        _cost: &Grid<Cost>,
        _queue: &Queue,
    ) -> Result<(), Self::Stop> {
        Ok(())
    }
}

impl<Queue> Watcher<Queue> for Silent {
    type Stop = Infallible;
}
