//! Draws hills as terraces with cliffs between them, and builds a board round a trail.

use std::ops::RangeInclusive;

use super::{
    Hills,
    ideas::{FALSE_TRAIL, STEEP_START, SUMMIT},
    rules::{Slope, slope},
};
use crate::{
    algorithms::cheapest_route::{self, BestRoute},
    engine::{
        generate::{Brief, BuiltBoard, Idea, Random, wander},
        puzzle::Kind,
    },
    grid::{Board, Cell, Dir, Grid, Pos},
};

/// One digit each, and within LeetCode's limits.
const HEIGHTS: RangeInclusive<i32> = 1..=9;

const LEAST_TERRACE_CELLS: usize = 3;
const TERRACE_SIZE_CHOICES: usize = 6;
/// Of this many heights, a new terrace gets the one that stands out most from its neighbours.
const HEIGHTS_TRIED: usize = 3;
const MOST_CELLS_REDRAWN: usize = 3;

/// The slope of a trail's passes. With steeper ones, nine heights leave too few cliffs.
const PASS_SLOPES: &[i32] = &[2, 2, 2, 2, 3, 3, 4];
/// The chance at each step that a trail stops climbing and starts to drop, or the other way.
const PERCENT_TURNING_OVER: usize = 15;
const MOST_SHORT_CUTS_CLOSED: usize = 40;

/// Draws terraces through all the empty cells.
pub fn fill(mut heights: Grid<Option<i32>>, random: &mut Random) -> Board {
    let size = heights.size();
    let seeds: Vec<_> = (0..size.cells()).map(|_| random.pos(size)).collect();
    for seed in seeds.into_iter().chain(size.positions()) {
        if heights[seed].is_none() {
            draw_terrace(&mut heights, seed, random);
        }
    }
    Grid::from_fn(size, |pos| Cell(heights[pos].unwrap_or(*HEIGHTS.start())))
}

/// Draws a few cells of a terrace: a new one, or the one next door.
pub fn redraw(board: &mut Board, mut at: Pos, random: &mut Random) {
    let size = board.size();
    let beside = size.step(at, random.pick(Dir::ALL)).unwrap_or(at);
    let mut height = if random.percent(50) {
        board[beside].0
    } else {
        random.within(HEIGHTS)
    };
    for _ in 0..=random.below(MOST_CELLS_REDRAWN) {
        height = nudged(height, random);
        board[at] = Cell(height);
        at = size.step(at, random.pick(Dir::ALL)).unwrap_or(at);
    }
}

/// A board on which this is one of the gentlest routes, with few short cuts or none.
pub fn build(route: &[Pos], brief: Brief, random: &mut Random) -> Option<BuiltBoard> {
    let size = brief.size;
    let pass = random.pick(PASS_SLOPES);
    let mut trail = Grid::filled(size, None);
    for (&cell, height) in
        route
            .iter()
            .zip(trail_heights(route.len() - 1, pass, brief.idea, random))
    {
        trail[cell] = Some(height);
    }
    let mut heights = trail.clone();
    if brief.idea == &STEEP_START {
        for bait in size.neighbours(Pos::START, Dir::FORWARD) {
            heights[bait] = trail[bait].or(trail[Pos::START]);
        }
    }
    let mut board = fill(heights, random);
    for _ in 0..MOST_SHORT_CUTS_CLOSED {
        let Some(rival) = rival(&board, pass.unsigned_abs(), route.len()) else {
            break;
        };
        let steps = rival.windows(2).map(|pair| (pair[0], pair[1]));
        let off_the_trail: Vec<_> = steps.filter(|&(_, to)| trail[to].is_none()).collect();
        if off_the_trail.is_empty() {
            return None;
        }
        let (from, to) = random.pick(&off_the_trail);
        raise_cliff(&mut board, from, to, pass, random);
    }
    Some(BuiltBoard {
        kind: Kind(&Hills),
        board,
        fixed_cells: route.to_vec(),
    })
}

/// Long gentle climbs and drops, with one or two steps as steep as `pass`.
fn trail_heights(steps: usize, pass: i32, idea: &Idea, random: &mut Random) -> Vec<i32> {
    let first_pass = if idea == &STEEP_START {
        0
    } else if idea == &FALSE_TRAIL {
        // A false trail has to leave the true one before its pass.
        steps - 1 - random.below(steps / 3 + 1)
    } else {
        random.below(steps)
    };
    let later = first_pass + random.below(steps - first_pass);
    let passes = [first_pass, random.pick(&[first_pass, later])];
    let first_heights = if idea == &SUMMIT { 1..=3 } else { HEIGHTS };
    let mut heights = vec![random.within(first_heights)];
    let mut uphill = random.pick(&[1, -1]);
    for step in 0..steps {
        let gentle = random.pick(&[0, 1, 1, pass - 1]);
        let slope = if passes.contains(&step) { pass } else { gentle };
        if random.percent(PERCENT_TURNING_OVER) {
            uphill = -uphill;
        }
        if !HEIGHTS.contains(&(heights[step] + uphill * slope)) {
            uphill = -uphill;
        }
        heights.push(heights[step] + uphill * slope);
    }
    heights
}

/// A route that is gentler than a trail of so many cells, or as gentle and shorter.
fn rival(board: &Board, pass: Slope, cells: usize) -> Option<Vec<Pos>> {
    let shortest =
        cheapest_route::shortest(board.size(), |from, to| slope(board, from, to) <= pass);
    if shortest.len() < cells {
        return Some(shortest);
    }
    let gentlest = BestRoute::<Hills>::of(board);
    (gentlest.cost < pass).then_some(gentlest.cells)
}

/// Makes a step steeper than `pass`, by changing the cell that it enters. That cell joins a terrace
/// next to it if it can.
fn raise_cliff(board: &mut Board, from: Pos, to: Pos, pass: i32, random: &mut Random) {
    let mut heights: Vec<_> = board
        .neighbours(to, Dir::ALL)
        .map(|near| board[near].0)
        .collect();
    let is_cliff = |height: &i32| (height - board[from].0).abs() > pass;
    heights.retain(is_cliff);
    if heights.is_empty() || random.percent(50) {
        heights.extend(HEIGHTS.filter(is_cliff));
    }
    if !heights.is_empty() {
        board[to] = Cell(random.pick(&heights));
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
    let mut dir = random.pick(Dir::ALL);
    for _ in 1..LEAST_TERRACE_CELLS + random.below(TERRACE_SIZE_CHOICES) {
        let is_open = |next| heights[next].is_none() && !cells.contains(&next);
        let Some(next) = wander(heights.size(), at, &mut dir, is_open, random) else {
            break;
        };
        cells.push(next);
        at = next;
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
