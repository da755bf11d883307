//! Whole boards from a stream.

use super::{Alphabet, fast::Scratch, stream::RowSink, write};
use crate::grid::{Board, Cell, Size};

/// Builds whole boards from streamed contest rows.
pub struct Collector {
    alphabet: Alphabet,
    scratch: Scratch,
    size: Size,
    cells: Vec<Cell>,
}

impl Collector {
    pub fn new(alphabet: Alphabet) -> Self {
        Self {
            alphabet,
            scratch: Scratch::default(),
            size: Size::of(1, 1),
            cells: Vec::new(),
        }
    }

    /// The board whose rows have all been fed.
    pub fn take(&mut self) -> Board {
        Board::from_cells(self.size, std::mem::take(&mut self.cells))
    }
}

impl RowSink for Collector {
    fn start(&mut self, size: Size) {
        self.size = size;
        self.cells.clear();
    }

    fn row(&mut self, line: &[u8]) -> Option<()> {
        // Room for the whole board is made only once a row has shown that it may be one. The fast
        // reader writes a few cells past the end.
        if self.cells.len() == self.size.cols {
            self.cells
                .reserve_exact(self.size.cells() - self.size.cols + 4);
        }
        self.scratch
            .cells(line, self.size.cols, self.alphabet, &mut self.cells)
    }

    fn can_give_back(&self) -> bool {
        true
    }

    fn give_back(&mut self) -> String {
        let mut text = String::new();
        for cells in std::mem::take(&mut self.cells).chunks(self.size.cols) {
            write::push_line(&mut text, cells, self.alphabet, 0);
        }
        text
    }
}
