//! 0-1 BFS as a method, for a puzzle whose steps cost 0 or 1.

use std::convert::Infallible;

use super::{
    SearchWords, check_line, entries, finding,
    story::{SearchStory, tiles},
};
use crate::{
    algorithms::{
        Silent,
        search::{Event, Prices, Until, Waiting},
        zero_one_bfs::{self, DequeSearch},
    },
    engine::{
        puzzle::SolvedLevel,
        teach::{
            Entries, Finding, Method, Narrated, Quiz, Recorder, Step, Structure, Table, pseudocode,
        },
    },
    grid::{Board, Pos},
};

/// The two lines of pseudocode, indented by 6, that say which steps are free.
pub trait DequeWords: SearchWords {
    const PUSH_FRONT_LINE: &str;
    const PUSH_BACK_LINE: &str;
}

pub const fn method<P: DequeWords>() -> Method {
    Method {
        table: Some(Table {
            meaning: P::TABLE_MEANING,
            fill: whole_table::<P>,
            order: order_taken::<P>,
        }),
        pseudocode: pseudocode::<P>(),
        narrated: Some(narrated::<P>),
        ..Method::new("zero-one-bfs", silent::<P>)
    }
}

pseudocode! {
    for P: DequeWords;
    Price     => P::PRICE_LINE,
    Seed      => "deque = [start]; every cost = infinity",
    Start     => P::START_LINE,
    Take      => "while cell = deque.pop_front():",
    Check     => check_line::<P>(),
    Look      => "  for each next cell, in 4 directions:",
    NewCost   => P::NEW_COST_LINE,
    Compare   => "    if new < cost[next]:",
    Improve   => "      cost[next] = new",
    PushFront => P::PUSH_FRONT_LINE,
    PushBack  => P::PUSH_BACK_LINE,
    TraceBack => "answer = cost[exit]; trace back",
}

fn silent<P: Prices>(board: &Board) -> Finding {
    let Ok(cost) = zero_one_bfs::costs::<P, _>(board, Until::AllRoutes, &mut Silent);
    finding::<P>(board, &cost)
}

fn whole_table<P: Prices>(board: &Board) -> Entries {
    let Ok(cost) = zero_one_bfs::costs::<P, _>(board, Until::WholeTable, &mut Silent);
    entries::<P>(cost)
}

/// The cells as they leave the deque, cheapest first.
fn order_taken<P: Prices>(board: &Board) -> Vec<Pos> {
    let mut order = Vec::new();
    let Ok(_) = zero_one_bfs::costs::<P, _>(board, Until::WholeTable, &mut |event, _: &_| {
        if let Event::Took(cell) = event {
            order.push(cell);
        }
        Ok::<_, Infallible>(())
    });
    order
}

fn narrated<P: SearchWords>(solved: &SolvedLevel, recorder: &mut Recorder) -> Narrated<Finding> {
    let board = solved.board();
    let mut story = SearchStory::<P>::new(board, "deque");
    let mut watcher = |event, search: &DequeSearch<P>| {
        story.count(event, recorder);
        recorder.step(|| describe(&story, event, search))
    };
    let cost = zero_one_bfs::costs::<P, _>(board, Until::Answer, &mut watcher)?;
    let traced = story.trace_back(Line::TraceBack, &cost, recorder)?;
    story.shorten(Line::TraceBack, &cost, traced, silent::<P>(board), recorder)
}

fn describe<P: SearchWords>(
    story: &SearchStory<P>,
    event: Event<P::Cost>,
    search: &DequeSearch<P>,
) -> Step {
    let cost = &search.cost;
    let waiting = search.queue.iter().map(Waiting::cell);
    let step = match event {
        Event::Started => story.start(Line::Start, cost),
        Event::Skipped(entry) => story.skip(Line::Check, entry, cost),
        Event::Ended(exit) => story.end(Line::Check, exit, cost),
        Event::Took(cell) => {
            let sentence = format!(
                "Take {cell} from the front. Nothing in the deque is cheaper, so its cost {} is final.",
                cost[cell]
            );
            let quiz = story.cheapest_quiz(cell, waiting.clone(), cost);
            story.step(Line::Take, sentence, cost).at(cell).quiz(quiz)
        }
        Event::Lowered { from, to, before } => {
            let is_free = cost[to] == cost[from];
            let line = if is_free {
                Line::PushFront
            } else {
                Line::PushBack
            };
            let then = SearchStory::<P>::old_entry(before) + place_sentence(is_free);
            let quiz = push_quiz(from, to, cost[from].into(), is_free);
            story
                .improve(line, from, to, &then, cost)
                .quiz_on_this_cell(Some(quiz))
        }
    };
    let tiles = tiles(&step, search.queue.iter().copied(), cost);
    step.waiting(waiting).structure(Structure::Deque(tiles))
}

/// Which end of the deque a cell joins, and why.
pub(super) fn place_sentence(is_free: bool) -> &'static str {
    if is_free {
        "It is just as cheap, so it goes to the front."
    } else {
        "It is dearer, so it waits at the back."
    }
}

pub(super) fn push_quiz(from: Pos, to: Pos, so_far: u64, is_free: bool) -> Quiz {
    let dearer = so_far + 1;
    let choices = [
        format!("{so_far}, at the front"),
        format!("{so_far}, at the back"),
        format!("{dearer}, at the front"),
        format!("{dearer}, at the back"),
    ];
    let right = if is_free { 0 } else { 3 };
    let question =
        format!("Coming from {from}, what does {to} cost, and where does it join the deque?");
    Quiz::among(question, &choices, right)
}
