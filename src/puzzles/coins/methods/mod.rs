//! The ways to find the score of perfect play, a file each. Start with `backward_dp`.

pub mod backward_dp;
pub mod game_tree;
pub mod greedy;
pub mod memo;

use super::rules::{Lead, Purses};
use crate::{
    algorithms::Silent,
    engine::{puzzle::Answer, teach::Finding},
    grid::{Board, Grid, Pos},
};

/// What perfect play adds to the lead after each cell.
pub fn leads(board: &Board) -> Grid<Lead> {
    let Ok(lead) = backward_dp::leads(board, &mut Silent);
    lead
}

/// A whole game, with its score as the answer.
pub fn finding(board: &Board, route: Vec<Pos>) -> Finding {
    let answer = Answer::Number(Purses::along(board, &route).lead());
    Finding { answer, route }
}
