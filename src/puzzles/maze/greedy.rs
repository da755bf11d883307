//! Tempting and wrong: roam the white region, then always pay for the black cell nearest the exit.

use std::collections::VecDeque;

use super::{BLACK, Cost, toll};
use crate::{
    engine::{Answer, Finding, Goal, Method, Quiz, Soundness, Step, Traced, Tracer},
    format::words::count,
    grid::{Board, Dir, Grid, Pos},
};

pub const METHOD: Method = Method {
    name: "greedy",
    soundness: Soundness::Tempting {
        flaw: "That is the greedy route, breaking through nearest the exit. But near is not cheap.",
        would_play,
        counterexample: &[
            &[0, 0, 0, 0, 1, 1],
            &[0, 1, 1, 0, 1, 1],
            &[1, 1, 1, 1, 1, 1],
            &[0, 1, 1, 1, 1, 1],
            &[0, 0, 0, 0, 0, 0],
        ],
    },
    pseudocode: &[
        "until the exit is in reach:",
        "  roam the white region for free",
        "  pay for the black cell at its",
        "    rim that is nearest the exit",
    ],
    lesson: include_str!("../../../assets/lessons/maze-greedy.txt"),
    silent: solve,
    filmed: solve,
};

fn would_play(board: &Board, route: &[Pos]) -> bool {
    let is_black = |cell: &&Pos| board[**cell] == BLACK;
    METHOD
        .run(board)
        .route
        .iter()
        .filter(is_black)
        .eq(route.iter().filter(is_black))
}

/// How a cell was reached: what had been paid, and the way back.
#[derive(Clone, Copy)]
struct Reached {
    paid: Cost,
    back: Option<Dir>,
}

fn solve<T: Tracer>(board: &Board, _: Goal, tracer: &mut T) -> Traced<T, Finding> {
    let (size, mut at, mut paid) = (board.size(), Pos::START, toll(board, Pos::START));
    let mut reached = Grid::filled(size, None);
    reached[at] = Some(Reached { paid, back: None });
    let route_to = |reached: &Grid<Option<Reached>>, end: Pos| {
        let mut route: Vec<_> =
            std::iter::successors(Some(end), |&cell| size.step(cell, reached[cell]?.back?))
                .collect();
        route.reverse();
        route
    };
    let show = |step: Step, reached: &Grid<Option<Reached>>, at: Pos, paid: Cost| {
        step.at(at)
            .route(route_to(reached, at))
            .values(reached, |_, how| how.map(|how| how.paid.to_string()))
            .count("paid", paid)
    };
    // Each black cell at a rim, with the cell that it is entered from; the newest rim comes last.
    let (mut rims, mut queue) = (Vec::<(Pos, Pos)>::new(), VecDeque::new());
    tracer.phase("walk");
    loop {
        let (old_rims, mut roamed) = (rims.len(), 0_usize);
        queue.push_back(at);
        while let Some(from) = queue.pop_front() {
            for to in size.neighbours(from, Dir::ALL) {
                if reached[to].is_none() && board[to] == BLACK {
                    rims.push((to, from));
                } else if reached[to].is_none() {
                    reached[to] = Some(Reached {
                        paid,
                        back: Dir::between(to, from),
                    });
                    queue.push_back(to);
                    roamed += 1;
                }
            }
        }
        let is_out = reached[size.last()].is_some();
        let newest = || rims[old_rims..].iter().map(|&(cell, _)| cell);
        tracer.step(|| match is_out {
            true => show(
                Step::new(
                    0,
                    format!("The exit is in reach, for {}.", count(paid, "black cell")),
                ),
                &reached,
                size.last(),
                paid,
            ),
            false => show(
                Step::new(
                    1,
                    format!(
                        "From {at}, {} can be reached for free.",
                        count(roamed, "more white cell")
                    ),
                )
                .waiting(newest()),
                &reached,
                at,
                paid,
            ),
        })?;
        let nearest = |rim: &[(Pos, Pos)]| {
            rim.iter()
                .rev()
                .copied()
                .filter(|&(cell, _)| reached[cell].is_none())
                .max_by_key(|&(cell, _)| (cell.depth(), cell))
        };
        let (false, Some((next, from))) = (
            is_out,
            nearest(&rims[old_rims..]).or_else(|| nearest(&rims)),
        ) else {
            break;
        };
        (at, paid) = (next, paid + 1);
        reached[at] = Some(Reached {
            paid,
            back: Dir::between(at, from),
        });
        tracer.step(|| {
            let quiz = Quiz::new(
                "Which black cell does greedy pay for?",
                at,
                newest().filter(|cell| cell.depth() < at.depth()),
            );
            show(
                Step::new(2, format!("Of the black cells at the rim, {at} is nearest the exit. That makes {paid}."))
                    .quiz(quiz),
                &reached,
                at,
                paid,
            )
        })?;
    }
    Ok(Finding {
        answer: Answer::Least(paid.into()),
        route: route_to(&reached, size.last()),
    })
}
