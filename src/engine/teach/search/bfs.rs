//! Plain BFS as a method. It is wrong wherever prices differ, so a puzzle adds its `soundness`.

use super::{
    SearchWords, entries, finding, number,
    story::{SearchStory, tiles},
};
use crate::{
    algorithms::{
        Silent,
        bfs::{self, Container, FirstWays},
        dijkstra,
        search::{Event, Prices, QueueSearch, Until, Waiting},
    },
    engine::{
        puzzle::{Answer, SolvedLevel},
        teach::{
            CodeLine, Entries, Finding, Method, Narrated, Quiz, Recorder, Step, Structure, Table,
            WrongCell, pseudocode,
        },
    },
    grid::Board,
};

pub(super) const TABLE_MEANING: &str = "the cost with which each cell is first reached";

pub const fn method<P: SearchWords>() -> Method {
    Method {
        table: Some(Table {
            meaning: TABLE_MEANING,
            fill: |board| whole_table::<P>(board, Container::Queue),
            order: Table::forwards,
        }),
        pseudocode: pseudocode::<P>(),
        narrated: Some(narrated::<P>),
        ..Method::new("bfs", |board| silent::<P>(board, Container::Queue))
    }
}

pseudocode! {
    for P: SearchWords;
    Price     => P::PRICE_LINE,
    Start     => P::START_LINE,
    Seed      => "queue = [start]",
    Take      => "while cell = queue.pop_front():",
    Check     => "  if cell is the exit: stop",
    Look      => "  for each next cell, in 4 directions:",
    NewCost   => P::NEW_COST_LINE,
    IsNew     => "    if next has no cost yet:",
    Keep      => "      cost[next] = new",
    Push      => "      queue.push_back(next)",
    TraceBack => "answer = cost[exit]; trace back",
}

pub(super) fn silent<P: Prices>(board: &Board, container: Container) -> Finding {
    let Ok(ways) = bfs::first_ways::<P, _>(board, container, Until::Answer, &mut Silent);
    first_way_out::<P>(&ways)
}

fn first_way_out<P: Prices>(ways: &FirstWays<P::Cost>) -> Finding {
    Finding {
        answer: Answer::Number(number(ways.cost[ways.cost.last()])),
        route: ways.route(),
    }
}

pub(super) fn whole_table<P: Prices>(board: &Board, container: Container) -> Entries {
    let Ok(ways) = bfs::first_ways::<P, _>(board, container, Until::WholeTable, &mut Silent);
    entries::<P>(ways.cost)
}

/// The first cell of the best route that keeps too high a cost. The cell before it is right, but was
/// taken too late.
pub fn wrong_cell<P: Prices>(board: &Board, container: Container) -> Option<WrongCell> {
    let Ok(ways) = bfs::first_ways::<P, _>(board, container, Until::Answer, &mut Silent);
    let Ok(least) = dijkstra::costs::<P, _>(board, Until::AllRoutes, &mut Silent);
    if ways.cost[board.last()] == least[board.last()] {
        return None;
    }
    let route = finding::<P>(board, &least).route;
    let index = route
        .iter()
        .position(|&cell| ways.cost[cell] > least[cell])?;
    let cell = route[index];
    let why = format!(
        "It keeps the {} that came first, from {}. The way from {} costs {}, but comes too late.",
        ways.cost[cell],
        ways.came_from(cell)?,
        route[index - 1],
        least[cell]
    );
    Some(WrongCell { cell, why })
}

fn narrated<P: SearchWords>(solved: &SolvedLevel, recorder: &mut Recorder) -> Narrated<Finding> {
    let story = SearchStory::<P>::new(solved.board(), "queue");
    let trace_line = Line::TraceBack.into();
    tell_search(story, Container::Queue, describe, trace_line, recorder)
}

/// Tells each event as `describe` words it, and then traces the way by which the exit was first reached.
pub(super) fn tell_search<P: SearchWords>(
    mut story: SearchStory<P>,
    container: Container,
    describe: impl Fn(&SearchStory<P>, Event<P::Cost>, &QueueSearch<P>) -> Step,
    trace_line: CodeLine,
    recorder: &mut Recorder,
) -> Narrated<Finding> {
    let board = story.board;
    let mut watcher = |event, search: &QueueSearch<P>| {
        story.count(event, recorder);
        recorder.step(|| describe(&story, event, search))
    };
    let ways = bfs::first_ways::<P, _>(board, container, Until::Answer, &mut watcher)?;
    let finding = first_way_out::<P>(&ways);
    story.trace(
        trace_line,
        &ways.cost,
        &finding.route,
        Step::tried,
        recorder,
    )?;
    Ok(finding)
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
                "Take {cell} from the front, since it has waited longest. It costs {}.",
                cost[cell]
            );
            let question = "Which of these waiting cells leaves the queue first?";
            let quiz = Quiz::new(question, cell, waiting.clone());
            story.step(Line::Take, sentence, cost).at(cell).quiz(quiz)
        }
        Event::Lowered { from, to, .. } => {
            let then = "It keeps that cost, and joins the back of the queue.";
            story.improve(Line::Push, from, to, then, cost)
        }
        Event::Ended(exit) => story.stop(Line::Check, exit, cost),
        // This search skips no entry.
        _ => story.start(Line::Seed, cost),
    };
    let entries = waiting.clone().map(|cell| Waiting::new(cell, cost[cell]));
    let tiles = tiles(&step, entries, cost);
    step.waiting(waiting).structure(Structure::Queue(tiles))
}
