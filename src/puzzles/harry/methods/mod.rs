//! The ways to find Harry's least starting strength, a file each. Start with `backward_dp`.

pub mod backward_dp;
pub mod binary_search;
pub mod brute_force;
pub mod forward_dp;
pub mod forward_table;
pub mod greedy;
pub mod memo;
pub mod richest_path;

use super::rules::Walk;
use crate::{
    algorithms::Silent,
    engine::{
        puzzle::{Answer, Strength},
        teach::Finding,
    },
    grid::{Board, Grid, Pos},
};

/// The strength that Harry needs on entering each cell.
pub fn needs(board: &Board) -> Grid<Strength> {
    let Ok(need) = backward_dp::needs(board, &mut Silent);
    need
}

/// The least starting strength that reaches the Stone.
pub fn least_start(board: &Board) -> Strength {
    needs(board)[Pos::START]
}

/// A route to the Stone, with the strength that it needs as the answer.
pub fn finding(board: &Board, route: Vec<Pos>) -> Finding {
    let need = Walk::along(board, &route).need();
    Finding {
        answer: Answer::Number(need),
        route,
    }
}
