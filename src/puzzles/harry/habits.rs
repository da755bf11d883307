//! Ways to play without a method, by which the tiers are measured: picking a route by one simple
//! measure, glancing a few steps ahead, and flipping coins.

use std::cmp::Reverse;

use super::rules::Walk;
use crate::{
    engine::puzzle::Strength,
    grid::{Board, Cell, Dir, Grid, Pos},
};

/// The start that it takes to ignore the potions, and take the least damage.
pub fn least_damage(board: &Board) -> Strength {
    lightest(board, |cell| -i128::from(cell.0.min(0)))
}

/// The start that it takes to meet the fewest dragons, whatever their size.
pub fn fewest_dragons(board: &Board) -> Strength {
    lightest(board, |cell| i128::from(cell.0 < 0))
}

/// The start that it takes to ignore the dragons, and drink as much as can be.
pub fn richest_potions(board: &Board) -> Strength {
    lightest(board, |cell| -i128::from(cell.0.max(0)))
}

/// The start that it takes to meet the fewest of the worst dragon, then of the next worst, and so on.
///
/// A weight has a digit for each kind of dragon, in a base above the length of a route. The kinds for
/// which it has no room weigh nothing. That only adds ties, so the habit never seems worse than it is.
pub fn shun_the_worst(board: &Board) -> Strength {
    let digit_bits = (board.last().depth() + 1).ilog2() + 1;
    let digits = ((i128::BITS - 1) / digit_bits) as usize;
    let mut worst_first: Vec<Cell> = Vec::new();
    for &dragon in board.cells().iter().filter(|cell| cell.0 < 0) {
        if let Err(rank) = worst_first.binary_search(&dragon) {
            worst_first.insert(rank, dragon);
            worst_first.truncate(digits);
        }
    }
    lightest(board, |cell| match worst_first.binary_search(&cell) {
        Ok(rank) => 1 << ((digits - 1 - rank) as u32 * digit_bits),
        Err(_) => 0,
    })
}

/// The least start among the routes whose cells weigh least in all.
fn lightest(board: &Board, weight: impl Fn(Cell) -> i128) -> Strength {
    // The weight and the need from each cell on. One row is enough: a cell's own column still holds
    // the row below, and the next column already holds this row.
    let mut row = vec![(0, 1); board.size().cols];
    for cell in board.positions().rev() {
        let ahead = board.neighbours(cell, Dir::FORWARD);
        let (weight_after, need_after) = ahead.map(|next| row[next.col]).min().unwrap_or((0, 1));
        let need = (need_after - board[cell].value()).max(1);
        row[cell.col] = (weight_after + weight(board[cell]), need);
    }
    row[0].1
}

/// How good a line looks; less is better. The need comes first, and a larger sum breaks a tie.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    need: Strength,
    sum: Reverse<Strength>,
}

/// Whether someone who looks `steps` moves ahead reaches the Stone on a start of `strength`. They
/// always start on the line that looks best.
pub fn glance_survives(board: &Board, steps: usize, strength: Strength) -> bool {
    let mut at = Pos::START;
    let mut walk = Walk::EMPTY.enter(board[at]);
    while walk.need() <= strength {
        // Reversed, so that a tie goes down.
        let ahead = board.neighbours(at, Dir::FORWARD).rev();
        let looks = |&next: &Pos| best_line(board, next, walk.enter(board[next]), steps - 1);
        let Some(next) = ahead.min_by_key(looks) else {
            return true;
        };
        at = next;
        walk = walk.enter(board[next]);
    }
    false
}

/// The best that a walk which has entered `at` can look after `steps` more moves.
fn best_line(board: &Board, at: Pos, walk: Walk, steps: usize) -> Merit {
    let so_far = Merit {
        need: walk.need(),
        sum: Reverse(walk.sum),
    };
    if steps == 0 {
        return so_far;
    }
    let ahead = board.neighbours(at, Dir::FORWARD);
    let lines = ahead.map(|next| best_line(board, next, walk.enter(board[next]), steps - 1));
    lines.min().unwrap_or(so_far)
}

/// Bounds the work on a vast board.
const MOST_SURVIVORS: usize = 2_000_000;

/// The games that enter a cell with some strength and can still succeed, and how likely they are.
#[derive(Clone, Copy)]
struct Survivor {
    at: Pos,
    strength: Strength,
    chance: f64,
}

/// The chance that coin flips guide Harry to the Stone on the least strength.
///
/// It follows all games a move at a time. The chance only falls as they go on, so stopping early, at
/// `low_enough` or on a vast board, never makes a board seem harder than it is.
pub fn luck(board: &Board, need: &Grid<Strength>, low_enough: f64) -> f64 {
    let mut survivors = vec![Survivor {
        at: Pos::START,
        strength: need[Pos::START],
        chance: 1.0,
    }];
    let mut chance = 1.0;
    let mut followed = 0;
    for _ in 0..board.last().depth() {
        if chance <= low_enough || followed >= MOST_SURVIVORS {
            break;
        }
        survivors = merged(after_a_flip(board, need, &survivors));
        chance = survivors.iter().map(|survivor| survivor.chance).sum();
        followed += survivors.len();
    }
    chance
}

fn after_a_flip(board: &Board, need: &Grid<Strength>, survivors: &[Survivor]) -> Vec<Survivor> {
    let mut next = Vec::with_capacity(2 * survivors.len());
    for survivor in survivors {
        let ahead = board.neighbours(survivor.at, Dir::FORWARD);
        let strength = survivor.strength + board[survivor.at].value();
        let chance = survivor.chance / ahead.clone().count() as f64;
        for at in ahead {
            if strength >= need[at] {
                next.push(Survivor {
                    at,
                    strength,
                    chance,
                });
            }
        }
    }
    next
}

/// Games on the same cell with the same strength have the same future, so they become one.
fn merged(mut survivors: Vec<Survivor>) -> Vec<Survivor> {
    survivors.sort_by_key(|survivor| (survivor.at, survivor.strength));
    let mut merged: Vec<Survivor> = Vec::with_capacity(survivors.len());
    for survivor in survivors {
        match merged.last_mut() {
            Some(last) if last.at == survivor.at && last.strength == survivor.strength => {
                last.chance += survivor.chance
            }
            _ => merged.push(survivor),
        }
    }
    merged
}
