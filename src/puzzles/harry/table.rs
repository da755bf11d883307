use super::methods::backward_dp;
use crate::{
    engine::{Answer, Silent, Table},
    grid::{Board, Grid},
};

pub const TABLE: Table = Table {
    meaning: "the strength needed on entering each cell",
    values,
    order: |board| board.positions().rev().collect(),
};

fn values(board: &Board) -> Grid<Answer> {
    let Ok(need) = backward_dp::needs(board, &mut Silent);
    Grid::from_fn(board.size(), |cell| Answer::Least(need[cell]))
}
