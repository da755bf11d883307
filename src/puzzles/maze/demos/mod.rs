//! What is taught about each method in `methods`: its pseudocode, and the words, pictures and quiz
//! questions of its steps.

mod greedy;
mod searches;

use crate::engine::teach::{Method, Table};

pub const METHODS: &[Method] = &[
    searches::ZERO_ONE_BFS,
    searches::DIJKSTRA,
    searches::SPFA,
    searches::RIGHT_DOWN_DP,
    greedy::METHOD,
    searches::BFS,
];

/// The table of the default method.
pub const TABLE: Table = searches::ZERO_ONE_BFS.table.unwrap();
