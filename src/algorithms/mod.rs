//! The textbook methods that several puzzles share, a file each. Start with `zero_one_bfs`.
//!
//! Each file gives the contract, and then the loop. A line that starts with `watcher.see` is only
//! there for the demo, and can be skipped when reading.

pub mod bfs;
pub mod binary_search;
pub mod cheapest_route;
pub mod dijkstra;
pub mod heap;
pub mod lean_search;
pub mod recursion;
pub mod right_down_dp;
pub mod search;
pub mod spfa;
mod watcher;
pub mod zero_one_bfs;

pub use watcher::{Filled, Silent, Watcher};

/// For a fast path in which the processor cannot guess whether an item is wanted. A wrong guess takes
/// longer than pushing the item and taking it back.
#[inline(always)]
pub fn push_if<T>(is_wanted: bool, list: &mut Vec<T>, item: T) {
    let length = list.len() + usize::from(is_wanted);
    list.push(item);
    list.truncate(length);
}
