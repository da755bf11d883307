//! Walks every route.

use super::Walk;
use super::{finding, needed};
use crate::{
    engine::{Finding, Goal, Method, Quiz, RouteCount, Soundness, Step, Strength, Traced, Tracer},
    grid::{Board, Dir, Pos},
};

pub const METHOD: Method = Method {
    name: "brute-force",
    soundness: Soundness::Exponential { routes },
    pseudocode: &[
        "for every route to the Stone:",
        "  walk it, noting the lowest sum",
        "  need = 1 - lowest sum",
        "  if need < best: keep the route",
    ],
    lesson: include_str!("../../../assets/lessons/harry-brute-force.txt"),
    silent: solve,
    filmed: solve,
};

fn routes(board: &Board) -> RouteCount {
    RouteCount::new(board.size(), |_| false)
}

fn solve<T: Tracer>(board: &Board, _: Goal, tracer: &mut T) -> Traced<T, Finding> {
    let size = board.size();
    // Its own stack, since a route can be a million cells long.
    let (mut run, mut untried) = (Vec::<Walk>::new(), vec![(0, Walk::start(board))]);
    let (mut least, mut best, mut walked, mut visited) =
        (Strength::MAX, Vec::<Pos>::new(), 0, 0_usize);
    tracer.phase("try every route");
    while let Some((depth, state)) = untried.pop() {
        run.truncate(depth);
        run.push(state);
        visited += 1;
        untried.extend(
            size.neighbours(state.at, Dir::FORWARD)
                .rev()
                .map(|next| (depth + 1, state.enter(board, next))),
        );
        let (is_whole, need, record) = (state.at == size.last(), needed(state), least);
        walked += usize::from(is_whole);
        if is_whole && need < least {
            (least, best) = (need, run.iter().map(|state| state.at).collect());
        }
        tracer.step(|| {
            let (at, lowest_sum) = (state.at, state.lowest_sum);
            let quiz = Quiz::new(
                "What strength does this route need?",
                need,
                [-lowest_sum, 1 - state.sum, need + 1],
            );
            let step = match is_whole {
                false => Step::new(
                    1,
                    format!(
                        "At {at} the sum is {}, and the lowest so far is {lowest_sum}.",
                        state.sum
                    ),
                ),
                true if need < record => Step::new(
                    3,
                    format!("Route {walked} dips to {lowest_sum}, so it needs {need}: the best so far."),
                )
                .quiz(quiz),
                true => Step::new(
                    2,
                    format!(
                        "Route {walked} dips to {lowest_sum}, so it needs {need}: no better than {record}."
                    ),
                )
                .quiz(quiz),
            };
            let route: Vec<_> = run.iter().map(|state| state.at).collect();
            step.at(at)
                .listing("This route", [Dir::spell(&route)].into_iter())
                .listing(
                    "Best so far",
                    (walked > 0)
                        .then(|| format!("{least} by {}", Dir::spell(&best)))
                        .into_iter(),
                )
                .route(route)
                .chosen(&best)
                .count("visited", visited)
                .count("routes", walked)
                .count("to go", routes(board).less(walked))
        })?;
    }
    Ok(finding(board, best))
}
