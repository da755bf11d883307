//! Tempting and wrong: keep one best pair of need and strength on each cell.

use super::{forward_table, needed};
use crate::{
    engine::{Finding, Goal, Method, Soundness, Traced, Tracer},
    grid::Board,
};

pub const METHOD: Method = Method {
    name: "forward-dp",
    soundness: Soundness::Tempting {
        flaw: "That route needs the least so far, but paying early can leave Harry stronger for later.",
        would_play: |board, route| METHOD.run(board).route.starts_with(route),
        counterexample: &[&[0, -2, 7], &[0, 0, 0], &[-7, -7, -5]],
    },
    pseudocode: &[
        "for each cell, in reading order:",
        "  keep the way in with the least",
        "    need; show need/sum",
        "trace back from the Stone",
    ],
    lesson: include_str!("../../../assets/lessons/harry-forward-dp.txt"),
    silent: solve,
    filmed: solve,
};

fn solve<T: Tracer>(board: &Board, _: Goal, tracer: &mut T) -> Traced<T, Finding> {
    forward_table::solve(
        board,
        tracer,
        |way| (needed(way), -way.sum),
        |way| format!("{}/{}", needed(way), way.sum),
    )
}
