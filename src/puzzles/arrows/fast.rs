//! The answer alone, for large inputs. To learn the method, read `algorithms/zero_one_bfs.rs` instead.
//!
//! It rides every stream to its end, turns once from all the cells that this has reached, and repeats.
//! A cell is one byte, so that a large board stays in the processor's cache.

use super::{PROFILE, rules::arrow};
use crate::{
    algorithms::push_if,
    engine::puzzle::{Answer, FastSolver},
    format::{fast::Scratch, stream::RowSink},
    grid::{Cell, Size},
};

/// Set in a cell that has been reached, and in the border round the board.
const CLOSED: u8 = 4;

/// A board with a border, so that every cell has four neighbours.
#[derive(Default)]
pub struct Streams {
    scratch: Scratch,
    row: Vec<Cell>,
    cells: Vec<u8>,
    cols: usize,
}

impl RowSink for Streams {
    fn start(&mut self, size: Size) {
        self.cols = size.cols;
        self.cells.clear();
        self.cells.resize(self.stride(), CLOSED);
    }

    fn row(&mut self, line: &[u8]) -> Option<()> {
        self.row.clear();
        self.scratch
            .cells(line, self.cols, PROFILE.alphabet, &mut self.row)?;
        self.cells.extend(self.row.iter().map(|cell| cell.0 as u8));
        self.cells.push(CLOSED);
        Some(())
    }
}

impl FastSolver for Streams {
    fn answer(&mut self) -> Answer {
        let stride = self.stride();
        let exit = self.cells.len() - 2;
        self.cells.resize(self.cells.len() + stride, CLOSED);
        let offsets = [0, 1, 2, 3].map(|cell| {
            let dir = arrow(Cell(cell));
            dir.row_change() * stride as isize + dir.col_change()
        });

        // The cells that take just so many turns, and those that take one fewer.
        let mut turns = 0;
        let mut reached = Vec::new();
        let mut before = Vec::new();
        self.enter(stride, &mut reached);
        loop {
            let mut ridden = 0;
            while let Some(&cell) = reached.get(ridden) {
                let offset = offsets[usize::from(self.cells[cell] % CLOSED)];
                self.enter(cell.wrapping_add_signed(offset), &mut reached);
                ridden += 1;
            }
            if self.cells[exit] & CLOSED != 0 {
                return Answer::Number(turns);
            }
            turns += 1;
            std::mem::swap(&mut before, &mut reached);
            for cell in before.drain(..) {
                for offset in offsets {
                    self.enter(cell.wrapping_add_signed(offset), &mut reached);
                }
            }
        }
    }
}

impl Streams {
    /// One column of border serves both sides.
    fn stride(&self) -> usize {
        self.cols + 1
    }

    /// Adds a cell to `reached`, unless it is closed.
    #[inline(always)]
    fn enter(&mut self, cell: usize, reached: &mut Vec<usize>) {
        let is_open = self.cells[cell] & CLOSED == 0;
        self.cells[cell] |= CLOSED;
        push_if(is_open, reached, cell);
    }
}
