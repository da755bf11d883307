//! Draws arrows as long winding streams, which the eye can follow.

use super::rules::{downstream, pointing};
use crate::{
    engine::generate::{Random, wander},
    grid::{Board, Dir, Grid, Pos},
};

const LEAST_STREAM_CELLS: usize = 5;
const STREAM_LENGTH_CHOICES: usize = 10;
const MOST_ARROWS_REDRAWN: usize = 4;

/// Draws streams through all the empty cells, starting with those from `first_sources`.
pub fn fill(mut arrows: Grid<Option<Dir>>, first_sources: &[Pos], random: &mut Random) -> Board {
    let size = arrows.size();
    let mut sources = first_sources.to_vec();
    sources.extend((0..size.cells()).map(|_| random.pos(size)));
    for source in sources.into_iter().chain(size.positions()) {
        if arrows[source].is_none() {
            draw_stream(&mut arrows, source, random);
        }
    }
    Grid::from_fn(size, |cell| pointing(arrows[cell].unwrap_or(Dir::Right)))
}

/// Draws a few arrows in a row.
pub fn redraw(board: &mut Board, mut at: Pos, random: &mut Random) {
    let size = board.size();
    let mut dir = random.pick(Dir::ALL);
    for _ in 0..=random.below(MOST_ARROWS_REDRAWN) {
        // Two arrows that point at each other look like noise.
        let is_open = |next: Pos| downstream(board, next) != Some(at);
        let leaves_the_board = size.step(at, dir).is_none();
        let next = if leaves_the_board {
            None
        } else {
            wander(size, at, &mut dir, is_open, random)
        };
        board[at] = pointing(dir);
        match next {
            Some(next) => at = next,
            None => return,
        }
    }
}

/// Points one arrow at a neighbour that is allowed, or else off the board, if it can.
pub fn bend(board: &mut Board, at: Pos, is_allowed: impl Fn(Pos) -> bool, random: &mut Random) {
    let size = board.size();
    let mut dir = random.pick(Dir::ALL);
    let is_open = |next: Pos| is_allowed(next) && downstream(board, next) != Some(at);
    let onwards = wander(size, at, &mut dir, is_open, random).map(|_| dir);
    let off_the_board = Dir::ALL
        .iter()
        .copied()
        .find(|&dir| size.step(at, dir).is_none());
    if let Some(dir) = onwards.or(off_the_board) {
        board[at] = pointing(dir);
    }
}

/// Draws arrows through empty cells. The last one points into another stream or off the board.
fn draw_stream(arrows: &mut Grid<Option<Dir>>, source: Pos, random: &mut Random) {
    let size = arrows.size();
    let mut at = source;
    let mut dir = random.pick(Dir::ALL);
    for _ in 0..LEAST_STREAM_CELLS + random.below(STREAM_LENGTH_CHOICES) {
        let Some(next) = wander(size, at, &mut dir, |next| arrows[next].is_none(), random) else {
            break;
        };
        arrows[at] = Some(dir);
        at = next;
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
