//! Tempting and wrong: a table that only ever looks up and left.

use super::{Cost, costs::UNREACHED, toll};
use crate::{
    engine::{Answer, Finding, Goal, Method, Quiz, Soundness, Step, Traced, Tracer},
    grid::{Board, Dir, Grid},
};

pub const METHOD: Method = Method {
    name: "right-down-dp",
    soundness: Soundness::Tempting {
        flaw: "You went only right and down. Here no such route is cheapest: the best one turns back.",
        would_play: |_, route| Dir::along(route).all(|dir| Dir::FORWARD.contains(&dir)),
        counterexample: &[&[0, 1, 0, 0, 0], &[0, 1, 0, 1, 0], &[0, 0, 0, 1, 0]],
    },
    pseudocode: &[
        "for each cell, in reading order:",
        "  cost = min(above, left) + black",
        "trace back from the exit",
    ],
    lesson: include_str!("../../../assets/lessons/maze-right-down-dp.txt"),
    silent: solve,
    filmed: solve,
};

fn solve<T: Tracer>(board: &Board, _: Goal, tracer: &mut T) -> Traced<T, Finding> {
    let size = board.size();
    let mut costs = Grid::filled(size, UNREACHED);
    let show = |step: Step, costs: &Grid<Cost>, filled: usize| {
        step.values(costs, |_, cost| {
            (cost != UNREACHED).then(|| cost.to_string())
        })
        .count("filled", filled)
    };
    tracer.phase("fill");
    for (index, cell) in size.positions().enumerate() {
        let behind = size.neighbours(cell, Dir::BACKWARD);
        let (least, toll) = (
            behind.clone().map(|from| costs[from]).min().unwrap_or(0),
            toll(board, cell),
        );
        costs[cell] = least + toll;
        tracer.step(|| {
            let sentence = match behind.clone().map(|from| costs[from]).collect::<Vec<_>>()[..] {
                [left, above] => format!(
                    "{cell}: cost = min({above}, {left}) + {toll} = {}",
                    least + toll
                ),
                _ => format!("{cell}: cost = {least} + {toll} = {}", least + toll),
            };
            let quiz = Quiz::new(
                format!("What does this method write in {cell}?"),
                least + toll,
                least..least + 3,
            );
            show(
                Step::new(1, sentence).at(cell).reads(behind).quiz(quiz),
                &costs,
                index + 1,
            )
        })?;
    }
    tracer.phase("trace back");
    let (mut route, mut at) = (vec![size.last()], size.last());
    while let Some(from) = size
        .neighbours(at, Dir::BACKWARD)
        .min_by_key(|&from| costs[from])
    {
        route.push(from);
        let sentence = || format!("{at} got its cost from {from}, which has {}.", costs[from]);
        tracer.step(|| {
            show(
                Step::new(2, sentence()).at(from).route(route.clone()),
                &costs,
                size.cells(),
            )
        })?;
        at = from;
    }
    route.reverse();
    Ok(Finding {
        answer: Answer::Least(costs[size.last()].into()),
        route,
    })
}
