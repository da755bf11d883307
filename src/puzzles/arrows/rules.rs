//! Every cell holds an arrow. Move up, down, left or right to the bottom-right cell. A step along the
//! arrow of the cell that it leaves is free. Any other step is a turn, and costs 1.

use crate::{
    algorithms::search::Prices,
    grid::{Board, Cell, Dir, Pos},
};

/// The arrow of each cell, in the order in which they are written: `1` to `4`.
pub const ARROWS: [Dir; 4] = [Dir::Right, Dir::Left, Dir::Down, Dir::Up];

/// A number of turns.
pub type Turns = u32;

pub fn arrow(cell: Cell) -> Dir {
    ARROWS[cell.0 as usize]
}

/// The cell whose arrow points this way.
pub const fn pointing(dir: Dir) -> Cell {
    Cell(match dir {
        Dir::Right => 0,
        Dir::Left => 1,
        Dir::Down => 2,
        Dir::Up => 3,
    })
}

/// The cell to which an arrow leads, unless it points off the board.
pub fn downstream(board: &Board, from: Pos) -> Option<Pos> {
    board.size().step(from, arrow(board[from]))
}

#[inline]
pub fn is_turn(board: &Board, from: Pos, to: Pos) -> bool {
    board[from] != pointing(Dir::to_neighbour(from, to))
}

/// The puzzle itself. Each file of its folder implements one trait for it.
pub struct Arrows;

impl Prices for Arrows {
    type Cost = Turns;

    const UNREACHED: Turns = Turns::MAX;

    #[inline]
    fn price(board: &Board, from: Pos, to: Pos) -> Turns {
        is_turn(board, from, to).into()
    }
}
