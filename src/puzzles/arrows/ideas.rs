//! What a board of arrows can turn on. Each line is true of every best route, so that it also fits
//! the one that the player found.

use super::{
    Arrows,
    habits::{is_turn_away, stream_ends},
    rules::{downstream, is_turn},
};
use crate::{
    algorithms::cheapest_route::BestRoute,
    engine::{generate::Idea, puzzle::Terms},
    grid::{Board, Dir, Pos},
};

/// A near miss comes this near to the exit, and then goes at least this far from it.
const NEAR: usize = 2;
const FAR: usize = 5;

/// The last two are for the lower tiers, since the higher ones ask for a turn away.
pub const IDEAS: &[Idea] = &[
    Idea {
        name: "near-miss",
        find: near_miss,
    },
    Idea {
        name: "first-arrow",
        find: first_arrow,
    },
    Idea {
        name: "upstream",
        find: upstream,
    },
    Idea {
        name: "double-turn",
        find: double_turn,
    },
    Idea {
        name: "turn-away",
        find: turn_away,
    },
    Idea {
        name: "early-turn",
        find: early_turn,
    },
];

fn near_miss(board: &Board, _: Terms) -> Option<String> {
    let best = BestRoute::<Arrows>::of(board);
    let to_exit = |cell: &Pos| cell.distance(board.last());
    let mut later = best.cells.iter().copied();
    let near = later.find(|cell| to_exit(cell) <= NEAR)?;
    let far = later
        .max_by_key(to_exit)
        .filter(|cell| to_exit(cell) >= FAR)?;
    (best.needs_cell(near) && best.needs_cell(far))
        .then(|| format!("So near: from {near} the best way rides away again, as far as {far}."))
}

fn first_arrow(board: &Board, _: Terms) -> Option<String> {
    let bait = downstream(board, Pos::START)?;
    let is_bait = BestRoute::<Arrows>::of(board).needs(|from, to| from == Pos::START && to != bait);
    is_bait.then(|| "The very first arrow is a bait: the best way turns off it at once.".into())
}

fn upstream(board: &Board, _: Terms) -> Option<String> {
    let best = BestRoute::<Arrows>::of(board);
    let is_upstream = |&(from, to): &(Pos, Pos)| downstream(board, to) == Some(from);
    let (from, to) = best
        .steps()
        .filter(is_upstream)
        .find(|&step| best.needs_step(step))?;
    Some(format!(
        "Against the stream: the best way steps from {from} to {to}, which points back."
    ))
}

fn double_turn(board: &Board, _: Terms) -> Option<String> {
    let best = BestRoute::<Arrows>::of(board);
    let mut pairs = best.steps().zip(best.steps().skip(1));
    let ((first, second), _) = pairs.find(|&(one, next)| {
        let are_turns = is_turn(board, one.0, one.1) && is_turn(board, next.0, next.1);
        are_turns && best.needs_step(one) && best.needs_step(next)
    })?;
    Some(format!(
        "Cross a stream without riding it: turn at {first}, and again at {second}."
    ))
}

fn turn_away(board: &Board, _: Terms) -> Option<String> {
    let best = BestRoute::<Arrows>::of(board);
    let mut turns = best
        .steps()
        .filter(|&(from, to)| is_turn_away(board, from, to));
    let (from, to) = turns.find(|&step| best.needs_step(step))?;
    let dir = Dir::to_neighbour(from, to);
    Some(format!(
        "Pay to go the wrong way: the best route turns {dir} at {from}."
    ))
}

fn early_turn(board: &Board, _: Terms) -> Option<String> {
    let best = BestRoute::<Arrows>::of(board);
    let is_end = stream_ends(board);
    let mut turns = best
        .steps()
        .filter(|&(from, to)| is_turn(board, from, to) && !is_end[from]);
    let (from, _) = turns.find(|&step| best.needs_step(step))?;
    Some(format!(
        "Get off in time: the best way leaves its stream at {from}, before the end."
    ))
}
