//! The answer alone, for large inputs: `methods/backward_dp.rs` on 64 cells at a time. To learn the
//! method, read that instead.
//!
//! Within a row each cell either decides itself or copies its right neighbour. That is how a carry
//! moves through a sum, so with the columns mirrored one addition settles a whole word.

use super::rules::SYMBOLS;
use crate::{
    engine::puzzle::{Answer, FastSolver, Goal},
    format::{fast::Scratch, stream::RowSink},
    grid::Size,
};

/// The even columns of a mirrored word, whose first column is its top bit.
const EVEN: u64 = 0xaaaa_aaaa_aaaa_aaaa;

/// The letters of 64 cells in a row, as mirrored words.
#[derive(Clone, Copy)]
struct Letters {
    a: u64,
    b: u64,
}

/// A board as bits.
#[derive(Default)]
pub struct Bits {
    scratch: Scratch,
    letters: Vec<Letters>,
    cols: usize,
}

impl RowSink for Bits {
    fn start(&mut self, size: Size) {
        self.letters.clear();
        self.cols = size.cols;
    }

    fn row(&mut self, line: &[u8]) -> Option<()> {
        self.scratch.symbols(line, self.cols, SYMBOLS, |a, b| {
            self.letters.push(Letters {
                a: a.reverse_bits(),
                b: b.reverse_bits(),
            });
        })
    }
}

impl FastSolver for Bits {
    fn answer(&mut self) -> Answer {
        let words = self.cols.div_ceil(64);
        let last_column = 1_u64 << (words * 64 - self.cols);
        // What can be forced from the row below, by word and goal. Below the last cell lies a draw.
        let mut below = vec![[0_u64; 3]; words];
        below[words - 1][Goal::Draw as usize] = last_column;
        let rows = self.letters.len() / words;
        for (row, letters) in self.letters.chunks(words).enumerate().rev() {
            let alices_cells = if row.is_multiple_of(2) { EVEN } else { !EVEN };
            // With only one move, AND is the same as an OR whose other side is false.
            let last_row = if row + 1 == rows { u64::MAX } else { 0 };
            let mut edge = last_column;
            let mut carries = [false; 3];
            for (forced, &Letters { a, b }) in below.iter_mut().zip(letters).rev() {
                let word = Word {
                    open: !(a | b),
                    or: alices_cells | last_row | edge,
                };
                for (goal, target) in [a, 0, b].into_iter().enumerate() {
                    forced[goal] = word.settle(target, forced[goal], &mut carries[goal]);
                }
                edge = 0;
            }
        }
        Answer::Forces(below[0].map(|forced| forced >> 63 == 1))
    }
}

/// How 64 cells in a row combine their next cells.
#[derive(Clone, Copy)]
struct Word {
    /// The cells without a letter.
    open: u64,
    /// The cells that take an OR. The others take an AND.
    or: u64,
}

impl Word {
    /// The cells that force one goal, given the `target` cells that are that goal and the cells that
    /// force it in the row `below`. `carry` is the cell to the right of the word, and then its first.
    #[inline]
    fn settle(self, target: u64, below: u64, carry: &mut bool) -> u64 {
        let decided = target | (self.open & self.or & below);
        let copying = self.open & (self.or | below) & !decided;
        let (sum, first_carry) = (decided | copying).overflowing_add(decided);
        let (sum, second_carry) = sum.overflowing_add(u64::from(*carry));
        *carry = first_carry | second_carry;
        decided | (copying & !sum)
    }
}
