//! 0-1 BFS without its comparison, as a method: a cell keeps the cost with which it was first reached.
//! It is wrong wherever a cell's price depends on the side from which it is entered.

use super::{
    SearchWords,
    bfs::{TABLE_MEANING, silent, tell_search, whole_table, wrong_cell},
    story::{SearchStory, tiles},
    zero_one_bfs::{DequeWords, place_sentence, push_quiz},
};
use crate::{
    algorithms::{
        bfs::Container::Deque,
        search::{Event, QueueSearch, Waiting},
    },
    engine::{
        puzzle::SolvedLevel,
        teach::{
            Finding, Method, Narrated, Recorder, Soundness, Step, Structure, Table, pseudocode,
        },
    },
};

/// `counterexample` is a small board on which the best route needs a cost to be lowered.
pub const fn method<P: DequeWords>(counterexample: &'static [&'static [i32]]) -> Method {
    Method {
        soundness: Soundness::Tempting {
            flaw: "That route keeps the first way that it finds to each cell. A way that is found later can be cheaper.",
            would_play: |board, route| silent::<P>(board, Deque).route == route,
            wrong_cell: Some(|board| wrong_cell::<P>(board, Deque)),
            counterexample,
        },
        table: Some(Table {
            meaning: TABLE_MEANING,
            fill: |board| whole_table::<P>(board, Deque),
            order: Table::forwards,
        }),
        pseudocode: pseudocode::<P>(),
        narrated: Some(narrated::<P>),
        ..Method::new("first-cost", |board| silent::<P>(board, Deque))
    }
}

pseudocode! {
    for P: DequeWords;
    Price     => P::PRICE_LINE,
    Seed      => "deque = [start]",
    Start     => P::START_LINE,
    Take      => "while cell = deque.pop_front():",
    Check     => "  if cell is the exit: stop",
    Look      => "  for each next cell, in 4 directions:",
    NewCost   => P::NEW_COST_LINE,
    IsNew     => "    if next has no cost yet:",
    Keep      => "      cost[next] = new",
    PushFront => P::PUSH_FRONT_LINE,
    PushBack  => P::PUSH_BACK_LINE,
    TraceBack => "answer = cost[exit]; trace back",
}

fn narrated<P: SearchWords>(solved: &SolvedLevel, recorder: &mut Recorder) -> Narrated<Finding> {
    let story = SearchStory::<P>::new(solved.board(), "deque");
    tell_search(story, Deque, describe, Line::TraceBack.into(), recorder)
}

fn describe<P: SearchWords>(
    story: &SearchStory<P>,
    event: Event<P::Cost>,
    search: &QueueSearch<P>,
) -> Step {
    let cost = &search.cost;
    let waiting = search.queue.iter().copied();
    let step = match event {
        Event::Took(cell) => {
            let sentence = format!(
                "Take {cell} from the front. It costs {}. Neighbours that have a cost keep it.",
                cost[cell]
            );
            let quiz = story.cheapest_quiz(cell, waiting.clone(), cost);
            story.step(Line::Take, sentence, cost).at(cell).quiz(quiz)
        }
        Event::Lowered { from, to, .. } => {
            let is_free = cost[to] == cost[from];
            let line = if is_free {
                Line::PushFront
            } else {
                Line::PushBack
            };
            let quiz = push_quiz(from, to, cost[from].into(), is_free);
            let step = story.improve(line, from, to, place_sentence(is_free), cost);
            step.quiz_on_this_cell(Some(quiz))
        }
        Event::Ended(exit) => story.stop(Line::Check, exit, cost),
        // This search skips no entry.
        _ => story.start(Line::Start, cost),
    };
    let entries = waiting.clone().map(|cell| Waiting::new(cell, cost[cell]));
    let tiles = tiles(&step, entries, cost);
    step.waiting(waiting).structure(Structure::Deque(tiles))
}
