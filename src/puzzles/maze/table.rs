use std::{collections::VecDeque, convert::Infallible};

use super::{
    methods::{Watcher, dijkstra, right_down_dp, spfa, zero_one_bfs},
    rules::Cost,
};
use crate::{
    engine::{
        puzzle::Answer,
        teach::{Entries, Entry, MethodTable, Silent, Table},
    },
    grid::{Board, Grid, Pos},
};

const LEAST_COSTS: &str = "the fewest black cells from the start to each cell";

pub const TABLE: Table = Table {
    meaning: LEAST_COSTS,
    values,
    order,
    others: &[
        MethodTable {
            method: "dijkstra",
            meaning: LEAST_COSTS,
            fill: dijkstra_costs,
        },
        MethodTable {
            method: "spfa",
            meaning: LEAST_COSTS,
            fill: spfa_costs,
        },
        MethodTable {
            method: "right-down-dp",
            meaning: "the fewest black cells to each cell, going only right and down",
            fill: right_down_costs,
        },
    ],
};

pub fn costs(board: &Board) -> Grid<Cost> {
    let Ok(cost) = zero_one_bfs::costs(board, Pos::START, &mut Silent);
    cost
}

fn values(board: &Board) -> Grid<Answer> {
    let cost = costs(board);
    Grid::from_fn(board.size(), |cell| Answer::Least(cost[cell].into()))
}

fn dijkstra_costs(board: &Board) -> Entries {
    let Ok(cost) = dijkstra::costs(board, &mut Silent);
    Entries::new(cost, Entry::number)
}

fn spfa_costs(board: &Board) -> Entries {
    let Ok(cost) = spfa::costs(board, &mut Silent);
    Entries::new(cost, Entry::number)
}

fn right_down_costs(board: &Board) -> Entries {
    let Ok(cost) = right_down_dp::costs(board, &mut Silent);
    Entries::new(cost, Entry::number)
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
