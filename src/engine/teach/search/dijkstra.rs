//! Dijkstra's search as a method.

use std::convert::Infallible;

use super::{
    SearchWords, check_line, entries, finding,
    story::{SearchStory, tiles},
};
use crate::{
    algorithms::{
        Silent,
        dijkstra::{self, HeapSearch},
        search::{Event, Prices, Until, Waiting},
    },
    engine::{
        puzzle::SolvedLevel,
        teach::{
            CodeLine, Entries, Finding, Method, Narrated, Recorder, Step, Structure, Table,
            pseudocode,
        },
    },
    format::words::count,
    grid::{Board, Grid, Pos},
};

pub const fn method<P: SearchWords>() -> Method {
    Method {
        table: Some(Table {
            meaning: P::TABLE_MEANING,
            fill: whole_table::<P>,
            order: order_taken::<P>,
        }),
        pseudocode: pseudocode::<P>(),
        narrated: Some(narrated::<P>),
        ..Method::new("dijkstra", silent::<P>)
    }
}

pseudocode! {
    for P: SearchWords;
    Price     => P::PRICE_LINE,
    Unreached => "cost[every cell] = infinity",
    Start     => P::START_LINE,
    Seed      => "heap.push(start, at cost[start])",
    Take      => "while cell = heap.pop_cheapest():",
    Check     => check_line::<P>(),
    Look      => "  for each next cell, in 4 directions:",
    NewCost   => P::NEW_COST_LINE,
    Compare   => "    if new < cost[next]:",
    Improve   => "      cost[next] = new",
    Push      => "      heap.push(next, at cost new)",
    TraceBack => P::ANSWER_LINE,
}

/// The line on which the answer is read off.
pub const ANSWER_LINE: CodeLine = CodeLine(Line::TraceBack as usize);

fn silent<P: Prices>(board: &Board) -> Finding {
    let Ok(cost) = dijkstra::costs::<P, _>(board, Until::AllRoutes, &mut Silent);
    finding::<P>(board, &cost)
}

fn whole_table<P: Prices>(board: &Board) -> Entries {
    let Ok(cost) = dijkstra::costs::<P, _>(board, Until::WholeTable, &mut Silent);
    entries::<P>(cost)
}

/// The cells as they leave the heap, cheapest first.
pub(super) fn order_taken<P: Prices>(board: &Board) -> Vec<Pos> {
    let mut order = Vec::new();
    let Ok(_) = dijkstra::costs::<P, _>(board, Until::WholeTable, &mut |event, _: &_| {
        if let Event::Took(cell) = event {
            order.push(cell);
        }
        Ok::<_, Infallible>(())
    });
    order
}

fn narrated<P: SearchWords>(solved: &SolvedLevel, recorder: &mut Recorder) -> Narrated<Finding> {
    let board = solved.board();
    let mut story = SearchStory::<P>::new(board, "heap");
    let cost = tell_search(&mut story, recorder)?;
    let traced = story.trace_back(Line::TraceBack, &cost, recorder)?;
    story.shorten(Line::TraceBack, &cost, traced, silent::<P>(board), recorder)
}

/// Tells the steps until the exit is taken, and gives the table.
pub fn tell_search<P: SearchWords>(
    story: &mut SearchStory<P>,
    recorder: &mut Recorder,
) -> Narrated<Grid<P::Cost>> {
    let board = story.board;
    let mut comparisons_charged = 0;
    let mut watcher = |event, search: &HeapSearch<P>| {
        let comparisons = search.queue.comparisons() - comparisons_charged;
        comparisons_charged += comparisons;
        story.count(event, recorder);
        recorder.charge(comparisons);
        recorder.step(|| describe(story, event, search, comparisons))
    };
    dijkstra::costs::<P, _>(board, Until::Answer, &mut watcher)
}

/// `comparisons` are those of the push or the pop in this event.
fn describe<P: SearchWords>(
    story: &SearchStory<P>,
    event: Event<P::Cost>,
    search: &HeapSearch<P>,
    comparisons: usize,
) -> Step {
    let cost = &search.cost;
    let entries = search.queue.entries();
    let waiting = entries.iter().map(Waiting::cell);
    let effort = count(comparisons, "comparison");
    let step = match event {
        Event::Started => story.start(Line::Seed, cost),
        Event::Skipped(entry) => story.skip(Line::Check, entry, cost),
        Event::Ended(exit) => story.end(Line::Check, exit, cost),
        Event::Took(cell) => {
            let mut sentence = format!(
                "Take {cell} from the top. Nothing in the heap is cheaper, so its cost {} is final.",
                cost[cell]
            );
            if comparisons > 0 {
                sentence += &format!(" Mending the heap takes {effort}.");
            }
            let quiz = story.cheapest_quiz(cell, waiting.clone(), cost);
            story.step(Line::Take, sentence, cost).at(cell).quiz(quiz)
        }
        Event::Lowered { from, to, before } => {
            let mut then = SearchStory::<P>::old_entry(before);
            if comparisons == 0 {
                then += "It is alone in the heap.";
            } else {
                then += &format!("It finds its place in {effort}.");
            }
            story.improve(Line::Push, from, to, &then, cost)
        }
    };
    let tiles = tiles(&step, entries.iter().copied(), cost);
    step.waiting(waiting).structure(Structure::Heap(tiles))
}
