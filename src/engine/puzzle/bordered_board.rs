//! A board for a [`FastSolver`](super::FastSolver) that goes in four directions.

use crate::{
    format::{Alphabet, fast::Scratch, stream::RowSink},
    grid::{Cell, Dir, Size},
};

/// A cell in the form that a solver likes best.
pub trait BorderedCell: From<Cell> + Copy {
    /// What lies round the board. The solver must never enter it.
    const BORDER: Self;
}

/// The cells in one list, with a border round them. So a step is one addition, and needs no test.
pub struct BorderedBoard<T> {
    pub cells: Vec<T>,
    size: Size,
    alphabet: Alphabet,
    scratch: Scratch,
    row: Vec<Cell>,
}

impl<T> BorderedBoard<T> {
    pub fn new(alphabet: Alphabet) -> Self {
        Self {
            cells: Vec::new(),
            size: Size::of(1, 1),
            alphabet,
            scratch: Scratch::default(),
            row: Vec::new(),
        }
    }

    pub fn first_index(&self) -> usize {
        self.stride()
    }

    pub fn last_index(&self) -> usize {
        self.size.rows * self.stride() + self.size.cols - 1
    }

    /// What a step adds to an index.
    #[inline]
    pub fn offset(&self, dir: Dir) -> isize {
        dir.row_change() * self.stride() as isize + dir.col_change()
    }

    /// One column of border serves both sides.
    fn stride(&self) -> usize {
        self.size.cols + 1
    }
}

impl<T: BorderedCell> RowSink for BorderedBoard<T> {
    fn start(&mut self, size: Size) {
        self.size = size;
        self.cells.clear();
        self.cells.resize(self.stride(), T::BORDER);
    }

    fn row(&mut self, line: &[u8]) -> Option<()> {
        self.row.clear();
        self.scratch
            .cells(line, self.size.cols, self.alphabet, &mut self.row)?;
        self.cells
            .extend(self.row.iter().map(|&cell| T::from(cell)));
        let is_last_row = self.cells.len() > self.last_index();
        let border = if is_last_row { 1 + self.stride() } else { 1 };
        self.cells.resize(self.cells.len() + border, T::BORDER);
        Some(())
    }
}
