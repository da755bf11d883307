use std::collections::VecDeque;

use super::search::SearchStory;
use crate::{
    engine::{
        Finding, Method, Narrated, Recorder, Silent, SolvedLevel, Soundness, Step, WantedStep,
        pseudocode,
    },
    grid::{Board, Grid, Pos},
    puzzles::maze::{
        methods::{Watcher, cheapest_route, zero_one_bfs},
        rules::{BLACK, Cost},
    },
};

pub const METHOD: Method = Method {
    name: "zero-one-bfs",
    soundness: Soundness::Exact,
    pseudocode: PSEUDOCODE,
    lesson: include_str!("../../../../assets/lessons/maze-zero-one-bfs.txt"),
    silent,
    narrated,
};

pseudocode! {
    Start     => "deque = [start]",
    Take      => "while cell = deque.pop_front():",
    Improve   => "  for each neighbour it improves:",
    PushFront => "    white: push to the front",
    PushBack  => "    black: push to the back",
    TraceBack => "trace back from the exit",
}

fn silent(board: &Board) -> Finding {
    let Ok(cost) = zero_one_bfs::costs(board, Pos::START, &mut Silent);
    cheapest_route::finding(board, &cost)
}

fn narrated(solved: &SolvedLevel, recorder: &mut Recorder) -> Narrated<Finding> {
    recorder.phase("search");
    let mut narrator = Narrator {
        story: SearchStory::new(solved.board(), "deque"),
        recorder,
    };
    let cost = zero_one_bfs::costs(solved.board(), Pos::START, &mut narrator)?;
    narrator
        .story
        .trace_back(Line::TraceBack.into(), &cost, narrator.recorder)
}

/// Turns the method's hooks into steps.
struct Narrator<'a> {
    story: SearchStory<'a>,
    recorder: &'a mut Recorder,
}

impl Watcher<VecDeque<Pos>> for Narrator<'_> {
    type Stop = WantedStep;

    fn started(&mut self, cost: &Grid<Cost>, deque: &VecDeque<Pos>) -> Narrated {
        self.recorder
            .step(|| with_deque(self.story.start(Line::Start, cost), cost, deque))
    }

    fn took(&mut self, cell: Pos, cost: &Grid<Cost>, deque: &VecDeque<Pos>) -> Narrated {
        self.story.taken += 1;
        self.recorder.step(|| {
            let sentence = format!(
                "Take {cell} from the front. Nothing in the deque is cheaper, so its cost {} is final.",
                cost[cell]
            );
            let from_the_back = deque.iter().rev().copied();
            let step = self.story.take(Line::Take, sentence, cell, from_the_back, cost);
            with_deque(step, cost, deque)
        })
    }

    fn improved(
        &mut self,
        from: Pos,
        to: Pos,
        cost: &Grid<Cost>,
        deque: &VecDeque<Pos>,
    ) -> Narrated {
        self.story.improved += 1;
        self.recorder.step(|| {
            let (line, then) = match self.story.board[to] {
                BLACK => (Line::PushBack, "It is dearer, so it waits at the back."),
                _ => (
                    Line::PushFront,
                    "It is just as cheap, so it goes to the front.",
                ),
            };
            with_deque(self.story.improve(line, from, to, then, cost), cost, deque)
        })
    }
}

fn with_deque(step: Step, cost: &Grid<Cost>, deque: &VecDeque<Pos>) -> Step {
    let entries = deque.iter().map(|&cell| format!("{cell}:{}", cost[cell]));
    step.waiting(deque.iter().copied())
        .listing("Deque, front to back", entries)
}
