//! Every cell is a height. Move up, down, left or right to the bottom-right cell. The score is the
//! steepest single step, up or down.

use crate::{
    algorithms::search::{Prices, Total},
    grid::{Board, Pos},
};

pub const MAX_HEIGHT: i32 = 1_000_000_000;

/// The difference in height between two neighbours.
pub type Slope = u32;

#[inline]
pub fn slope(board: &Board, from: Pos, to: Pos) -> Slope {
    board[from].0.abs_diff(board[to].0)
}

/// The slope of a route's steepest step.
pub fn steepest(board: &Board, route: &[Pos]) -> Slope {
    steepest_step(board, route).map_or(0, |(from, to)| slope(board, from, to))
}

/// The first of a route's steepest steps, if it has any steps.
pub fn steepest_step(board: &Board, route: &[Pos]) -> Option<(Pos, Pos)> {
    let steps = route.windows(2).map(|pair| (pair[0], pair[1]));
    steps.rev().max_by_key(|&(from, to)| slope(board, from, to))
}

/// The puzzle itself. Each file of its folder implements one trait for it.
pub struct Hills;

impl Prices for Hills {
    type Cost = Slope;

    const UNREACHED: Slope = Slope::MAX;
    const TOTAL: Total = Total::Worst;

    #[inline]
    fn price(board: &Board, from: Pos, to: Pos) -> Slope {
        slope(board, from, to)
    }
}
