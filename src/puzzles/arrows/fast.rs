//! The answer alone, for large inputs. To learn the method, read `algorithms/zero_one_bfs.rs` instead.
//!
//! It rides every stream to its end, turns once from all the cells that this has reached, and repeats.

use std::mem;

use super::rules::ARROWS;
use crate::{
    algorithms::push_if,
    engine::puzzle::{Answer, BorderedBoard, BorderedCell, FastSolver},
    grid::Cell,
};

/// A cell as one byte, so that a large board stays in the processor's cache: its number, and a flag.
#[derive(Clone, Copy)]
pub struct ArrowByte(u8);

/// The flag of a cell that has been reached.
const CLOSED: u8 = 4;

impl From<Cell> for ArrowByte {
    fn from(cell: Cell) -> Self {
        Self(cell.0 as u8)
    }
}

impl BorderedCell for ArrowByte {
    const BORDER: Self = Self(CLOSED);
}

impl FastSolver for BorderedBoard<ArrowByte> {
    fn answer(&mut self) -> Answer {
        let offsets = ARROWS.map(|dir| self.offset(dir));
        let start = self.first_index();
        let exit = self.last_index();
        let cells = &mut self.cells[..];

        // The cells that take just so many turns, and those that take one fewer.
        let mut turns = 0;
        let mut reached = Vec::new();
        let mut before = Vec::new();
        enter(cells, start, &mut reached);
        loop {
            let mut ridden = 0;
            while let Some(&cell) = reached.get(ridden) {
                let offset = offsets[usize::from(cells[cell].0 % CLOSED)];
                enter(cells, cell.wrapping_add_signed(offset), &mut reached);
                ridden += 1;
            }
            if cells[exit].0 & CLOSED != 0 {
                return Answer::Number(turns);
            }
            turns += 1;
            mem::swap(&mut before, &mut reached);
            for cell in before.drain(..) {
                for offset in offsets {
                    enter(cells, cell.wrapping_add_signed(offset), &mut reached);
                }
            }
        }
    }
}

/// Adds a cell to `reached`, unless it is closed.
#[inline(always)]
fn enter(cells: &mut [ArrowByte], cell: usize, reached: &mut Vec<usize>) {
    let is_open = cells[cell].0 & CLOSED == 0;
    cells[cell].0 |= CLOSED;
    push_if(is_open, reached, cell);
}
