//! Boards of long winding streams, which the eye can follow.

use super::{
    Arrows,
    habits::{riding_to_the_end, turning_towards_the_exit},
    ideas::IDEAS,
    rules::{Turns, arrow, downstream, pointing},
};
use crate::{
    algorithms::{
        Silent,
        bfs::{self, Container},
        lean_search, right_down_dp,
        search::Until,
    },
    engine::{
        generate::{Designer, Distance, Hop, Hopper, Idea, Random, Tier},
        puzzle::Terms,
    },
    grid::{Board, Dir, Grid, Pos, Size},
};

// The shape of the streams.
const LEAST_STREAM_CELLS: usize = 5;
const STREAM_LENGTH_CHOICES: usize = 10;
const PERCENT_GOING_STRAIGHT: usize = 60;
/// The most arrows that one tweak draws.
const LONGEST_TWEAK: usize = 4;

// The weights of what makes a board look like noise.
const PENALTY_PER_HEAD_ON_PAIR: f64 = 0.5;
const PENALTY_PER_EXTRA_SOURCE: f64 = 0.2;
const LEAST_CELLS_PER_SOURCE: usize = 5;

/// What a tier asks of a board. At every tier, riding each stream to its end fails.
struct Demands {
    least_answer: Turns,
    defeats_tempting_methods: bool,
    /// Hops of up to this many turns must fail.
    hop_sight: Turns,
    needs_a_turn_away: bool,
}

fn demands(tier: Tier) -> Demands {
    Demands {
        least_answer: tier as Turns + 1,
        defeats_tempting_methods: tier >= Tier::Medium,
        hop_sight: tier as Turns,
        needs_a_turn_away: tier >= Tier::Hard,
    }
}

impl Designer for Arrows {
    fn obstacle(&self, size: Size, tier: Tier) -> Option<String> {
        let steps = size.last().depth();
        if size.rows.min(size.cols) == 1 {
            Some("a single row or column leaves nothing to choose".into())
        } else if tier > Tier::Easy && steps <= demands(tier).least_answer as usize {
            Some(format!(
                "a straight route has only {steps} steps, so it is never bad enough"
            ))
        } else {
            None
        }
    }

    fn ideas(&self) -> &'static [Idea] {
        IDEAS
    }

    fn sketch(&self, size: Size, _: Terms, random: &mut Random) -> Board {
        let mut arrows = Grid::filled(size, None);
        let mut sources = vec![Pos::START];
        sources.extend((0..size.cells()).map(|_| random.pos(size)));
        for source in sources.into_iter().chain(size.positions()) {
            if arrows[source].is_none() {
                draw_stream(&mut arrows, source, random);
            }
        }
        Grid::from_fn(size, |pos| pointing(arrows[pos].unwrap_or(Dir::Right)))
    }

    fn tweak(&self, board: &mut Board, mut at: Pos, random: &mut Random) {
        let mut dir = random.pick(Dir::ALL);
        for _ in 0..=random.below(LONGEST_TWEAK) {
            board[at] = pointing(dir);
            let Some(next) = board.size().step(at, dir) else {
                return;
            };
            at = next;
            dir = bend(dir, random);
        }
        if arrow(board[at]) == dir.opposite() {
            board[at] = pointing(dir);
        }
    }

    fn shortfall(&self, board: &Board, _: Terms, tier: Tier) -> f64 {
        let demands = demands(tier);
        let best = lean_search::answer::<Self>(board);
        let mut faults = 2 * demands.least_answer.saturating_sub(best);
        let mut defeat = |habit: Turns| faults += Turns::from(habit == best);
        defeat(riding_to_the_end(board));
        if demands.defeats_tempting_methods {
            defeat(right_down_dp::answer::<Self>(board));
            let Ok(ways) =
                bfs::first_ways::<Self, _>(board, Container::Deque, Until::Answer, &mut Silent);
            defeat(ways.cost[board.last()]);
        }
        if demands.needs_a_turn_away {
            defeat(turning_towards_the_exit(board));
        }
        (faults + hops_that_succeed(board, demands.hop_sight)).into()
    }

    fn looks_penalty(&self, board: &Board, _: Terms) -> f64 {
        let mut is_fed = Grid::filled(board.size(), false);
        let mut head_on = 0;
        for from in board.positions().filter(|&from| from != board.last()) {
            if let Some(to) = downstream(board, from) {
                is_fed[to] = true;
                head_on += usize::from(
                    from < to && to != board.last() && downstream(board, to) == Some(from),
                );
            }
        }
        let sources = is_fed.cells().iter().filter(|&&is_fed| !is_fed).count();
        let extra_sources =
            sources.saturating_sub(board.size().cells() / LEAST_CELLS_PER_SOURCE + 1);
        head_on as f64 * PENALTY_PER_HEAD_ON_PAIR + extra_sources as f64 * PENALTY_PER_EXTRA_SOURCE
    }
}

fn hops_that_succeed(board: &Board, sight: Turns) -> Turns {
    if sight == 0 {
        return 0;
    }
    let mut forwards = Hopper::<Arrows>::new(board, Pos::START, board.last());
    let mut backwards = Hopper::<crate::engine::puzzle::walk::Backwards<Arrows>>::new(
        board,
        board.last(),
        Pos::START,
    );
    let mut count = 0;
    for turns in 1..=sight {
        count += Turns::from(forwards.succeeds(Hop::Nearest(turns, Distance::Steps)));
        count += Turns::from(backwards.succeeds(Hop::Nearest(turns, Distance::Steps)));
    }
    count
}

/// Mostly straight on, and never back.
fn bend(dir: Dir, random: &mut Random) -> Dir {
    let other = random.pick(Dir::ALL);
    if random.percent(PERCENT_GOING_STRAIGHT) || other == dir.opposite() {
        dir
    } else {
        other
    }
}

/// Draws arrows through empty cells. The last one points into another stream or off the board.
fn draw_stream(arrows: &mut Grid<Option<Dir>>, source: Pos, random: &mut Random) {
    let size = arrows.size();
    let mut at = source;
    let mut dir = random.pick(Dir::ALL);
    for _ in 0..LEAST_STREAM_CELLS + random.below(STREAM_LENGTH_CHOICES) {
        let is_open = |dir: &Dir| size.step(at, *dir).is_some_and(|to| arrows[to].is_none());
        let open: Vec<_> = Dir::ALL.iter().copied().filter(is_open).collect();
        if open.is_empty() {
            break;
        }
        if !is_open(&dir) || !random.percent(PERCENT_GOING_STRAIGHT) {
            dir = random.pick(&open);
        }
        arrows[at] = Some(dir);
        at = size.step(at, dir).unwrap_or(at);
    }
    let is_head_on = |dir: Dir| {
        size.step(at, dir)
            .is_some_and(|to| arrows[to] == Some(dir.opposite()))
    };
    let ways_on: Vec<_> = Dir::ALL
        .iter()
        .copied()
        .filter(|&dir| !is_head_on(dir))
        .collect();
    arrows[at] = Some(if ways_on.is_empty() {
        dir
    } else {
        random.pick(&ways_on)
    });
}
