use super::{
    forces::Forces,
    methods::{backward_dp, minimax},
};
use crate::{
    engine::{
        puzzle::Answer,
        teach::{Entries, Entry, MethodTable, Silent, Table},
    },
    grid::{Board, Grid},
};

pub const TABLE: Table = Table {
    meaning: "all that Alice can force from each cell: Win, Draw, Loss, or - for none",
    values,
    order: |board| board.positions().rev().collect(),
    others: &[MethodTable {
        method: "minimax",
        meaning: "the one result that minimax gives each cell: Win, Draw or Loss",
        fill: minimax_values,
    }],
};

pub fn forces(board: &Board) -> Grid<Forces> {
    let Ok(forces) = backward_dp::forces(board, &mut Silent);
    forces
}

fn values(board: &Board) -> Grid<Answer> {
    let forces = forces(board);
    Grid::from_fn(board.size(), |cell| forces[cell].answer())
}

fn minimax_values(board: &Board) -> Entries {
    let Ok(value) = minimax::values(board, &mut Silent);
    Entries::new(value, |goal| Entry::Single(Forces::only(goal).answer()))
}
