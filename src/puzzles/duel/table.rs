use super::methods::backward_dp;
use crate::{
    engine::{Answer, Silent, Table},
    grid::{Board, Grid},
};

pub const TABLE: Table = Table {
    meaning: "what Alice can force from each cell: Win, Draw, Loss",
    values,
    order: |board| board.positions().rev().collect(),
};

fn values(board: &Board) -> Grid<Answer> {
    let Ok(forces) = backward_dp::forces(board, &mut Silent);
    Grid::from_fn(board.size(), |cell| forces[cell].answer())
}
