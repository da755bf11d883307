//! Move up, down, left or right to the bottom-right cell. Every entry into a black cell costs 1, and
//! a black start or exit counts too.

pub use crate::engine::puzzle::walk::paid;
use crate::{
    algorithms::search::Prices,
    grid::{Board, Cell, Pos},
};

pub const WHITE: Cell = Cell(0);
pub const BLACK: Cell = Cell(1);
/// How the cells are written.
pub const SYMBOLS: &[u8] = b"01";

/// A number of black cells.
pub type Cost = u32;

/// What it costs to enter a cell.
pub fn toll(board: &Board, pos: Pos) -> Cost {
    Cost::from(board[pos] == BLACK)
}

/// The puzzle itself. Each file of its folder implements one trait for it.
pub struct Maze;

impl Prices for Maze {
    type Cost = Cost;

    const UNREACHED: Cost = Cost::MAX;

    fn at_start(board: &Board) -> Cost {
        toll(board, Pos::START)
    }

    #[inline]
    fn price(board: &Board, _from: Pos, to: Pos) -> Cost {
        toll(board, to)
    }
}
