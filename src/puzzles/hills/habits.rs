//! Ways to play without a method, by which the tiers are measured.

use super::{
    Hills,
    methods::least_climb::TotalClimb,
    rules::{MAX_HEIGHT, Slope, slope, steepest},
};
use crate::{
    algorithms::{
        lean_search,
        search::{Prices, Total, Until},
    },
    grid::{Board, Dir, Grid, Pos},
};

/// Take the gentlest step to a new cell, and back out of dead ends. This is the best score from either
/// end of the board. A tie goes towards the goal, by rows or by columns, whichever turns out better.
pub fn gentlest_next_step(board: &Board) -> Slope {
    let mut best = Slope::MAX;
    for (start, goal) in [(Pos::START, board.last()), (board.last(), Pos::START)] {
        best = best.min(follow_gentlest(board, start, goal, |cell| {
            cell.row.abs_diff(goal.row)
        }));
        best = best.min(follow_gentlest(board, start, goal, |cell| {
            cell.col.abs_diff(goal.col)
        }));
    }
    best
}

fn follow_gentlest(
    board: &Board,
    start: Pos,
    goal: Pos,
    tie_break: impl Fn(Pos) -> usize,
) -> Slope {
    let mut is_seen = Grid::filled(board.size(), false);
    let mut route = vec![start];
    while let Some(&at) = route.last().filter(|&&at| at != goal) {
        is_seen[at] = true;
        let new_cells = board
            .neighbours(at, Dir::ALL)
            .filter(|&next| !is_seen[next]);
        let effort = |&next: &Pos| (slope(board, at, next), next.steps_to(goal), tie_break(next));
        match new_cells.min_by_key(effort) {
            Some(next) => route.push(next),
            None => route.truncate(route.len() - 1),
        }
    }
    steepest(board, &route)
}

/// The best score among all the routes whose slopes add up to least.
pub fn least_climbing(board: &Board) -> Slope {
    let climb = lean_search::costs::<TotalClimb>(board, Pos::START, Until::AllRoutes);
    let wastes_nothing =
        |from, to| TotalClimb::after_step(board, climb[from], from, to) == climb[to];
    // Past the exit's cost the table is unfinished, but no such way leads to the exit.
    lean_search::answer_within::<Hills>(board, wastes_nothing)
}

/// The best score among the routes that keep to the valleys: their highest cell is as low as can be.
pub fn keeping_low(board: &Board) -> Slope {
    keeping_within::<Highest>(board)
}

/// The same for the ridges.
pub fn keeping_high(board: &Board) -> Slope {
    keeping_within::<Deepest>(board)
}

fn keeping_within<P: Prices>(board: &Board) -> Slope {
    let bound = lean_search::answer::<P>(board);
    lean_search::answer_within::<Hills>(board, |from, to| P::price(board, from, to) <= bound)
}

/// The fewest steps up or left on a route with no step steeper than `limit`.
pub fn fewest_steps_back(board: &Board, limit: Slope) -> u32 {
    lean_search::answer_within::<StepsBack>(board, |from, to| slope(board, from, to) <= limit)
}

/// A way costs as much as its highest cell.
struct Highest;

/// A way costs as much as its lowest cell lies below the highest that a cell can be.
struct Deepest;

/// A way costs as many as its steps up or left.
struct StepsBack;

impl Prices for Highest {
    type Cost = u32;

    const UNREACHED: u32 = u32::MAX;
    const TOTAL: Total = Total::Worst;

    fn price(board: &Board, from: Pos, to: Pos) -> u32 {
        board[from].max(board[to]).0.unsigned_abs()
    }
}

impl Prices for Deepest {
    type Cost = u32;

    const UNREACHED: u32 = u32::MAX;
    const TOTAL: Total = Total::Worst;

    fn price(board: &Board, from: Pos, to: Pos) -> u32 {
        board[from].min(board[to]).0.abs_diff(MAX_HEIGHT)
    }
}

impl Prices for StepsBack {
    type Cost = u32;

    const UNREACHED: u32 = u32::MAX;

    fn price(_: &Board, from: Pos, to: Pos) -> u32 {
        (to.depth() < from.depth()).into()
    }
}
