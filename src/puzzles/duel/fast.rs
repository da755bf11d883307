//! The answer alone, 64 cells at a time.
//!
//! Within a row each cell either decides itself or copies its right neighbour. That is how a carry
//! moves through a sum, so with the columns mirrored one addition settles a whole word.

use super::SYMBOLS;
use crate::{
    engine::{Answer, FastSolver},
    format::{fast::Scratch, stream::RowSink},
    grid::Size,
};

/// The even columns of a mirrored word, whose first column is its top bit.
const EVEN: u64 = 0xaaaa_aaaa_aaaa_aaaa;

#[derive(Default)]
pub struct Bits {
    scratch: Scratch,
    /// The `A` cells and the `B` cells, mirrored.
    marks: Vec<[u64; 2]>,
    cols: usize,
}

impl RowSink for Bits {
    fn start(&mut self, size: Size) {
        self.marks.clear();
        self.cols = size.cols;
    }

    fn row(&mut self, line: &[u8]) -> Option<()> {
        self.scratch.symbols(line, self.cols, SYMBOLS, |a, b| {
            self.marks.push([a.reverse_bits(), b.reverse_bits()])
        })
    }
}

impl FastSolver for Bits {
    fn answer(&mut self) -> Answer {
        let words = self.cols.div_ceil(64);
        let last_column = 1_u64 << (words * 64 - self.cols);
        // What can be forced from the row below, by word and goal. Below the last cell lies a draw.
        let mut below = vec![[0_u64; 3]; words];
        below[words - 1][1] = last_column;
        let rows = self.marks.len() / words;
        for (row, marks) in self.marks.chunks(words).enumerate().rev() {
            let alice = if row.is_multiple_of(2) { EVEN } else { !EVEN };
            let (mut carries, mut edge) = ([false; 3], last_column);
            for (below, &[a, b]) in below.iter_mut().zip(marks).rev() {
                // With only one move, AND is the same as an OR whose other side is false.
                let (open, or) = (
                    !(a | b),
                    if row + 1 == rows {
                        u64::MAX
                    } else {
                        alice | edge
                    },
                );
                for ((forced, carry), prize) in below.iter_mut().zip(&mut carries).zip([a, 0, b]) {
                    let decided = prize | (open & or & *forced);
                    let copies = open & (or | *forced) & !decided;
                    let (sum, out) = (decided | copies).carrying_add(decided, *carry);
                    (*forced, *carry) = (decided | (copies & !sum), out);
                }
                edge = 0;
            }
        }
        Answer::Forces(below[0].map(|forced| forced >> 63 == 1))
    }
}
