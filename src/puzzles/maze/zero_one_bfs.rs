//! Breadth-first search with a deque, which stays sorted by cost because a step costs 0 or 1.

use std::collections::VecDeque;

use super::{
    BLACK,
    costs::{Costs, quiz_next},
};
use crate::{
    engine::{Finding, Goal, Method, Soundness, Step, Traced, Tracer},
    grid::{Board, Dir, Pos},
};

pub const METHOD: Method = Method {
    name: "zero-one-bfs",
    soundness: Soundness::Exact,
    pseudocode: &[
        "deque = [start]",
        "while cell = deque.pop_front():",
        "  for each neighbour it improves:",
        "    white: push to the front",
        "    black: push to the back",
        "trace back from the exit",
    ],
    lesson: include_str!("../../../assets/lessons/maze-zero-one-bfs.txt"),
    silent: solve,
    filmed: solve,
};

fn solve<T: Tracer>(board: &Board, _: Goal, tracer: &mut T) -> Traced<T, Finding> {
    search(board, Pos::START, tracer)?.trace_back(5, tracer)
}

pub fn search<'a, T: Tracer>(
    board: &'a Board,
    source: Pos,
    tracer: &mut T,
) -> Traced<T, Costs<'a>> {
    let (mut costs, mut deque) = (Costs::new(board, source), VecDeque::from([source]));
    tracer.phase("search");
    tracer.step(|| show(costs.show_start("deque"), &costs, &deque))?;
    while let Some(cell) = deque.pop_front() {
        costs.taken += 1;
        tracer.step(|| {
            let sentence = format!(
                "Take {cell} from the front. Nothing in the deque is cheaper, so its cost {} is final.",
                costs.table[cell]
            );
            show(
                costs.show(Step::new(1, sentence).at(cell).quiz(quiz_next("deque", cell, deque.iter().rev().copied()))),
                &costs,
                &deque,
            )
        })?;
        for next in board.size().neighbours(cell, Dir::ALL) {
            if costs.relax(cell, next) {
                let (line, then) = if board[next] == BLACK {
                    deque.push_back(next);
                    (4, "It is dearer, so it waits at the back.")
                } else {
                    deque.push_front(next);
                    (3, "It is just as cheap, so it goes to the front.")
                };
                tracer.step(|| show(costs.show_relax(line, cell, next, then), &costs, &deque))?;
            }
        }
    }
    Ok(costs)
}

fn show(step: Step, costs: &Costs, deque: &VecDeque<Pos>) -> Step {
    step.waiting(deque.iter().copied()).listing(
        "Deque, front to back",
        deque
            .iter()
            .map(|&cell| format!("{cell}:{}", costs.table[cell])),
    )
}
