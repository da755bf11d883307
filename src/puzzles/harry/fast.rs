//! The answer alone, for large inputs: `methods/backward_dp.rs` with one row of needs. To learn the
//! method, read that instead.

use crate::{
    engine::puzzle::{Answer, FastSolver, Strength},
    format::{fast::Scratch, stream::RowSink},
    grid::{Cell, Size},
};

/// Off the board, and far enough from overflow to subtract a cell from.
const NEVER: Strength = Strength::MAX / 2;
/// Rows filled together. Each cell waits for its right neighbour, so one row alone idles the processor.
const BAND: usize = 4;

/// The cells of a board, as they are read.
#[derive(Default)]
pub struct Rows {
    scratch: Scratch,
    cells: Vec<Cell>,
    cols: usize,
}

impl RowSink for Rows {
    fn start(&mut self, size: Size) {
        self.cells.clear();
        self.cols = size.cols;
    }

    fn row(&mut self, line: &[u8]) -> Option<()> {
        self.scratch.numbers(line, self.cols, &mut self.cells)
    }
}

impl FastSolver for Rows {
    fn answer(&mut self) -> Answer {
        let mut needs = vec![NEVER; self.cols];
        needs[self.cols - 1] = 1;
        let mut bands = self.cells.rchunks_exact(BAND * self.cols);
        for band in &mut bands {
            climb::<BAND>(&mut needs, band);
        }
        for row in bands.remainder().rchunks_exact(self.cols) {
            climb::<1>(&mut needs, row);
        }
        Answer::Number(needs[0])
    }
}

/// Turns the needs of the row below `N` rows into those of the top one.
fn climb<const N: usize>(needs: &mut [Strength], band: &[Cell]) {
    let cols = needs.len();
    let lowest_row_first: [&[Cell]; N] = std::array::from_fn(|row| {
        let start = (N - 1 - row) * cols;
        &band[start..][..cols]
    });
    let mut needs_to_the_right = [NEVER; N];
    for (col, need) in needs.iter_mut().enumerate().rev() {
        for (right, row) in needs_to_the_right.iter_mut().zip(lowest_row_first) {
            let below = *need;
            *need = (below.min(*right) - row[col].value()).max(1);
            *right = *need;
        }
    }
}
