//! What is taught about each method in `methods`: its pseudocode, and the words, pictures and quiz
//! questions of its steps.

mod greedy;
mod right_down_dp;
mod searches;

use crate::engine::teach::{Method, Table};

pub const METHODS: &[Method] = &[
    searches::ZERO_ONE_BFS,
    searches::DIJKSTRA,
    searches::SPFA,
    right_down_dp::METHOD,
    greedy::METHOD,
    searches::BFS,
];

/// The table of the default method.
pub const TABLE: Table = searches::ZERO_ONE_BFS.table.unwrap();
