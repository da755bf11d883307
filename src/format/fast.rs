//! Readers for rows in exactly the contest's spelling, many bytes at a time.
//!
//! They return `None` for anything else, valid or not; the general reader then has the last word.

use pulp::{Arch, Simd, WithSimd};
use wide::u8x16;

use super::Alphabet;
use crate::grid::Cell;

const BLOCK: usize = 64;

/// Bit `i` tells whether byte `i` passes the test.
#[inline(always)]
fn mask(block: &[u8; BLOCK], test: impl Fn(u8x16) -> u8x16) -> u64 {
    let lanes = block.as_chunks::<16>().0.iter().enumerate();
    lanes.fold(0, |bits, (index, &lane)| {
        bits | u64::from(test(u8x16::from_array(lane)).to_bitmask()) << (16 * index)
    })
}

#[inline(always)]
fn equal(block: &[u8; BLOCK], byte: u8) -> u64 {
    mask(block, |lane| lane.simd_eq(u8x16::splat(byte)))
}

/// Buffers that are reused from row to row.
#[derive(Default)]
pub struct Scratch {
    padded: Vec<u8>,
    tails: Vec<[u8; 8]>,
}

impl Scratch {
    /// Calls `word` with the bit sets of the second and third symbol, 64 columns at a time.
    #[inline]
    pub fn symbols(
        &mut self,
        line: &[u8],
        cols: usize,
        symbols: &[u8],
        mut word: impl FnMut(u64, u64),
    ) -> Option<()> {
        let mut line = line;
        if line.len() + 1 == 2 * cols {
            let (pairs, last) = line.as_chunks::<2>();
            pairs
                .iter()
                .fold(true, |spaced, pair| spaced & (pair[1] == b' '))
                .then_some(())?;
            self.padded.clear();
            self.padded
                .extend(pairs.iter().map(|&pair| u16::from_le_bytes(pair) as u8));
            self.padded.extend(last);
            line = &self.padded;
        }
        (line.len() == cols).then_some(())?;
        let (blocks, rest) = line.as_chunks::<BLOCK>();
        let mut last = [symbols[0]; BLOCK];
        last[..rest.len()].copy_from_slice(rest);
        for block in blocks.iter().chain((!rest.is_empty()).then_some(&last)) {
            let (second, third) = (
                equal(block, symbols[1]),
                symbols.get(2).map_or(0, |&symbol| equal(block, symbol)),
            );
            (equal(block, symbols[0]) | second | third == u64::MAX).then_some(())?;
            word(second, third);
        }
        Some(())
    }

    /// Appends the `cols` numbers of a row.
    pub fn numbers(&mut self, line: &[u8], cols: usize, out: &mut Vec<Cell>) -> Option<()> {
        let start = out.len();
        if Arch::new()
            .dispatch(ShortNumbers(self, line, out))
            .is_none()
        {
            out.truncate(start);
            for field in str::from_utf8(line).ok()?.split_ascii_whitespace() {
                out.push(Alphabet::Numbers.cell(field)?);
            }
        }
        (out.len() == start + cols).then_some(())
    }

    /// Numbers of up to four digits: finds where each ends, then converts all in one vectorisable pass.
    #[inline(always)]
    fn short_numbers(&mut self, line: &[u8], out: &mut Vec<Cell>) -> Option<()> {
        self.padded.clear();
        self.padded.extend([b' '; 8]);
        self.padded.extend(line);
        self.padded
            .resize(8 + (line.len() + 1).next_multiple_of(BLOCK), b' ');
        self.tails
            .resize(self.tails.len().max(line.len() / 2 + BLOCK), [0; 8]);
        let (mut found, mut faults, mut last_digit, mut last_minus) = (0, 0, 0, 0);
        for at in (0..line.len() + 1).step_by(BLOCK) {
            let window: &[u8; BLOCK + 8] = self.padded[at..].first_chunk()?;
            let block = window.last_chunk()?;
            let offset = |lane: u8x16| lane - u8x16::splat(b'0');
            let digits = mask(block, |lane| {
                offset(lane).min(u8x16::splat(9)).simd_eq(offset(lane))
            });
            let (minus, spaces) = (equal(block, b'-'), equal(block, b' '));
            let (after_digit, after_minus) = (digits << 1 | last_digit, minus << 1 | last_minus);
            faults |= !(digits | minus | spaces) | (minus & after_digit) | (after_minus & !digits);
            (last_digit, last_minus) = (digits >> 63, minus >> 63);
            let mut ends = spaces & after_digit;
            let count = ends.count_ones() as usize;
            // A fixed number of turns a time is cheaper than a mispredicted loop exit.
            for tails in self.tails[found..][..count.next_multiple_of(8)]
                .as_chunks_mut::<8>()
                .0
            {
                for tail in tails {
                    *tail = *window[ends.trailing_zeros() as usize % BLOCK..].first_chunk()?;
                    ends &= ends.wrapping_sub(1);
                }
            }
            found += count;
        }
        let tails = &self.tails[..found];
        // Of the three kinds of byte, only digits have this bit; five in a row are too many.
        let fives = tails.iter().fold(0, |any, &tail| {
            let bits = u64::from_le_bytes(tail);
            any | (bits >> 24 & bits >> 32 & bits >> 40 & bits >> 48 & 0x10)
        });
        let start = out.len();
        out.resize(start + found, Cell(0));
        for (cell, &tail) in out[start..].iter_mut().zip(tails) {
            *cell = short_number(tail);
        }
        (faults | fives == 0).then_some(())
    }
}

/// Compiles `short_numbers` once for each set of vector instructions, to be chosen at run time. That
/// reaches only what is inlined into it.
struct ShortNumbers<'a>(&'a mut Scratch, &'a [u8], &'a mut Vec<Cell>);

impl WithSimd for ShortNumbers<'_> {
    type Output = Option<()>;

    #[inline(always)]
    fn with_simd<S: Simd>(self, _: S) -> Option<()> {
        self.0.short_numbers(self.1, self.2)
    }
}

/// The number of up to four digits at the end of `tail`, without branches.
#[inline(always)]
fn short_number(tail: [u8; 8]) -> Cell {
    let bits = u64::from_le_bytes(tail);
    let (text, before) = ((bits >> 32) as u32, (bits >> 24) as u32);
    let other = !text >> 4 & 0x0101_0101;
    let outside = other | other >> 8;
    let outside = outside | outside >> 16;
    let inside = !outside & 0x0101_0101;
    let digits = text & ((inside << 4) - inside);
    let pairs = ((digits << 3) + (digits << 1) + (digits >> 8)) & 0x00ff_00ff;
    let value = ((pairs & 0xff) * 100 + (pairs >> 16)) as i32;
    // Before a digit of the number comes a digit, a space or the minus, which alone is odd and no digit.
    let negative = -i32::from(before & !(before >> 4) & inside != 0);
    Cell((value ^ negative) - negative)
}
