//! SPFA as a method. Its demo points out the work that is done twice.

use super::{
    SearchWords, dijkstra, entries, finding,
    story::{SearchStory, tiles},
};
use crate::{
    algorithms::{
        Silent,
        search::{Event, Prices, QueueSearch, Waiting},
        spfa,
    },
    engine::{
        puzzle::SolvedLevel,
        teach::{
            Entries, Finding, Method, Narrated, Quiz, Recorder, Step, Structure, Table, pseudocode,
        },
    },
    grid::{Board, Dir, Grid, Pos},
};

pub const fn method<P: SearchWords>() -> Method {
    Method {
        table: Some(Table {
            meaning: P::TABLE_MEANING,
            fill: whole_table::<P>,
            order: dijkstra::order_taken::<P>,
        }),
        pseudocode: pseudocode::<P>(),
        narrated: Some(narrated::<P>),
        ..Method::new("spfa", silent::<P>)
    }
}

pseudocode! {
    for P: SearchWords;
    Price     => P::PRICE_LINE,
    Unreached => "cost[every cell] = infinity",
    Start     => P::START_LINE,
    Seed      => "queue = [start]",
    Take      => "while cell = queue.pop_front():",
    Look      => "  for each next cell, in 4 directions:",
    NewCost   => P::NEW_COST_LINE,
    Compare   => "    if new < cost[next]:",
    Improve   => "      cost[next] = new",
    Unless    => "      if next is not in the queue:",
    Push      => "        queue.push_back(next)",
    TraceBack => "answer = cost[exit]; trace back",
}

fn silent<P: Prices>(board: &Board) -> Finding {
    let Ok(cost) = spfa::costs::<P, _>(board, &mut Silent);
    finding::<P>(board, &cost)
}

fn whole_table<P: Prices>(board: &Board) -> Entries {
    let Ok(cost) = spfa::costs::<P, _>(board, &mut Silent);
    entries::<P>(cost)
}

fn narrated<P: SearchWords>(solved: &SolvedLevel, recorder: &mut Recorder) -> Narrated<Finding> {
    let board = solved.board();
    let mut story = SearchStory::<P>::new(board, "queue");
    let mut visits = Visits {
        cells: Grid::filled(board.size(), Visit::Never),
        taken_again: 0,
    };
    let mut watcher = |event, search: &QueueSearch<P>| {
        story.count(event, recorder);
        let earlier = visits.note(event);
        recorder.step(|| visits.show(describe(&story, event, search, earlier), search))
    };
    let cost = spfa::costs::<P, _>(board, &mut watcher)?;
    story.trace_back(Line::TraceBack, &cost, recorder)
}

/// How far a cell has come through the queue.
#[derive(Clone, Copy, PartialEq)]
enum Visit {
    Never,
    Queued,
    Taken,
    QueuedAgain,
}

/// How far every cell has come.
struct Visits {
    cells: Grid<Visit>,
    taken_again: usize,
}

impl Visits {
    /// Moves an event's cell on, and tells how far it had come before.
    fn note<Cost>(&mut self, event: Event<Cost>) -> Visit {
        match event {
            Event::Took(cell) => {
                let earlier = self.cells[cell];
                self.cells[cell] = Visit::Taken;
                self.taken_again += usize::from(earlier == Visit::QueuedAgain);
                earlier
            }
            Event::Lowered { to, .. } => {
                let earlier = self.cells[to];
                self.cells[to] = match earlier {
                    Visit::Never => Visit::Queued,
                    Visit::Taken => Visit::QueuedAgain,
                    waiting => waiting,
                };
                earlier
            }
            _ => Visit::Never,
        }
    }

    fn show<P: Prices>(&self, step: Step, search: &QueueSearch<P>) -> Step {
        let waiting = search.queue.iter().copied();
        let entries = waiting
            .clone()
            .map(|cell| Waiting::new(cell, search.cost[cell]));
        let mut tiles = tiles(&step, entries, &search.cost);
        for tile in &mut tiles {
            tile.is_repeat = self.cells[tile.cell] == Visit::QueuedAgain;
        }
        step.waiting(waiting)
            .structure(Structure::Queue(tiles))
            .counter("again", self.taken_again)
    }
}

/// `earlier` is how far the event's cell had come before it.
fn describe<P: SearchWords>(
    story: &SearchStory<P>,
    event: Event<P::Cost>,
    search: &QueueSearch<P>,
    earlier: Visit,
) -> Step {
    match event {
        Event::Took(cell) => take(story, cell, search, earlier == Visit::QueuedAgain),
        Event::Lowered { from, to, .. } => {
            let (line, then) = match earlier {
                Visit::Never => (Line::Push, "It joins the back of the queue."),
                Visit::Taken => (
                    Line::Push,
                    "That is less than before, so it is queued again.",
                ),
                Visit::Queued | Visit::QueuedAgain => (
                    Line::Improve,
                    "That is less than before; it is still in the queue.",
                ),
            };
            story.improve(line, from, to, then, &search.cost)
        }
        // This search skips no entry, and does not end early.
        _ => story.start(Line::Seed, &search.cost),
    }
}

fn take<P: SearchWords>(
    story: &SearchStory<P>,
    cell: Pos,
    search: &QueueSearch<P>,
    is_repeat: bool,
) -> Step {
    let known = search.cost[cell];
    if cell == story.board.last() {
        let sentence = format!(
            "Take the exit, at cost {known}. This queue is not in order of cost, so the search goes on until no cell waits."
        );
        return story.step(Line::Take, sentence, &search.cost).at(cell);
    }
    let may_improve = may_improve(story.board, cell, search);
    let sentence = if is_repeat {
        format!("Take {cell} again: its cost fell to {known}, and its neighbours must hear of it.")
    } else if may_improve {
        format!(
            "Take {cell} from the front. A cheaper cell still waits, so its cost {known} may not be final."
        )
    } else {
        format!(
            "Take {cell} from the front. No waiting cell can offer it less than {known}, so that cost is final."
        )
    };
    let question = format!(
        "{cell} is taken next, with cost {known}. Does a cell wait that is cheap enough to offer it less?"
    );
    let quiz = (!is_repeat).then(|| Quiz::yes_no(question, may_improve));
    let step = story.step(Line::Take, sentence, &search.cost);
    step.at(cell).quiz_on_this_cell(quiz)
}

/// Whether a cell's cost could still fall. Every improvement starts from a cell that waits, and ends
/// with a step from a neighbour.
fn may_improve<P: Prices>(board: &Board, cell: Pos, search: &QueueSearch<P>) -> bool {
    let waiting_costs = search.queue.iter().map(|&other| search.cost[other]);
    let Some(cheapest) = waiting_costs.min() else {
        return false;
    };
    let mut neighbours = board.neighbours(cell, Dir::ALL);
    neighbours.any(|from| P::after_step(board, cheapest, from, cell) < search.cost[cell])
}
