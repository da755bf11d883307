//! Alice and Bob, who take turns to move one token a cell right or down. Alice moves first.

use super::{IllegalMove, Side};
use crate::grid::{Board, Dir, Pos};

pub const ALICE: Side = Side::Hero;
pub const BOB: Side = Side::Rival;

/// Whose move it is. Every move adds 1 to the row or the column, so the cell alone tells.
pub fn mover(pos: Pos) -> Side {
    if pos.depth().is_multiple_of(2) {
        ALICE
    } else {
        BOB
    }
}

pub fn name(side: Side) -> &'static str {
    match side {
        ALICE => "Alice",
        BOB => "Bob",
    }
}

/// The cell that a move leads to.
pub fn step(board: &Board, from: Pos, dir: Dir) -> Result<Pos, IllegalMove> {
    if !dir.is_forward() {
        return Err(IllegalMove::Forbidden(match mover(from) {
            ALICE => "Alice moves only right or down",
            BOB => "Bob moves only right or down",
        }));
    }
    let to = board.size().step(from, dir);
    to.ok_or(IllegalMove::OffBoard(dir))
}
