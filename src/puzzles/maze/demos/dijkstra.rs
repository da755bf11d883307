use std::cmp::Reverse;

use super::search::SearchStory;
use crate::{
    engine::{
        Finding, Method, Narrated, Recorder, Silent, SolvedLevel, Soundness, Step, WantedStep,
        pseudocode,
    },
    grid::{Board, Grid, Pos},
    puzzles::maze::{
        methods::{
            Watcher, cheapest_route,
            dijkstra::{self, Entry, Heap},
        },
        rules::Cost,
    },
};

pub const METHOD: Method = Method {
    name: "dijkstra",
    soundness: Soundness::Exact,
    pseudocode: PSEUDOCODE,
    lesson: include_str!("../../../../assets/lessons/maze-dijkstra.txt"),
    silent,
    narrated,
};

pseudocode! {
    Start     => "heap = {start}",
    Take      => "while cell = heap.pop_cheapest():",
    Improve   => "  for each neighbour it improves:",
    Push      => "    heap.push(cost, neighbour)",
    TraceBack => "trace back from the exit",
}

fn silent(board: &Board) -> Finding {
    let Ok(cost) = dijkstra::costs(board, &mut Silent);
    cheapest_route::finding(board, &cost)
}

fn narrated(solved: &SolvedLevel, recorder: &mut Recorder) -> Narrated<Finding> {
    recorder.phase("search");
    let mut narrator = Narrator {
        story: SearchStory::new(solved.board(), "heap"),
        recorder,
    };
    let cost = dijkstra::costs(solved.board(), &mut narrator)?;
    narrator
        .story
        .trace_back(Line::TraceBack.into(), &cost, narrator.recorder)
}

/// Turns the method's hooks into steps.
struct Narrator<'a> {
    story: SearchStory<'a>,
    recorder: &'a mut Recorder,
}

impl Watcher<Heap> for Narrator<'_> {
    type Stop = WantedStep;

    fn started(&mut self, cost: &Grid<Cost>, heap: &Heap) -> Narrated {
        self.recorder
            .step(|| with_heap(self.story.start(Line::Start, cost), heap))
    }

    fn took(&mut self, cell: Pos, cost: &Grid<Cost>, heap: &Heap) -> Narrated {
        self.story.taken += 1;
        self.recorder.step(|| {
            let sentence = format!(
                "{cell} is the cheapest in the heap, so its cost {} is final.",
                cost[cell]
            );
            // An equally cheap cell would be a right answer to the quiz too.
            let dearer = cells(heap).filter(|&other| cost[other] > cost[cell]);
            let step = self.story.take(Line::Take, sentence, cell, dearer, cost);
            with_heap(step, heap)
        })
    }

    fn improved(&mut self, from: Pos, to: Pos, cost: &Grid<Cost>, heap: &Heap) -> Narrated {
        self.story.improved += 1;
        self.recorder.step(|| {
            let step = self
                .story
                .improve(Line::Push, from, to, "The heap sorts it in.", cost);
            with_heap(step, heap)
        })
    }
}

fn cells(heap: &Heap) -> impl Iterator<Item = Pos> {
    heap.iter().map(|Reverse(entry)| entry.cell)
}

fn with_heap(step: Step, heap: &Heap) -> Step {
    let mut entries: Vec<Entry> = heap.iter().map(|&Reverse(entry)| entry).collect();
    entries.sort();
    let entries = entries
        .iter()
        .map(|Entry { cost, cell }| format!("{cell}:{cost}"));
    step.waiting(cells(heap))
        .listing("Heap, cheapest first", entries)
}
