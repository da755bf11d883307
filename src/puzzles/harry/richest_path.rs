//! Tempting and wrong: take the route with the largest sum.

use super::forward_table;
use crate::{
    engine::{Finding, Goal, Method, Soundness, State, Traced, Tracer},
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
            && State::after(board, &richest).total == State::after(board, route).total)
}

fn solve<T: Tracer>(board: &Board, _: Goal, tracer: &mut T) -> Traced<T, Finding> {
    forward_table::solve(
        board,
        tracer,
        |way| (-way.total, -way.dip),
        |way| way.total.to_string(),
    )
}
