//! A first draft of a duel: random letters, with a lane cleared through them that Alice can hold.
//!
//! Random changes seldom make a swerve, so the draft is built with some. Each takes two letters on a
//! diagonal beside her lane. The first is her own: Bob will not step on it, so he goes the other way.
//! The second is against her and lies further on: if she mirrors him now, he gets onto that diagonal
//! behind the first letter, and holds it.

use super::rules::{A, B, OPEN};
use crate::{
    engine::{generate::Random, puzzle::Goal},
    grid::{Board, Cell, Dir, Grid, Pos, Size},
};

const PERCENT_LETTERS: usize = 24;
/// The lane may end once it has crossed this much of the board.
const PERCENT_CROSSED_BEFORE_ENDING: usize = 70;
const PERCENT_OF_LATE_TURNS_ENDING: usize = 50;
const PERCENT_OF_TURNS_SWERVING: usize = 45;
const MOST_SWERVES: usize = 3;
/// The turns from the first letter of a swerve to the second. With fewer, Alice would see it coming.
const SHORTEST_TRAP: usize = 3;
const TRAP_LENGTH_CHOICES: usize = 2;

pub fn random_cell(random: &mut Random) -> Cell {
    if random.percent(PERCENT_LETTERS) {
        random.pick(&[A, B])
    } else {
        OPEN
    }
}

pub fn draft(size: Size, goal: Goal, random: &mut Random) -> Board {
    let mut board = Grid::from_fn(size, |_| random_cell(random));
    let wanted = match goal {
        Goal::Win => A,
        Goal::Draw => OPEN,
        Goal::Lose => B,
    };
    let mut swerves_left = if goal == Goal::Draw { 0 } else { MOST_SWERVES };

    // Each round is a move of Alice's, to `at`, and then Bob's.
    let mut at = Pos::START;
    let mut alices_dir = random.pick(Dir::FORWARD);
    while let Some(next) = forward(size, at, alices_dir) {
        board[at] = OPEN;
        at = next;
        board[at] = OPEN;
        let is_late = at.depth() * 100 >= size.last().depth() * PERCENT_CROSSED_BEFORE_ENDING;
        if goal != Goal::Draw && is_late && random.percent(PERCENT_OF_LATE_TURNS_ENDING) {
            break;
        }

        let bobs_dir = random.pick(Dir::FORWARD);
        alices_dir = mirror(bobs_dir);
        if let Some(other_reply) = size.step(at, mirror(bobs_dir)) {
            board[other_reply] = OPEN;
            if swerves_left > 0 && random.percent(PERCENT_OF_TURNS_SWERVING) {
                lay_trap(&mut board, other_reply, wanted, random);
                alices_dir = bobs_dir;
                swerves_left -= 1;
            }
        }
        at = forward(size, at, bobs_dir).unwrap_or(at);
    }
    board[at] = wanted;
    board
}

fn mirror(dir: Dir) -> Dir {
    match dir {
        Dir::Right => Dir::Down,
        _ => Dir::Right,
    }
}

/// A step in this direction, or along the edge if that is in the way.
fn forward(size: Size, from: Pos, dir: Dir) -> Option<Pos> {
    size.step(from, dir).or(size.step(from, mirror(dir)))
}

/// Places the two letters of a swerve, and clears the diagonal between them.
fn lay_trap(board: &mut Board, first: Pos, wanted: Cell, random: &mut Random) {
    let size = board.size();
    let mut at = first;
    for _ in 0..SHORTEST_TRAP + random.below(TRAP_LENGTH_CHOICES) {
        for beside in size.neighbours(at, Dir::FORWARD) {
            if board[beside] == wanted {
                board[beside] = OPEN;
            }
        }
        for &dir in Dir::FORWARD {
            at = forward(size, at, dir).unwrap_or(at);
        }
        board[at] = OPEN;
    }
    board[first] = wanted;
    board[at] = if wanted == A { B } else { A };
}
