//! How often Bob can make Alice break her habit.
//!
//! *Mirroring* answers Bob with the other direction, which keeps the token on one diagonal. A *swerve*
//! is a move on which Alice must repeat his direction instead, and cannot see why within her sight:
//! neither that mirroring fails, nor that repeating succeeds.

use std::cmp::Ordering;

use super::rules::{ALICE, BOB, ending, mover};
use crate::{
    engine::puzzle::Goal,
    grid::{Board, Dir, Grid, Pos},
};

/// Alice sees her move and Bob's reply.
pub const SHORT_SIGHT: u32 = 2;
/// She sees two moves of each.
pub const LONG_SIGHT: u32 = 4;

const NEVER: u32 = u32::MAX;

/// How a cell stands for Alice.
#[derive(Clone, Copy)]
struct Prospect {
    /// The moves in which Bob can end the game against her goal, or [`NEVER`].
    moves_to_doom: u32,
    /// The moves in which she can force her goal, or [`NEVER`].
    moves_to_success: u32,
    /// The swerves still to come if the token got here by a move to the right, or [`NEVER`] if she is lost.
    swerves_after_right: u32,
    swerves_after_down: u32,
}

const SUCCESS: Prospect = Prospect {
    moves_to_doom: NEVER,
    moves_to_success: 0,
    swerves_after_right: 0,
    swerves_after_down: 0,
};
const FAILURE: Prospect = Prospect {
    moves_to_doom: 0,
    moves_to_success: NEVER,
    swerves_after_right: NEVER,
    swerves_after_down: NEVER,
};

/// The swerves that the most testing Bob can force; `None` if the goal cannot be forced.
pub fn count(board: &Board, goal: Goal, sight: u32) -> Option<u32> {
    let start = sweep(board, goal, sight, |_, _| {});
    // Her first move answers nothing, so neither direction is a swerve.
    let swerves = start.swerves_after_right.min(start.swerves_after_down);
    (swerves != NEVER).then_some(swerves)
}

/// The moves in which Alice can force her goal however Bob drags it out; `None` if she cannot.
pub fn moves_to_success(board: &Board, goal: Goal) -> Option<u32> {
    let moves = sweep(board, goal, 0, |_, _| {}).moves_to_success;
    (moves != NEVER).then_some(moves)
}

/// For each cell of Bob's, the move that leads to more swerves than the other, if one does.
pub fn testing_moves(board: &Board, goal: Goal, sight: u32) -> Grid<Option<Dir>> {
    let mut moves = Grid::filled(board.size(), None);
    sweep(board, goal, sight, |cell, dir| moves[cell] = Some(dir));
    moves
}

/// Works back from the last cell to the start. `visit` hears Bob's testing moves.
fn sweep(board: &Board, goal: Goal, sight: u32, mut visit: impl FnMut(Pos, Dir)) -> Prospect {
    let last = board.last();
    // One row is enough: the cell's own column still holds the row below, and the next column
    // already holds this row.
    let mut row = vec![FAILURE; board.size().cols];
    for cell in board.positions().rev() {
        let col = cell.col;
        row[col] = match ending(board, cell) {
            Some(end) if end == goal => SUCCESS,
            Some(_) => FAILURE,
            None if cell.row == last.row => only_move(row[col + 1], Dir::Right),
            None if col == last.col => only_move(row[col], Dir::Down),
            None => match mover(cell) {
                ALICE => alice_chooses(row[col + 1], row[col], sight),
                BOB => {
                    if let Some(dir) = more_testing(row[col + 1], row[col]) {
                        visit(cell, dir);
                    }
                    bob_chooses(row[col + 1], row[col])
                }
            },
        };
    }
    row[0]
}

/// Along an edge there is no choice, and so no swerve.
fn only_move(next: Prospect, dir: Dir) -> Prospect {
    let swerves = match dir {
        Dir::Right => next.swerves_after_right,
        _ => next.swerves_after_down,
    };
    Prospect {
        moves_to_doom: next.moves_to_doom.saturating_add(1),
        moves_to_success: next.moves_to_success.saturating_add(1),
        swerves_after_right: swerves,
        swerves_after_down: swerves,
    }
}

fn alice_chooses(right: Prospect, below: Prospect, sight: u32) -> Prospect {
    let is_swerve = |repeat: Prospect, mirror: Prospect| {
        mirror.moves_to_doom >= sight && repeat.moves_to_success >= sight
    };
    let going_right = right.swerves_after_right;
    let going_down = below.swerves_after_down;
    let repeating_right = going_right.saturating_add(is_swerve(right, below).into());
    let repeating_down = going_down.saturating_add(is_swerve(below, right).into());
    let moves_to_doom = right.moves_to_doom.max(below.moves_to_doom);
    let moves_to_success = right.moves_to_success.min(below.moves_to_success);
    Prospect {
        moves_to_doom: moves_to_doom.saturating_add(1),
        moves_to_success: moves_to_success.saturating_add(1),
        swerves_after_right: repeating_right.min(going_down),
        swerves_after_down: repeating_down.min(going_right),
    }
}

fn bob_chooses(right: Prospect, below: Prospect) -> Prospect {
    let swerves = right.swerves_after_right.max(below.swerves_after_down);
    let moves_to_doom = right.moves_to_doom.min(below.moves_to_doom);
    let moves_to_success = right.moves_to_success.max(below.moves_to_success);
    Prospect {
        moves_to_doom: moves_to_doom.saturating_add(1),
        moves_to_success: moves_to_success.saturating_add(1),
        swerves_after_right: swerves,
        swerves_after_down: swerves,
    }
}

fn more_testing(right: Prospect, below: Prospect) -> Option<Dir> {
    match right.swerves_after_right.cmp(&below.swerves_after_down) {
        Ordering::Greater => Some(Dir::Right),
        Ordering::Less => Some(Dir::Down),
        Ordering::Equal => None,
    }
}
