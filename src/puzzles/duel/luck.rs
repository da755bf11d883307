//! Alice's chance against the most testing Bob, if she flips a coin among the moves that she does
//! not see refuted.

use super::rules::{ALICE, BOB, ahead, ending, mover};
use crate::{
    engine::puzzle::Goal,
    grid::{Board, Pos},
};

const NEVER: u32 = u32::MAX;

/// How a cell stands for Alice.
#[derive(Clone, Copy)]
struct Prospect {
    /// The moves in which Bob can end the game against her goal, or [`NEVER`].
    moves_to_doom: u32,
    luck: f64,
}

const SUCCESS: Prospect = Prospect {
    moves_to_doom: NEVER,
    luck: 1.0,
};
const FAILURE: Prospect = Prospect {
    moves_to_doom: 0,
    luck: 0.0,
};

/// Her luck from the start, seeing `sight` moves ahead; `None` if the goal cannot be forced.
/// `visit` hears her luck from every cell.
pub fn sweep(
    board: &Board,
    goal: Goal,
    sight: u32,
    mut visit: impl FnMut(Pos, f64),
) -> Option<f64> {
    // One row is enough: the cell's own column still holds the row below, and the next column
    // already holds this row.
    let mut row = vec![FAILURE; board.size().cols];
    for cell in board.positions().rev() {
        let mut moves = ahead(board, cell).map(|next| row[next.col]);
        let mut prospect = match (moves.next(), moves.next()) {
            (None, _) if ending(board, cell) == Some(goal) => SUCCESS,
            (None, _) => FAILURE,
            (Some(only), None) => only,
            (Some(right), Some(below)) => match mover(cell) {
                ALICE => alice_chooses(right, below, sight),
                BOB => bob_chooses(right, below),
            },
        };
        if ending(board, cell).is_none() {
            prospect.moves_to_doom = prospect.moves_to_doom.saturating_add(1);
        }
        row[cell.col] = prospect;
        visit(cell, prospect.luck);
    }
    let start = row[0];
    (start.moves_to_doom == NEVER).then_some(start.luck)
}

fn alice_chooses(right: Prospect, below: Prospect, sight: u32) -> Prospect {
    let looks_safe = |prospect: Prospect| prospect.moves_to_doom >= sight;
    match (looks_safe(right), looks_safe(below)) {
        (true, false) => right,
        (false, true) => below,
        _ => Prospect {
            moves_to_doom: right.moves_to_doom.max(below.moves_to_doom),
            luck: (right.luck + below.luck) / 2.0,
        },
    }
}

fn bob_chooses(right: Prospect, below: Prospect) -> Prospect {
    Prospect {
        moves_to_doom: right.moves_to_doom.min(below.moves_to_doom),
        luck: right.luck.min(below.luck),
    }
}
