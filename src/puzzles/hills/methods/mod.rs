//! The hills' own methods. Dijkstra's and the right-and-down table are in `algorithms/`, and need only
//! the prices.

pub mod binary_search;
pub mod least_climb;
