//! Terraces with cliffs between them, and here and there a pass.

use std::ops::RangeInclusive;

use super::{
    Hills,
    habits::{fewest_steps_back, gentlest_next_step, keeping_high, keeping_low, least_climbing},
    ideas::IDEAS,
    rules::{Slope, slope},
};
use crate::{
    algorithms::lean_search,
    engine::{
        generate::{Designer, Idea, Random, Tier},
        puzzle::Terms,
    },
    grid::{Board, Cell, Dir, Grid, Pos, Size},
};

/// One digit each, and within LeetCode's limits.
const HEIGHTS: RangeInclusive<i32> = 1..=9;
/// A step of 1 is drawn as no cliff at all, so a board with that answer shows its route.
const LEAST_ANSWER: Slope = 2;

// The shape of the terraces.
const LEAST_TERRACE_CELLS: usize = 3;
const TERRACE_SIZE_CHOICES: usize = 6;
/// Of this many heights, a new terrace gets the one that stands out most from its neighbours.
const HEIGHTS_TRIED: usize = 3;
/// The most cells that one tweak changes.
const LARGEST_TWEAK: usize = 3;

const PENALTY_PER_SPIKE: f64 = 0.3;

fn least_steps_back(tier: Tier) -> u32 {
    match tier {
        Tier::Easy => 0,
        Tier::Medium => 2,
        Tier::Hard => 4,
        Tier::Expert => 8,
    }
}

impl Designer for Hills {
    fn obstacle(&self, size: Size, tier: Tier) -> Option<String> {
        // Each step back takes another step forward to make good.
        let cells = size.last().depth() + 1 + 2 * least_steps_back(tier) as usize;
        if size.rows.min(size.cols) == 1 {
            Some("a single row or column leaves nothing to choose".into())
        } else if cells > size.cells() {
            Some("there is no room for a route that winds enough".into())
        } else {
            None
        }
    }

    fn ideas(&self) -> &'static [Idea] {
        IDEAS
    }

    fn sketch(&self, size: Size, _: Terms, random: &mut Random) -> Board {
        let mut heights = Grid::filled(size, None);
        let seeds: Vec<_> = (0..size.cells()).map(|_| random.pos(size)).collect();
        for seed in seeds.into_iter().chain(size.positions()) {
            if heights[seed].is_none() {
                draw_terrace(&mut heights, seed, random);
            }
        }
        Grid::from_fn(size, |pos| Cell(heights[pos].unwrap_or(*HEIGHTS.start())))
    }

    fn tweak(&self, board: &mut Board, mut at: Pos, random: &mut Random) {
        let size = board.size();
        let beside = size.step(at, random.pick(Dir::ALL)).unwrap_or(at);
        let mut height = if random.percent(50) {
            board[beside].0
        } else {
            random.within(HEIGHTS)
        };
        for _ in 0..=random.below(LARGEST_TWEAK) {
            height = nudged(height, random);
            board[at] = Cell(height);
            at = size.step(at, random.pick(Dir::ALL)).unwrap_or(at);
        }
    }

    fn shortfall(&self, board: &Board, _: Terms, tier: Tier) -> f64 {
        let best = lean_search::answer::<Self>(board);
        let mut faults = 2 * LEAST_ANSWER.saturating_sub(best);
        faults += least_steps_back(tier).saturating_sub(fewest_steps_back(board, best));
        let mut defeat = |habit: Slope| faults += u32::from(habit == best);
        defeat(gentlest_next_step(board));
        if tier >= Tier::Medium {
            defeat(least_climbing(board));
        }
        if tier >= Tier::Hard {
            defeat(keeping_low(board));
            defeat(keeping_high(board));
        }
        faults.into()
    }

    fn looks_penalty(&self, board: &Board, _: Terms) -> f64 {
        let is_spike = |&cell: &Pos| {
            board
                .neighbours(cell, Dir::ALL)
                .all(|near| slope(board, cell, near) > 1)
        };
        board.positions().filter(is_spike).count() as f64 * PENALTY_PER_SPIKE
    }
}

/// The same height, or 1 more or less.
fn nudged(height: i32, random: &mut Random) -> i32 {
    (height + random.within(-1..=1)).clamp(*HEIGHTS.start(), *HEIGHTS.end())
}

/// Lays gently sloping ground along a walk through empty cells.
fn draw_terrace(heights: &mut Grid<Option<i32>>, seed: Pos, random: &mut Random) {
    let mut cells = vec![seed];
    let mut at = seed;
    for _ in 1..LEAST_TERRACE_CELLS + random.below(TERRACE_SIZE_CHOICES) {
        let is_open = |next: &Pos| heights[*next].is_none() && !cells.contains(next);
        let open: Vec<_> = heights.neighbours(at, Dir::ALL).filter(is_open).collect();
        if open.is_empty() {
            break;
        }
        at = random.pick(&open);
        cells.push(at);
    }
    let around = cells
        .iter()
        .flat_map(|&cell| heights.neighbours(cell, Dir::ALL));
    let around: Vec<_> = around.filter_map(|cell| heights[cell]).collect();
    let contrast = |&height: &i32| around.iter().map(|near| near.abs_diff(height)).min();
    let tried = (0..HEIGHTS_TRIED).map(|_| random.within(HEIGHTS));
    let mut height = tried.max_by_key(contrast).unwrap_or(*HEIGHTS.start());
    for cell in cells {
        heights[cell] = Some(height);
        height = nudged(height, random);
    }
}
