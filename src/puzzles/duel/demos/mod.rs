//! What is taught about each method in `methods`: its pseudocode, and the words, pictures and quiz
//! questions of its steps. A method answers for all three goals, and an exact one's demo shows the
//! level's own first.

mod backward_dp;
mod game_tree;
mod goal_search;
mod memo;
mod minimax;

pub use backward_dp::TABLE;

use crate::engine::teach::Method;

pub const METHODS: &[Method] = &[
    backward_dp::METHOD,
    game_tree::METHOD,
    memo::METHOD,
    minimax::METHOD,
];
