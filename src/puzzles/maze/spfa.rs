//! A plain queue, which takes a cell again whenever its cost improves.

use std::collections::VecDeque;

use super::costs::{Costs, quiz_next};
use crate::{
    engine::{Finding, Goal, Method, Soundness, Step, Traced, Tracer},
    grid::{Board, Dir, Grid, Pos},
};

pub const METHOD: Method = Method {
    name: "spfa",
    soundness: Soundness::Exact,
    pseudocode: &[
        "queue = [start]",
        "while cell = queue.pop_front():",
        "  for each neighbour it improves:",
        "    queue it, unless it is queued",
        "trace back from the exit",
    ],
    lesson: include_str!("../../../assets/lessons/maze-spfa.txt"),
    silent: solve,
    filmed: solve,
};

#[derive(Clone, Copy, PartialEq)]
enum Visit {
    Never,
    Queued,
    Taken,
    QueuedAgain,
}

fn solve<T: Tracer>(board: &Board, _: Goal, tracer: &mut T) -> Traced<T, Finding> {
    let (mut costs, mut queue) = (Costs::new(board, Pos::START), VecDeque::from([Pos::START]));
    let (mut visits, mut again) = (Grid::filled(board.size(), Visit::Never), 0);
    let show = |step: Step, queue: &VecDeque<Pos>, visits: &Grid<Visit>, again: usize| {
        let repeats = queue
            .iter()
            .filter(|&&cell| visits[cell] == Visit::QueuedAgain);
        step.waiting(queue.iter().copied())
            .listing("Queue, front to back", queue.iter())
            .listing("To be taken again", repeats)
            .count("again", again)
    };
    tracer.phase("search");
    tracer.step(|| show(costs.show_start("queue"), &queue, &visits, again))?;
    while let Some(cell) = queue.pop_front() {
        let is_repeat = std::mem::replace(&mut visits[cell], Visit::Taken) == Visit::QueuedAgain;
        costs.taken += 1;
        again += usize::from(is_repeat);
        tracer.step(|| {
            let cost = costs.table[cell];
            let sentence = match is_repeat {
                true => format!("Take {cell} again: its cost fell to {cost}, and its neighbours must hear of it."),
                false => format!("Take {cell} from the front. Its cost {cost} may still improve."),
            };
            show(
                costs.show(Step::new(1, sentence).at(cell).quiz(quiz_next("queue", cell, queue.iter().rev().copied()))),
                &queue,
                &visits,
                again,
            )
        })?;
        for next in board.size().neighbours(cell, Dir::ALL) {
            if costs.relax(cell, next) {
                let (joins, then) = match visits[next] {
                    Visit::Never => (Some(Visit::Queued), "It joins the back of the queue."),
                    Visit::Taken => (
                        Some(Visit::QueuedAgain),
                        "That is less than before, so it is queued again.",
                    ),
                    Visit::Queued | Visit::QueuedAgain => {
                        (None, "That is less than before; it is still in the queue.")
                    }
                };
                if let Some(visit) = joins {
                    visits[next] = visit;
                    queue.push_back(next);
                }
                tracer.step(|| {
                    show(
                        costs.show_relax(3, cell, next, then),
                        &queue,
                        &visits,
                        again,
                    )
                })?;
            }
        }
    }
    costs.trace_back(4, tracer)
}
