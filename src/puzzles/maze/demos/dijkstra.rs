use super::search::{SearchStory, tiles};
use crate::{
    algorithms::Silent,
    engine::{
        puzzle::SolvedLevel,
        teach::{
            Entries, Finding, Method, Narrated, Recorder, Soundness, Step, Structure, Table,
            WantedStep, pseudocode,
        },
    },
    format::words::count,
    grid::{Board, Grid, Pos},
    puzzles::maze::{
        methods::{
            Watcher, cheapest_route,
            dijkstra::{self, Entry},
            heap::Heap,
        },
        rules::Cost,
    },
};

pub const METHOD: Method = Method {
    name: "dijkstra",
    soundness: Soundness::Exact,
    pseudocode: PSEUDOCODE,
    lesson: include_str!("../../../../assets/lessons/maze-dijkstra.txt"),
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
    Seed      => "heap.push(start, at cost[start])",
    Take      => "while cell = heap.pop_cheapest():",
    Look      => "  for each next cell, in 4 directions:",
    Sum       => "    new = cost[cell] + toll[next]",
    Compare   => "    if new < cost[next]:",
    Improve   => "      cost[next] = new",
    Push      => "      heap.push(next, at cost new)",
    TraceBack => "answer = cost[exit]; trace back",
}

fn silent(board: &Board) -> Finding {
    let Ok(cost) = dijkstra::costs(board, &mut Silent);
    cheapest_route::finding(board, &cost)
}

fn entries(board: &Board) -> Entries {
    let Ok(cost) = dijkstra::costs(board, &mut Silent);
    Entries::new(cost, crate::engine::teach::Entry::number)
}

fn narrated(solved: &SolvedLevel, recorder: &mut Recorder) -> Narrated<Finding> {
    recorder.phase("search");
    let mut narrator = Narrator {
        story: SearchStory::new(solved.board(), "heap"),
        comparisons_charged: 0,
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
    comparisons_charged: usize,
    recorder: &'a mut Recorder,
}

impl Narrator<'_> {
    /// Charges for the comparisons of the latest push or pop, and tells how many they were.
    fn charge_comparisons(&mut self, heap: &Heap<Entry>) -> usize {
        let comparisons = heap.comparisons() - self.comparisons_charged;
        self.comparisons_charged = heap.comparisons();
        self.recorder.charge(comparisons);
        comparisons
    }
}

impl Watcher<Heap<Entry>> for Narrator<'_> {
    type Stop = WantedStep;

    fn started(&mut self, cost: &Grid<Cost>, heap: &Heap<Entry>) -> Narrated {
        self.recorder
            .step(|| with_heap(self.story.start(Line::Seed, cost), cost, heap))
    }

    fn took(&mut self, cell: Pos, cost: &Grid<Cost>, heap: &Heap<Entry>) -> Narrated {
        self.story.count_take(cell, self.recorder);
        let comparisons = self.charge_comparisons(heap);
        self.recorder.step(|| {
            let mut sentence = format!(
                "Take {cell} from the top. Nothing in the heap is cheaper, so its cost {} is final.",
                cost[cell]
            );
            if comparisons > 0 {
                let comparisons = count(comparisons, "comparison");
                sentence += &format!(" Mending the heap takes {comparisons}.");
            }
            let quiz = self.story.cheapest_quiz(cell, cells(heap), cost);
            let step = self.story.take(Line::Take, sentence, cell, cost);
            with_heap(step.quiz(quiz), cost, heap)
        })
    }

    fn improved(&mut self, from: Pos, to: Pos, cost: &Grid<Cost>, heap: &Heap<Entry>) -> Narrated {
        self.story.count_improvement(self.recorder);
        let comparisons = self.charge_comparisons(heap);
        self.recorder.step(|| {
            let then = match comparisons {
                0 => "It is alone in the heap.".to_owned(),
                _ => format!(
                    "It finds its place in {}.",
                    count(comparisons, "comparison")
                ),
            };
            let step = self.story.improve(Line::Push, from, to, &then, cost);
            with_heap(step, cost, heap)
        })
    }
}

fn cells(heap: &Heap<Entry>) -> impl Iterator<Item = Pos> {
    heap.entries().iter().map(|entry| entry.cell)
}

fn with_heap(step: Step, cost: &Grid<Cost>, heap: &Heap<Entry>) -> Step {
    let tiles = tiles(&step, cells(heap), cost);
    step.waiting(cells(heap)).structure(Structure::Heap(tiles))
}
