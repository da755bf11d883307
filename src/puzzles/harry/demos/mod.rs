//! What is taught about each method in `methods`: its pseudocode, and the words, pictures and quiz
//! questions of its steps.

mod backward_dp;
mod binary_search;
mod brute_force;
mod forward_dp;
mod forward_table;
mod greedy;
mod memo;
mod richest_path;

pub use backward_dp::TABLE;

use crate::{
    engine::teach::Method,
    grid::{Board, Dir, Pos},
};

pub const METHODS: &[Method] = &[
    backward_dp::METHOD,
    binary_search::METHOD,
    brute_force::METHOD,
    memo::METHOD,
    greedy::METHOD,
    richest_path::METHOD,
    forward_dp::METHOD,
];

/// A number to follow an operator, as in `5 - (-2)`.
fn operand(number: i64) -> String {
    if number < 0 {
        format!("({number})")
    } else {
        number.to_string()
    }
}

/// The cell that Harry could have gone to instead, if he had a choice.
fn other_choice(board: &Board, from: Pos, chosen: Pos) -> Option<Pos> {
    board
        .neighbours(from, Dir::FORWARD)
        .find(|&other| other != chosen)
}
