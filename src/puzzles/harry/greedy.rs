//! Tempting and wrong: always step onto the larger neighbour.

use super::Walk;
use super::{finding, needed};
use crate::{
    engine::{Finding, Goal, Method, Quiz, Soundness, Step, Traced, Tracer},
    grid::{Board, Dir, Pos},
};

pub const METHOD: Method = Method {
    name: "greedy",
    soundness: Soundness::Tempting {
        flaw: "That is the greedy route, but a sweet next cell can lead into a worse dragon.",
        would_play,
        counterexample: &[&[0, 2, -7], &[-1, -6, -5], &[3, -2, 0]],
    },
    pseudocode: &[
        "start on the first cell",
        "until the Stone:",
        "  step onto the larger neighbour",
    ],
    lesson: include_str!("../../../assets/lessons/harry-greedy.txt"),
    silent: solve,
    filmed: solve,
};

fn would_play(board: &Board, route: &[Pos]) -> bool {
    route.windows(2).all(|pair| {
        board
            .size()
            .neighbours(pair[0], Dir::FORWARD)
            .all(|other| board[other] <= board[pair[1]])
    })
}

fn solve<T: Tracer>(board: &Board, _: Goal, tracer: &mut T) -> Traced<T, Finding> {
    let (size, mut state, mut route) = (board.size(), Walk::start(board), vec![Pos::START]);
    let show = |step: Step, state: Walk, route: &[Pos]| {
        step.at(state.at)
            .route(route.to_vec())
            .count("moves", route.len() - 1)
            .count("need", needed(state))
    };
    tracer.phase("walk");
    tracer.step(|| {
        show(
            Step::new(0, "Greedy looks only at the two cells ahead."),
            state,
            &route,
        )
    })?;
    // Of equal cells the last wins, which is the one below.
    while let Some(next) = size
        .neighbours(state.at, Dir::FORWARD)
        .max_by_key(|&next| board[next])
    {
        let other = size
            .neighbours(state.at, Dir::FORWARD)
            .find(|&other| other != next);
        state = state.enter(board, next);
        route.push(next);
        tracer.step(|| {
            let choice = other.map_or("is the only way on".into(), |other| {
                format!("is no worse than {:+}", board[other].0)
            });
            let sentence = format!(
                "{:+} {choice}. The sum is now {}, and the route so far needs {}.",
                board[next].0,
                state.sum,
                needed(state)
            );
            let quiz = Quiz::new(
                "Where does greedy go next?",
                next,
                other.filter(|&other| board[other] < board[next]),
            );
            show(
                Step::new(2, sentence).reads(other).quiz(quiz),
                state,
                &route,
            )
        })?;
    }
    Ok(finding(board, route))
}
