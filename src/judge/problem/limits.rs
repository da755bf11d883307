//! What a judge's inputs keep to.

use std::ops::RangeInclusive;

use serde::Deserialize;

use crate::grid::{Board, Cell, Pos, Size};

/// The inputs that a solver may rely on.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Limits {
    /// The most boards in one input.
    pub boards: usize,
    pub sides: RangeInclusive<usize>,
    /// The number of cells on a board.
    pub area: RangeInclusive<usize>,
    pub cells: RangeInclusive<i32>,
    /// Whether the first and the last cell are always 0.
    pub zero_corners: bool,
}

impl Limits {
    pub fn allows_size(&self, size: Size) -> bool {
        self.sides.contains(&size.rows)
            && self.sides.contains(&size.cols)
            && self.area.contains(&size.cells())
    }

    pub fn allows(&self, board: &Board) -> bool {
        let has_zero_corners = board[Pos::START] == Cell(0) && board[board.last()] == Cell(0);
        self.allows_size(board.size())
            && (has_zero_corners || !self.zero_corners)
            && board
                .cells()
                .iter()
                .all(|cell| self.cells.contains(&cell.0))
    }

    /// The board with its corners set to 0, if they have to be.
    pub fn with_corners(&self, mut board: Board) -> Board {
        if self.zero_corners {
            let last = board.last();
            board[Pos::START] = Cell(0);
            board[last] = Cell(0);
        }
        board
    }

    /// Limits that allow all that either of the two allows.
    pub fn union(&self, other: &Self) -> Self {
        Self {
            boards: self.boards.max(other.boards),
            sides: span(&self.sides, &other.sides),
            area: span(&self.area, &other.area),
            cells: span(&self.cells, &other.cells),
            zero_corners: self.zero_corners && other.zero_corners,
        }
    }
}

fn span<T: Ord + Copy>(one: &RangeInclusive<T>, other: &RangeInclusive<T>) -> RangeInclusive<T> {
    *one.start().min(other.start())..=*one.end().max(other.end())
}
