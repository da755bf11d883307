//! What is taught about each method in `methods`: its pseudocode, and the words, pictures and quiz
//! questions of its steps.

mod backward_dp;
mod game_tree;
mod greedy;
mod memo;

use crate::{
    engine::{
        puzzle::turns::{ALICE, BOB, mover},
        teach::Method,
    },
    grid::Pos,
};

pub const METHODS: &[Method] = &[
    backward_dp::METHOD,
    memo::METHOD,
    game_tree::METHOD,
    greedy::METHOD,
];

/// How the player who moves from a cell chooses, as pseudocode writes it.
fn operator(cell: Pos) -> &'static str {
    match mover(cell) {
        ALICE => "max",
        BOB => "min",
    }
}
