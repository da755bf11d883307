//! The answer alone, keeping one row of needs.

use crate::{
    engine::{Answer, FastSolver, Strength},
    format::{fast::Scratch, stream::RowSink},
    grid::{Cell, Size},
};

/// Off the board, and far enough from overflow to subtract a cell from.
const NEVER: Strength = Strength::MAX / 2;
/// Rows filled together. Each cell waits for its right neighbour, so one row alone idles the processor.
const BAND: usize = 4;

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
        bands
            .by_ref()
            .for_each(|band| climb::<BAND>(&mut needs, band));
        bands
            .remainder()
            .rchunks_exact(self.cols)
            .for_each(|row| climb::<1>(&mut needs, row));
        Answer::Least(needs[0])
    }
}

/// Turns the needs of the row below `N` rows into those of the top one.
fn climb<const N: usize>(needs: &mut [Strength], band: &[Cell]) {
    let rows: [&[Cell]; N] =
        std::array::from_fn(|row| &band[(N - 1 - row) * needs.len()..][..needs.len()]);
    let mut rights = [NEVER; N];
    for (col, need) in needs.iter_mut().enumerate().rev() {
        for (right, row) in rights.iter_mut().zip(rows) {
            *right = ((*need).min(*right) - row[col].value()).max(1);
            *need = *right;
        }
    }
}
