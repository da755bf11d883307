//! The ways to find what Alice can force, a file each. Start with `backward_dp`.

pub mod backward_dp;
pub mod game_tree;
pub mod memo;
pub mod minimax;

use super::forces::Forces;
use crate::{
    algorithms::Silent,
    engine::puzzle::Goal,
    grid::{Board, Grid, Pos},
};

/// The endings that Alice can force from each cell.
pub fn forces(board: &Board) -> Grid<Forces> {
    let Ok(forces) = backward_dp::forces(board, &mut Silent);
    forces
}

/// Whether Alice can force a goal from the start.
pub fn can_force(board: &Board, goal: Goal) -> bool {
    forces(board)[Pos::START].has(goal)
}
