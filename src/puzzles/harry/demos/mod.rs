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

use crate::engine::teach::Method;

pub const METHODS: &[Method] = &[
    backward_dp::METHOD,
    binary_search::METHOD,
    brute_force::METHOD,
    memo::METHOD,
    greedy::METHOD,
    richest_path::METHOD,
    forward_dp::METHOD,
];
