use std::collections::VecDeque;

use super::search::SearchStory;
use crate::{
    engine::{
        Finding, Method, Narrated, Recorder, Silent, SolvedLevel, Soundness, Step, WantedStep,
        pseudocode,
    },
    grid::{Board, Grid, Pos, Size},
    puzzles::maze::{
        methods::{Watcher, cheapest_route, spfa},
        rules::Cost,
    },
};

pub const METHOD: Method = Method {
    name: "spfa",
    soundness: Soundness::Exact,
    pseudocode: PSEUDOCODE,
    lesson: include_str!("../../../../assets/lessons/maze-spfa.txt"),
    silent,
    narrated,
};

pseudocode! {
    Start     => "queue = [start]",
    Take      => "while cell = queue.pop_front():",
    Improve   => "  for each neighbour it improves:",
    Push      => "    queue it, unless it is queued",
    TraceBack => "trace back from the exit",
}

fn silent(board: &Board) -> Finding {
    let Ok(cost) = spfa::costs(board, &mut Silent);
    cheapest_route::finding(board, &cost)
}

fn narrated(solved: &SolvedLevel, recorder: &mut Recorder) -> Narrated<Finding> {
    let board = solved.board();
    recorder.phase("search");
    let mut narrator = Narrator {
        story: SearchStory::new(board, "queue"),
        visits: Visits::new(board.size()),
        recorder,
    };
    let cost = spfa::costs(board, &mut narrator)?;
    narrator
        .story
        .trace_back(Line::TraceBack.into(), &cost, narrator.recorder)
}

/// How far a cell has come through the queue.
#[derive(Clone, Copy, PartialEq)]
enum Visit {
    Never,
    Queued,
    Taken,
    QueuedAgain,
}

/// Keeps track of the work that is done twice, which is what there is to see in this method.
struct Visits {
    cells: Grid<Visit>,
    taken_again: usize,
}

impl Visits {
    fn new(size: Size) -> Self {
        Self {
            cells: Grid::filled(size, Visit::Never),
            taken_again: 0,
        }
    }

    fn show(&self, step: Step, queue: &VecDeque<Pos>) -> Step {
        let repeats = queue
            .iter()
            .filter(|&&cell| self.cells[cell] == Visit::QueuedAgain);
        step.waiting(queue.iter().copied())
            .listing("Queue, front to back", queue)
            .listing("To be taken again", repeats)
            .counter("again", self.taken_again)
    }
}

/// Turns the method's hooks into steps.
struct Narrator<'a> {
    story: SearchStory<'a>,
    visits: Visits,
    recorder: &'a mut Recorder,
}

impl Watcher<VecDeque<Pos>> for Narrator<'_> {
    type Stop = WantedStep;

    fn started(&mut self, cost: &Grid<Cost>, queue: &VecDeque<Pos>) -> Narrated {
        self.recorder
            .step(|| self.visits.show(self.story.start(Line::Start, cost), queue))
    }

    fn took(&mut self, cell: Pos, cost: &Grid<Cost>, queue: &VecDeque<Pos>) -> Narrated {
        let is_repeat = self.visits.cells[cell] == Visit::QueuedAgain;
        self.visits.cells[cell] = Visit::Taken;
        self.visits.taken_again += usize::from(is_repeat);
        self.story.taken += 1;
        self.recorder.step(|| {
            let known = cost[cell];
            let sentence = if is_repeat {
                format!("Take {cell} again: its cost fell to {known}, and its neighbours must hear of it.")
            } else {
                format!("Take {cell} from the front. Its cost {known} may still improve.")
            };
            let from_the_back = queue.iter().rev().copied();
            let step = self.story.take(Line::Take, sentence, cell, from_the_back, cost);
            self.visits.show(step, queue)
        })
    }

    fn improved(
        &mut self,
        from: Pos,
        to: Pos,
        cost: &Grid<Cost>,
        queue: &VecDeque<Pos>,
    ) -> Narrated {
        let (visit, then) = match self.visits.cells[to] {
            Visit::Never => (Visit::Queued, "It joins the back of the queue."),
            Visit::Taken => (
                Visit::QueuedAgain,
                "That is less than before, so it is queued again.",
            ),
            waiting => (
                waiting,
                "That is less than before; it is still in the queue.",
            ),
        };
        self.visits.cells[to] = visit;
        self.story.improved += 1;
        self.recorder.step(|| {
            let step = self.story.improve(Line::Push, from, to, then, cost);
            self.visits.show(step, queue)
        })
    }
}
