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
    grid::{Board, Dir, Pos},
};

/// A summit and a valley floor are only worth naming if this much lies between them.
const LEAST_RELIEF: u32 = 6;

/// A board that shows several is known by the first.
pub const IDEAS: &[Idea] = &[STEEP_START, FALSE_TRAIL, SUMMIT, ONE_PASS, LONG_WAY];

pub const STEEP_START: Idea = Idea {
    name: "steep-start",
    find: steep_start,
};
pub const FALSE_TRAIL: Idea = Idea {
    name: "false-trail",
    find: false_trail,
};
pub const SUMMIT: Idea = Idea {
    name: "summit",
    find: summit,
};
pub const ONE_PASS: Idea = Idea {
    name: "one-pass",
    find: one_pass,
};
const LONG_WAY: Idea = Idea {
    name: "long-way",
    find: long_way,
};

fn steep_start(board: &Board, _: Terms) -> Option<String> {
    let first_slopes = board
        .neighbours(Pos::START, Dir::FORWARD)
        .map(|to| slope(board, Pos::START, to));
    let gentle = first_slopes.clone().min()?;
    let steep = first_slopes.max().filter(|&steep| steep > gentle)?;
    let is_steep_start = |from, to| from == Pos::START && slope(board, from, to) == steep;
    let is_needed =
        lean_search::answer::<Hills>(board) == steep && without(board, is_steep_start) > steep;
    is_needed.then(|| {
        format!("The gentle first step is a bait: the best way starts with its steepest, {steep}.")
    })
}

/// The best score of the routes that make no step of this sort.
fn without(board: &Board, is_such_a_step: impl Fn(Pos, Pos) -> bool) -> Slope {
    lean_search::answer_within::<Hills>(board, |from, to| !is_such_a_step(from, to))
}

fn false_trail(board: &Board, _: Terms) -> Option<String> {
    let cost = lean_search::costs::<Hills>(board, Pos::START, Until::Answer);
    let exit = board.last();
    let mut doorsteps = board.neighbours(exit, Dir::BACKWARD);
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
    let is_crossed = without(board, |_, to| board[to] == top) > lean_search::answer::<Hills>(board);
    is_crossed.then(|| {
        format!(
            "Height costs nothing: the best way goes right over the top, at {}.",
            top.0
        )
    })
}

fn one_pass(board: &Board, _: Terms) -> Option<String> {
    let best = BestRoute::<Hills>::of(board);
    let mut passes = best
        .steps()
        .filter(|&(from, to)| slope(board, from, to) == best.cost);
    let (from, to) = passes.next().filter(|_| best.cost > 0)?;
    if passes.next().is_some() || !best.needs_step((from, to)) {
        return None;
    }
    Some(format!(
        "There is only one pass: the step of {} from {from} to {to}.",
        best.cost
    ))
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
