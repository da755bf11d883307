//! What is taught about each method in `methods`: its pseudocode, and the words, pictures and quiz
//! questions of its steps.

mod dijkstra;
mod greedy;
mod right_down_dp;
mod search;
mod spfa;
mod zero_one_bfs;

pub use zero_one_bfs::TABLE;

use crate::engine::teach::Method;

pub const METHODS: &[Method] = &[
    zero_one_bfs::METHOD,
    dijkstra::METHOD,
    spfa::METHOD,
    right_down_dp::METHOD,
    greedy::METHOD,
];
