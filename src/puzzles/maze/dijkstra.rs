//! Always settles the cheapest waiting cell, found with a heap.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{
    Cost,
    costs::{Costs, quiz_next},
};
use crate::{
    engine::{Finding, Goal, Method, Soundness, Step, Traced, Tracer},
    grid::{Board, Dir, Pos},
};

pub const METHOD: Method = Method {
    name: "dijkstra",
    soundness: Soundness::Exact,
    pseudocode: &[
        "heap = {start}",
        "while cell = heap.pop_cheapest():",
        "  for each neighbour it improves:",
        "    heap.push(cost, neighbour)",
        "trace back from the exit",
    ],
    lesson: include_str!("../../../assets/lessons/maze-dijkstra.txt"),
    silent: solve,
    filmed: solve,
};

type Heap = BinaryHeap<Reverse<(Cost, Pos)>>;

fn solve<T: Tracer>(board: &Board, _: Goal, tracer: &mut T) -> Traced<T, Finding> {
    let mut costs = Costs::new(board, Pos::START);
    let mut heap = Heap::from([Reverse((costs.table[Pos::START], Pos::START))]);
    tracer.phase("search");
    tracer.step(|| show(costs.show_start("heap"), &heap))?;
    // The toll is on the cell and not on the edge, so the first offer is the best and no entry goes stale.
    while let Some(Reverse((cost, cell))) = heap.pop() {
        costs.taken += 1;
        tracer.step(|| {
            let dearer = heap
                .iter()
                .filter(|entry| entry.0.0 > cost)
                .map(|entry| entry.0.1);
            let sentence =
                format!("{cell} is the cheapest in the heap, so its cost {cost} is final.");
            show(
                costs.show(
                    Step::new(1, sentence)
                        .at(cell)
                        .quiz(quiz_next("heap", cell, dearer)),
                ),
                &heap,
            )
        })?;
        for next in board.size().neighbours(cell, Dir::ALL) {
            if costs.relax(cell, next) {
                heap.push(Reverse((costs.table[next], next)));
                tracer.step(|| {
                    show(
                        costs.show_relax(3, cell, next, "The heap sorts it in."),
                        &heap,
                    )
                })?;
            }
        }
    }
    costs.trace_back(4, tracer)
}

fn show(step: Step, heap: &Heap) -> Step {
    let sorted = heap.clone().into_sorted_vec();
    let entries = sorted
        .iter()
        .rev()
        .map(|Reverse((cost, cell))| format!("{cell}:{cost}"));
    step.waiting(heap.iter().map(|entry| entry.0.1))
        .listing("Heap, cheapest first", entries)
}
