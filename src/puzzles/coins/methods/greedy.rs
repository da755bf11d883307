//! Tempting and wrong: Alice always takes the larger of the two next coins.
//!
//! It fails because her move also decides which coins Bob is offered, and which she is offered after
//! that. Bob plays perfectly here, so the answer is never too high.
//!
//! Her own moves take O(rows + columns) time. His come from the table of `backward_dp`.

use std::iter;

use super::backward_dp::best_moves;
use crate::{
    engine::puzzle::turns::{ALICE, BOB, mover},
    grid::{Board, Dir, Grid, Pos},
    puzzles::coins::rules::Lead,
};

/// Her game against the Bob who plays by `lead`. Of two equal coins she takes the one below.
pub fn route(board: &Board, lead: &Grid<Lead>) -> Vec<Pos> {
    let next = |&cell: &Pos| match mover(cell) {
        ALICE => board
            .neighbours(cell, Dir::FORWARD)
            .max_by_key(|&next| board[next]),
        BOB => best_moves(board, lead, cell).next(),
    };
    iter::successors(Some(Pos::START), next).collect()
}
