use super::{Alphabet, fast::Scratch, stream::RowSink};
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
        self.scratch
            .cells(line, self.size.cols, self.alphabet, &mut self.cells)
    }
}
