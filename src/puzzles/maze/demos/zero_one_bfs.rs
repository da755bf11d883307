use std::collections::VecDeque;

use super::search::{SearchStory, tiles};
use crate::{
    algorithms::Silent,
    engine::{
        puzzle::SolvedLevel,
        teach::{
            Entries, Entry, Finding, Method, Narrated, Quiz, Recorder, Soundness, Step, Structure,
            Table, WantedStep, pseudocode,
        },
    },
    grid::{Board, Grid, Pos},
    puzzles::maze::{
        methods::{Watcher, cheapest_route, least_costs, zero_one_bfs},
        rules::{BLACK, Cost},
    },
};

pub const METHOD: Method = Method {
    name: "zero-one-bfs",
    soundness: Soundness::Exact,
    pseudocode: PSEUDOCODE,
    lesson: include_str!("../../../../assets/lessons/maze-zero-one-bfs.txt"),
    table: Some(TABLE),
    silent,
    narrated,
};

pub const TABLE: Table = Table {
    meaning: "the fewest black cells from the start to each cell",
    fill: entries,
    order: order,
};

pseudocode! {
    Toll      => "toll = 1 on a black cell, 0 on white",
    Unreached => "cost[every cell] = infinity",
    Start     => "cost[start] = toll[start]",
    Seed      => "deque = [start]",
    Take      => "while cell = deque.pop_front():",
    Look      => "  for each next cell, in 4 directions:",
    Sum       => "    new = cost[cell] + toll[next]",
    Compare   => "    if new < cost[next]:",
    Improve   => "      cost[next] = new",
    PushFront => "      white: deque.push_front(next)",
    PushBack  => "      black: deque.push_back(next)",
    TraceBack => "answer = cost[exit]; trace back",
}

fn silent(board: &Board) -> Finding {
    let Ok(cost) = zero_one_bfs::costs(board, Pos::START, &mut Silent);
    cheapest_route::finding(board, &cost)
}

fn entries(board: &Board) -> Entries {
    Entries::new(least_costs(board), Entry::number)
}

fn order(board: &Board) -> Vec<Pos> {
    let mut taken = TakenCells(Vec::new());
    let Ok(_) = zero_one_bfs::costs(board, Pos::START, &mut taken);
    taken.0
}

/// Lists the cells as they leave the deque.
struct TakenCells(Vec<Pos>);

impl Watcher<VecDeque<Pos>> for TakenCells {
    type Stop = std::convert::Infallible;

    fn took(
        &mut self,
        cell: Pos,
        _: &Grid<Cost>,
        _: &VecDeque<Pos>,
    ) -> Result<(), std::convert::Infallible> {
        self.0.push(cell);
        Ok(())
    }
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
            .step(|| with_deque(self.story.start(Line::Seed, cost), cost, deque))
    }

    fn took(&mut self, cell: Pos, cost: &Grid<Cost>, deque: &VecDeque<Pos>) -> Narrated {
        self.story.count_take(cell, self.recorder);
        self.recorder.step(|| {
            let sentence = format!(
                "Take {cell} from the front. Nothing in the deque is cheaper, so its cost {} is final.",
                cost[cell]
            );
            let quiz = self.story.cheapest_quiz(cell, deque.iter().copied(), cost);
            let step = self.story.take(Line::Take, sentence, cell, cost);
            with_deque(step.quiz(quiz), cost, deque)
        })
    }

    fn improved(
        &mut self,
        from: Pos,
        to: Pos,
        cost: &Grid<Cost>,
        deque: &VecDeque<Pos>,
    ) -> Narrated {
        self.story.count_improvement(self.recorder);
        self.recorder.step(|| {
            let (line, then) = match self.story.board[to] {
                BLACK => (Line::PushBack, "It is dearer, so it waits at the back."),
                _ => (
                    Line::PushFront,
                    "It is just as cheap, so it goes to the front.",
                ),
            };
            let step = self.story.improve(line, from, to, then, cost);
            let step = step.quiz_on_this_cell(Some(push_quiz(from, to, cost)));
            with_deque(step, cost, deque)
        })
    }
}

fn push_quiz(from: Pos, to: Pos, cost: &Grid<Cost>) -> Quiz {
    let same = cost[from];
    let dearer = same + 1;
    let choices = [
        format!("{same}, at the front"),
        format!("{same}, at the back"),
        format!("{dearer}, at the front"),
        format!("{dearer}, at the back"),
    ];
    let right = if cost[to] == same { 0 } else { 3 };
    let question =
        format!("Coming from {from}, what does {to} cost, and where does it join the deque?");
    Quiz::among(question, &choices, right)
}

fn with_deque(step: Step, cost: &Grid<Cost>, deque: &VecDeque<Pos>) -> Step {
    let tiles = tiles(&step, deque.iter().copied(), cost);
    step.waiting(deque.iter().copied())
        .structure(Structure::Deque(tiles))
}
