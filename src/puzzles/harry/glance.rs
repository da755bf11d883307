//! How a person plays who looks a few steps ahead, and starts on the line that looks best.

use std::cmp::Reverse;

use super::rules::Walk;
use crate::{
    engine::puzzle::Strength,
    grid::{Board, Dir, Pos},
};

/// How good a line looks; less is better. The need comes first, and a larger sum breaks a tie.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    need: Strength,
    sum: Reverse<Strength>,
}

/// Whether someone who looks `steps` moves ahead reaches the Stone on a start of `strength`.
pub fn survives(board: &Board, steps: usize, strength: Strength) -> bool {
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
