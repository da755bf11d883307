//! The recursion of `game_tree`, with a memo: each cell's result is remembered, and a later call for
//! that cell is answered at once.
//!
//! It is right because the cell alone tells whose move it is and what lies ahead, so the result does
//! not depend on the way there. It does depend on the goal, so each goal has a memo of its own.
//!
//! O(rows × columns) time and memory. Unlike `backward_dp`, it never looks at a cell that only a
//! skipped move leads to.

use super::game_tree::can;
use crate::{
    algorithms::{
        Silent,
        recursion::{self, Memo},
    },
    engine::puzzle::{Answer, Goal},
    grid::{Board, Grid, Pos},
};

/// Whether Alice can force a goal from a cell. The `memo` must be for the same goal.
pub fn can_force(board: &Board, goal: Goal, from: Pos, memo: &mut Memo<bool>) -> bool {
    let function = |cell, results: &[bool]| can(board, goal, cell, results);
    let Ok(can_force) = recursion::with_memo(function, from, memo, &mut Silent);
    can_force
}

pub fn answer(board: &Board) -> Answer {
    Answer::Forces(Goal::ALL.map(|goal| {
        let mut memo = Grid::filled(board.size(), None);
        can_force(board, goal, Pos::START, &mut memo)
    }))
}
