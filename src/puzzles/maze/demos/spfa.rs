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
    grid::{Board, Grid, Pos, Size},
    puzzles::maze::{
        methods::{Watcher, cheapest_route, spfa},
        rules::{Cost, toll},
    },
};

pub const METHOD: Method = Method {
    name: "spfa",
    soundness: Soundness::Exact,
    pseudocode: PSEUDOCODE,
    lesson: include_str!("../../../../assets/lessons/maze-spfa.txt"),
    table: Some(Table {
        meaning: super::TABLE.meaning,
        fill: entries,
        order: super::TABLE.order,
    }),
    silent,
    narrated,
};

pseudocode! {
    Toll      => "toll = 1 on a black cell, 0 on white",
    Unreached => "cost[every cell] = infinity",
    Start     => "cost[start] = toll[start]",
    Seed      => "queue = [start]",
    Take      => "while cell = queue.pop_front():",
    Look      => "  for each next cell, in 4 directions:",
    Sum       => "    new = cost[cell] + toll[next]",
    Compare   => "    if new < cost[next]:",
    Improve   => "      cost[next] = new",
    Unless    => "      if next is not in the queue:",
    Push      => "        queue.push_back(next)",
    TraceBack => "answer = cost[exit]; trace back",
}

fn silent(board: &Board) -> Finding {
    let Ok(cost) = spfa::costs(board, &mut Silent);
    cheapest_route::finding(board, &cost)
}

fn entries(board: &Board) -> Entries {
    let Ok(cost) = spfa::costs(board, &mut Silent);
    Entries::new(cost, Entry::number)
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

    fn show(&self, step: Step, cost: &Grid<Cost>, queue: &VecDeque<Pos>) -> Step {
        let mut tiles = tiles(&step, queue.iter().copied(), cost);
        for tile in &mut tiles {
            tile.is_repeat = self.cells[tile.cell] == Visit::QueuedAgain;
        }
        step.waiting(queue.iter().copied())
            .structure(Structure::Queue(tiles))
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
        self.recorder.step(|| {
            self.visits
                .show(self.story.start(Line::Seed, cost), cost, queue)
        })
    }

    fn took(&mut self, cell: Pos, cost: &Grid<Cost>, queue: &VecDeque<Pos>) -> Narrated {
        let is_repeat = self.visits.cells[cell] == Visit::QueuedAgain;
        self.visits.cells[cell] = Visit::Taken;
        self.visits.taken_again += usize::from(is_repeat);
        self.story.count_take(cell, self.recorder);
        self.recorder.step(|| {
            let known = cost[cell];
            // Every improvement starts from a cell that waits.
            let toll = toll(self.story.board, cell);
            let may_improve = queue.iter().any(|&other| cost[other] + toll < known);
            let sentence = if is_repeat {
                format!("Take {cell} again: its cost fell to {known}, and its neighbours must hear of it.")
            } else if may_improve {
                format!("Take {cell} from the front. A cheaper cell still waits, so its cost {known} may not be final.")
            } else {
                format!("Take {cell} from the front. No waiting cell can offer it less than {known}, so that cost is final.")
            };
            let question = format!("{cell} is taken next, with cost {known}. Does a cell wait that is cheap enough to offer it less?");
            let quiz = (!is_repeat).then(|| Quiz::yes_no(question, may_improve));
            let step = self.story.take(Line::Take, sentence, cell, cost);
            self.visits.show(step.quiz_on_this_cell(quiz), cost, queue)
        })
    }

    fn improved(
        &mut self,
        from: Pos,
        to: Pos,
        cost: &Grid<Cost>,
        queue: &VecDeque<Pos>,
    ) -> Narrated {
        let line = match self.visits.cells[to] {
            Visit::Never | Visit::Taken => Line::Push,
            Visit::Queued | Visit::QueuedAgain => Line::Improve,
        };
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
        self.story.count_improvement(self.recorder);
        self.recorder.step(|| {
            let step = self.story.improve(line, from, to, then, cost);
            self.visits.show(step, cost, queue)
        })
    }
}
