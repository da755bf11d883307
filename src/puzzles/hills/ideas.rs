//! What a board of hills can turn on. Each line is true of every best route, so that it also fits the
//! one that the player found.

use super::{
    Hills,
    rules::{Slope, slope},
};
use crate::{
    algorithms::{
        cheapest_route::{self, BestRoute},
        lean_search,
        search::Until,
    },
    engine::{generate::Idea, puzzle::Terms},
    grid::{Board, Pos},
};

/// A summit and a valley floor are only worth naming if this much lies between them.
const LEAST_RELIEF: u32 = 6;

pub const IDEAS: &[Idea] = &[
    Idea {
        name: "steep-start",
        find: steep_start,
    },
    Idea {
        name: "false-trail",
        find: false_trail,
    },
    Idea {
        name: "summit",
        find: summit,
    },
    Idea {
        name: "long-way",
        find: long_way,
    },
    Idea {
        name: "one-pass",
        find: one_pass,
    },
];

fn steep_start(board: &Board, _: Terms) -> Option<String> {
    let best = BestRoute::<Hills>::of(board);
    let (from, to) = best.steps().next()?;
    let is_steepest = slope(board, from, to) == best.cost;
    let mut first_steps = board.neighbours(from, crate::grid::Dir::FORWARD);
    let has_bait = first_steps.any(|other| slope(board, from, other) < best.cost);
    (is_steepest && has_bait && best.needs_step((from, to))).then(|| {
        format!(
            "The gentle first step leads nowhere: the best way starts with its steepest, {}.",
            best.cost
        )
    })
}

fn false_trail(board: &Board, _: Terms) -> Option<String> {
    let cost = lean_search::costs::<Hills>(board, Pos::START, Until::Answer);
    let exit = board.last();
    let mut doorsteps = board.neighbours(exit, crate::grid::Dir::BACKWARD);
    let end =
        doorsteps.find(|&cell| cost[cell] < cost[exit] && slope(board, cell, exit) > cost[exit])?;
    let cliff = slope(board, end, exit);
    (end != Pos::START).then(|| {
        format!(
            "A false trail: gentler steps lead to {end}, where a cliff of {cliff} bars the exit."
        )
    })
}

fn summit(board: &Board, _: Terms) -> Option<String> {
    let top = *board.cells().iter().max()?;
    let ends = board[Pos::START].max(board[board.last()]);
    if top.0.abs_diff(ends.0) < LEAST_RELIEF {
        return None;
    }
    let is_crossed = BestRoute::<Hills>::of(board).needs(|_, to| board[to] == top);
    is_crossed.then(|| {
        format!(
            "Height costs nothing: the best way goes right over the top, at {}.",
            top.0
        )
    })
}

fn long_way(board: &Board, _: Terms) -> Option<String> {
    let limit: Slope = lean_search::answer::<Hills>(board);
    let is_gentle = |from, to| slope(board, from, to) <= limit;
    let steps = cheapest_route::fewest_steps(board.size(), Pos::START, is_gentle)[board.last()];
    let straight = board.last().depth();
    (steps > 0 && 2 * steps as usize >= 3 * straight).then(|| {
        format!(
            "The long way round: the best route takes {steps} steps, and a straight one {straight}."
        )
    })
}

fn one_pass(board: &Board, _: Terms) -> Option<String> {
    let best = BestRoute::<Hills>::of(board);
    let mut passes = best
        .steps()
        .filter(|&(from, to)| slope(board, from, to) == best.cost);
    let (from, to) = passes.find(|&step| best.cost > 0 && best.needs_step(step))?;
    Some(format!(
        "There is only one pass: the step of {} from {from} to {to}.",
        best.cost
    ))
}
