//! Tempting and wrong: take the route with the largest sum.

use super::Walk;
use super::forward_table;
use crate::{
    engine::{Finding, Goal, Method, Soundness, Traced, Tracer},
    grid::{Board, Pos},
};

pub const METHOD: Method = Method {
    name: "richest-path",
    soundness: Soundness::Tempting {
        flaw: "That route has the largest sum, but it is the worst dip that sets the start.",
        would_play,
        counterexample: &[&[0, -6, 9], &[-1, -4, 8], &[-1, 1, 0]],
    },
    pseudocode: &[
        "for each cell, in reading order:",
        "  keep the way in with the",
        "    largest sum",
        "trace back from the Stone",
    ],
    lesson: include_str!("../../../assets/lessons/harry-richest-path.txt"),
    silent: solve,
    filmed: solve,
};

fn would_play(board: &Board, route: &[Pos]) -> bool {
    let richest = METHOD.run(board).route;
    richest.starts_with(route)
        || (richest.len() == route.len()
            && Walk::along(board, &richest).sum == Walk::along(board, route).sum)
}

fn solve<T: Tracer>(board: &Board, _: Goal, tracer: &mut T) -> Traced<T, Finding> {
    forward_table::solve(
        board,
        tracer,
        |way| (-way.sum, -way.lowest_sum),
        |way| way.sum.to_string(),
    )
}
