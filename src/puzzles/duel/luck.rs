//! Alice's chance against the most testing Bob, if she flips a coin among the moves that she does
//! not see refuted.

use super::{ahead, ending, mover};
use crate::{
    engine::{Goal, Side},
    grid::{Board, Pos},
};

#[derive(Clone, Copy, Default)]
struct Prospect {
    /// The plies in which Bob can end the game against her goal; `u32::MAX` if he cannot.
    doom: u32,
    luck: f64,
}

/// Her luck from the start, seeing `sight` plies; `None` if the goal cannot be forced.
/// `visit` hears her luck from every cell.
pub fn sweep(
    board: &Board,
    goal: Goal,
    sight: u32,
    mut visit: impl FnMut(Pos, f64),
) -> Option<f64> {
    // The cell's own column still holds the row below; the next column already holds this row.
    let mut row = vec![Prospect::default(); board.size().cols];
    for cell in board.size().positions().rev() {
        let mut moves = ahead(board, cell).map(|next| row[next.col]);
        row[cell.col] = match (moves.next(), moves.next()) {
            (None, _) if ending(board, cell) == Some(goal) => Prospect {
                doom: u32::MAX,
                luck: 1.0,
            },
            (None, _) => Prospect::default(),
            (Some(first), second) => choose(mover(cell), first, second.unwrap_or(first), sight),
        };
        visit(cell, row[cell.col].luck);
    }
    (row[0].doom == u32::MAX).then_some(row[0].luck)
}

fn choose(mover: Side, one: Prospect, other: Prospect, sight: u32) -> Prospect {
    let (doom, luck) = match (mover, one.doom >= sight, other.doom >= sight) {
        (Side::Rival, ..) => (one.doom.min(other.doom), one.luck.min(other.luck)),
        (Side::Hero, true, false) => (one.doom, one.luck),
        (Side::Hero, false, true) => (other.doom, other.luck),
        (Side::Hero, ..) => (one.doom.max(other.doom), (one.luck + other.luck) / 2.0),
    };
    Prospect {
        doom: doom.saturating_add(1),
        luck,
    }
}
