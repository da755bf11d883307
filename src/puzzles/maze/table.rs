use std::{collections::VecDeque, convert::Infallible};

use super::{
    methods::{Watcher, zero_one_bfs},
    rules::Cost,
};
use crate::{
    engine::{Answer, Silent, Table},
    grid::{Board, Grid, Pos},
};

pub const TABLE: Table = Table {
    meaning: "the fewest black cells from the start to each cell",
    values,
    order,
};

fn values(board: &Board) -> Grid<Answer> {
    let Ok(cost) = zero_one_bfs::costs(board, Pos::START, &mut Silent);
    Grid::from_fn(board.size(), |cell| Answer::Least(cost[cell].into()))
}

fn order(board: &Board) -> Vec<Pos> {
    let mut taken = TakenCells(Vec::new());
    let Ok(_) = zero_one_bfs::costs(board, Pos::START, &mut taken);
    taken.0
}

/// Lists the cells as they leave the deque.
struct TakenCells(Vec<Pos>);

impl Watcher<VecDeque<Pos>> for TakenCells {
    type Stop = Infallible;

    fn took(&mut self, cell: Pos, _: &Grid<Cost>, _: &VecDeque<Pos>) -> Result<(), Infallible> {
        self.0.push(cell);
        Ok(())
    }
}
