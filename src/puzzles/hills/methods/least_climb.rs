//! Tempting and wrong: find the route whose slopes add up to least, and give its steepest step.
//!
//! That is Dijkstra's method as textbooks have it, with a sum. But only the steepest step counts, so
//! any number of gentle steps is better than one steep one.
//!
//! O(n log n) time for n cells. Its answer is never too low.

use crate::{
    algorithms::search::Prices,
    grid::{Board, Pos},
    puzzles::hills::rules::slope,
};

/// The prices of a way that costs all that it climbs and drops.
pub struct TotalClimb;

impl Prices for TotalClimb {
    type Cost = u64;

    const UNREACHED: u64 = u64::MAX;

    #[inline]
    fn price(board: &Board, from: Pos, to: Pos) -> u64 {
        slope(board, from, to).into()
    }
}
