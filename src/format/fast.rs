//! Readers for rows in exactly the contest's spelling, many bytes at a time.
//!
//! They return `None` for anything else, valid or not; the general reader then has the last word.
//! Nothing here is needed to understand the formats: it only makes large inputs quick.

use std::ops::RangeInclusive;

use wide::{bytemuck::cast, i16x8, i32x4, u8x16, u16x8, u32x4};

use super::alphabet::Alphabet;
use crate::grid::Cell;

/// The bytes that are tested together, one for each bit of a `u64`.
const BLOCK: usize = 64;
/// How many symbols two bit sets tell apart.
const MOST_SYMBOLS: usize = 3;

/// The last eight bytes up to the end of a number.
type Tail = [u8; 8];

/// Buffers that are reused from row to row.
#[derive(Default)]
pub struct Scratch {
    bytes: Vec<u8>,
    tails: Vec<Tail>,
}

impl Scratch {
    /// Appends the `cols` cells of a row, or nothing.
    pub fn cells(
        &mut self,
        line: &[u8],
        cols: usize,
        alphabet: Alphabet,
        out: &mut Vec<Cell>,
    ) -> Option<()> {
        let start = out.len();
        let read = match alphabet.symbols() {
            None => self.numbers_within(line, cols, alphabet.range(), out),
            Some(symbols) if symbols.len() > MOST_SYMBOLS || alphabet.is_drawn() => {
                self.any_symbols(line, cols, alphabet, out)
            }
            Some(symbols) => self.symbols(line, cols, symbols, |seconds, thirds| {
                let missing = start + cols - out.len();
                out.extend((0..missing.min(BLOCK)).map(|bit| {
                    let is_second = (seconds >> bit & 1) as i32;
                    let is_third = (thirds >> bit & 1) as i32;
                    Cell(is_second + 2 * is_third)
                }));
            }),
        };
        if read.is_none() {
            out.truncate(start);
        }
        read
    }

    /// Appends a row of symbols one at a time, for alphabets that bit sets do not suit.
    fn any_symbols(
        &mut self,
        line: &[u8],
        cols: usize,
        alphabet: Alphabet,
        out: &mut Vec<Cell>,
    ) -> Option<()> {
        let is_spaced = line.len() + 1 == 2 * cols;
        let line = if is_spaced {
            self.unspaced(line)?
        } else {
            line
        };
        if line.len() != cols {
            return None;
        }
        // Each letter is looked up once a row.
        let mut known = [None; 1 << u8::BITS];
        for &byte in line {
            let cell = &mut known[usize::from(byte)];
            if cell.is_none() {
                *cell = alphabet.symbol(char::from(byte));
            }
            out.push((*cell)?);
        }
        Some(())
    }

    fn numbers_within(
        &mut self,
        line: &[u8],
        cols: usize,
        range: RangeInclusive<i32>,
        out: &mut Vec<Cell>,
    ) -> Option<()> {
        let start = out.len();
        self.numbers(line, cols, out)?;
        let is_checked = range == Alphabet::NUMBERS.range();
        (is_checked || out[start..].iter().all(|cell| range.contains(&cell.0))).then_some(())
    }

    /// Calls `word` with the bit sets of the second and third symbol, 64 columns at a time.
    #[inline]
    pub fn symbols(
        &mut self,
        line: &[u8],
        cols: usize,
        symbols: &[u8],
        mut word: impl FnMut(u64, u64),
    ) -> Option<()> {
        let is_spaced = line.len() + 1 == 2 * cols;
        let line = if is_spaced {
            self.unspaced(line)?
        } else {
            line
        };
        if line.len() != cols {
            return None;
        }
        let (blocks, rest) = line.as_chunks::<BLOCK>();
        let mut padded_rest = [symbols[0]; BLOCK];
        padded_rest[..rest.len()].copy_from_slice(rest);
        let last_block = if rest.is_empty() {
            None
        } else {
            Some(&padded_rest)
        };
        for block in blocks.iter().chain(last_block) {
            let firsts = equal(block, symbols[0]);
            let seconds = equal(block, symbols[1]);
            let thirds = symbols.get(2).map_or(0, |&symbol| equal(block, symbol));
            if firsts | seconds | thirds != u64::MAX {
                return None;
            }
            word(seconds, thirds);
        }
        Some(())
    }

    /// `0 1 1` as `011`.
    #[inline]
    fn unspaced(&mut self, line: &[u8]) -> Option<&[u8]> {
        let (pairs, last) = line.as_chunks::<2>();
        // A loop with no early exit, over whole pairs, is one that the compiler vectorises.
        let mut is_spaced = true;
        for pair in pairs {
            is_spaced &= pair[1] == b' ';
        }
        if !is_spaced {
            return None;
        }
        self.bytes.clear();
        self.bytes
            .extend(pairs.iter().map(|&pair| u16::from_le_bytes(pair) as u8));
        self.bytes.extend(last);
        Some(&self.bytes)
    }

    /// Appends the `cols` numbers of a row.
    pub fn numbers(&mut self, line: &[u8], cols: usize, out: &mut Vec<Cell>) -> Option<()> {
        let start = out.len();
        if self.short_numbers(line, out).is_none() {
            out.truncate(start);
            let fields = line.split(u8::is_ascii_whitespace);
            for field in fields.filter(|field| !field.is_empty()) {
                let in_any_spelling = || Alphabet::NUMBERS.cell(str::from_utf8(field).ok()?);
                out.push(digits_only(field).or_else(in_any_spelling)?);
            }
        }
        if out.len() != start + cols {
            return None;
        }
        Some(())
    }

    /// Numbers of up to four digits: finds where each ends, then converts them four at a time.
    fn short_numbers(&mut self, line: &[u8], out: &mut Vec<Cell>) -> Option<()> {
        let found = self.find_tails(line)?;
        let start = out.len();
        out.resize(start + found.next_multiple_of(4), Cell(0));
        let (cells_in_fours, _) = out[start..].as_chunks_mut::<4>();
        let (tails_in_fours, _) = self.tails.as_chunks::<4>();
        let mut too_long = u32x4::ZERO;
        for (cells, &tails) in cells_in_fours.iter_mut().zip(tails_in_fours) {
            let four = convert(tails);
            *cells = four.numbers.to_array().map(Cell);
            too_long |= four.too_long;
        }
        out.truncate(start + found);
        if too_long != u32x4::ZERO {
            return None;
        }
        Some(())
    }

    /// Fills `tails` and counts them, if the line holds only numbers and spaces.
    fn find_tails(&mut self, line: &[u8]) -> Option<usize> {
        // Spaces on both sides give the first number a whole tail, and the last one an end.
        let padded_length = (line.len() + 1).next_multiple_of(BLOCK);
        self.bytes.clear();
        self.bytes.extend([b' '; 8]);
        self.bytes.extend(line);
        self.bytes.resize(8 + padded_length, b' ');
        let most_tails = line.len() / 2 + BLOCK;
        if self.tails.len() < most_tails {
            self.tails.resize(most_tails, [0; 8]);
        }

        let mut found = 0;
        let mut faults = 0;
        let mut last_was_digit = 0;
        let mut last_was_minus = 0;
        for at in (0..padded_length).step_by(BLOCK) {
            let window: &[u8; 8 + BLOCK] = self.bytes[at..].first_chunk()?;
            let block = window.last_chunk()?;
            let digits = mask(block, is_digit);
            let minuses = equal(block, b'-');
            let spaces = equal(block, b' ');
            let after_digit = digits << 1 | last_was_digit;
            let after_minus = minuses << 1 | last_was_minus;
            last_was_digit = digits >> 63;
            last_was_minus = minuses >> 63;
            faults |= !(digits | minuses | spaces);
            faults |= minuses & after_digit;
            faults |= after_minus & !digits;

            let mut ends = spaces & after_digit;
            let count = ends.count_ones() as usize;
            // A fixed number of turns a time is cheaper than a mispredicted loop exit.
            let slots = &mut self.tails[found..][..count.next_multiple_of(8)];
            let (slots_in_eights, _) = slots.as_chunks_mut::<8>();
            for eight in slots_in_eights {
                for tail in eight {
                    let end = ends.trailing_zeros() as usize % BLOCK;
                    *tail = *window[end..].first_chunk()?;
                    ends &= ends.wrapping_sub(1);
                }
            }
            found += count;
        }
        if faults != 0 {
            return None;
        }
        Some(found)
    }
}

/// A number of up to nine digits, which is always within the limits.
fn digits_only(field: &[u8]) -> Option<Cell> {
    if field.len() > 9 {
        return None;
    }
    let mut number = 0;
    for &byte in field {
        if !byte.is_ascii_digit() {
            return None;
        }
        number = 10 * number + i32::from(byte - b'0');
    }
    Some(Cell(number))
}

/// Four tails, converted.
struct FourNumbers {
    numbers: i32x4,
    /// Not zero where a number has more than four digits, and so came out wrong.
    too_long: u32x4,
}

/// The number at the end of each tail, without branches. A lane holds four characters, the first
/// in its lowest byte, and a set of characters is the lowest bit of their bytes.
#[inline(always)]
fn convert(tails: [Tail; 4]) -> FourNumbers {
    let tails = tails.map(u64::from_le_bytes);
    let text = u32x4::from(tails.map(|tail| (tail >> 32) as u32));
    let earlier_text = u32x4::from(tails.map(|tail| tail as u32));
    // Each byte holds the character before the one in `text`.
    let before: u32x4 = text << 8 | earlier_text >> 24;

    // Of digits, spaces and the minus, only digits have bit 4.
    let all = u32x4::splat(0x0101_0101);
    let mut outside: u32x4 = !text >> 4 & all;
    outside |= outside >> 8;
    outside |= outside >> 16;
    let inside = !outside & all;
    let after_digit: u32x4 = before >> 4 & inside;
    // Of a space and the minus, only the minus is odd.
    let after_minus = before & inside & !after_digit;

    let digits: u32x4 = text & ((inside << 4) - inside);
    let pairs: u16x8 = (cast::<_, u16x8>(digits) * u16x8::splat(10 * 256 + 1)) >> 8;
    let pair_weights: i16x8 = cast(u32x4::splat(1 << 16 | 100));
    let magnitudes = cast::<_, i16x8>(pairs).dot(pair_weights);
    // All bits are set where the number is positive, so the next line negates only the others.
    let positive: i32x4 = cast(after_minus.simd_eq(u32x4::ZERO));
    FourNumbers {
        numbers: positive - (magnitudes ^ positive),
        too_long: after_digit & u32x4::splat(1),
    }
}

/// Bit `i` tells whether byte `i` passes the test.
#[inline(always)]
fn mask(block: &[u8; BLOCK], test: impl Fn(u8x16) -> u8x16) -> u64 {
    let (parts, _) = block.as_chunks::<16>();
    let mut bits = 0;
    for (index, &part) in parts.iter().enumerate() {
        let passed = test(u8x16::from_array(part)).to_bitmask();
        bits |= u64::from(passed) << (16 * index);
    }
    bits
}

#[inline(always)]
fn equal(block: &[u8; BLOCK], byte: u8) -> u64 {
    mask(block, |bytes| bytes.simd_eq(u8x16::splat(byte)))
}

#[inline(always)]
fn is_digit(bytes: u8x16) -> u8x16 {
    let values = bytes - u8x16::splat(b'0');
    values.min(u8x16::splat(9)).simd_eq(values)
}
