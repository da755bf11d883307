//! How much input is too much. Each limit is checked before the work that it would make slow.

use super::{
    error::{Fault, Flaw, ReadError},
    words::grouped,
};
use crate::grid::{MAX_CELLS, MAX_SIDE};

/// The most there may be of something.
#[derive(Clone, Copy, Debug)]
pub struct Limit {
    pub most: usize,
    /// What is counted, in the plural.
    unit: &'static str,
}

/// The widest board that `export` writes takes 300 MB.
pub const BYTES: Limit = Limit::new(330_000_000, "bytes");
pub const LINES: Limit = Limit::new(5_000_000, "lines");
pub const BOARDS: Limit = Limit::new(1_000_000, "boards");
pub const CELLS: Limit = Limit::new(60_000_000, "cells in all");
/// Boards that are answered one by one take no memory, so there may be more of them.
pub const STREAMED_BOARDS: Limit = Limit::new(100_000_000, "boards");
pub const WORD_BYTES: Limit = Limit::new(16_000_000, "bytes of words and signs");
pub const WORD_LINES: Limit = Limit::new(250_000, "lines with words or comments");
pub const BRACKETS: Limit = Limit::new(4_200_000, "brackets");
pub const TABLES: Limit = Limit::new(200_000, "boards in brackets");
pub const LISTS: Limit = Limit::new(10_000, "lists outside the boards");
pub const BOARD_CELLS: Limit = Limit::new(MAX_CELLS, "cells a board");
pub const SIDE: Limit = Limit::new(MAX_SIDE, "cells a side");
pub const DEPTH: Limit = Limit::new(64, "brackets inside each other");
pub const LEVELS: Limit = Limit::new(500_000, "levels in a file");
pub const LEVEL_BYTES: Limit = Limit::new(1_000_000, "bytes in a level besides its grid");

/// No row within the limits is longer in the contest's spelling, in bytes.
pub(super) const LONGEST_ROW: usize = 16 << 20;

impl Limit {
    const fn new(most: usize, unit: &'static str) -> Self {
        Self { most, unit }
    }

    pub fn check(self, amount: usize) -> Result<(), ReadError> {
        if amount > self.most {
            return Err(self.error());
        }
        Ok(())
    }

    pub fn error(self) -> ReadError {
        ReadError::new(self.cause()).because(Fault::OverLimit)
    }

    pub(super) fn check_at(self, amount: usize, place: &str) -> Result<(), Flaw<'_>> {
        if amount > self.most {
            return Err(self.passed_at(place));
        }
        Ok(())
    }

    pub(super) fn passed_at(self, place: &str) -> Flaw<'_> {
        Flaw::new(place, self.cause()).because(Fault::OverLimit)
    }

    fn cause(self) -> String {
        let most = grouped(self.most as u64);
        format!("the input is over the limit of {most} {}", self.unit)
    }
}

/// Counts the boards that are kept from one input, and refuses too many.
#[derive(Default)]
pub struct Total {
    boards: usize,
    cells: usize,
}

impl Total {
    pub fn add_board(&mut self, cells: usize) -> Result<(), Limit> {
        self.boards += 1;
        self.cells += cells;
        if self.boards > BOARDS.most {
            return Err(BOARDS);
        }
        if self.cells > CELLS.most {
            return Err(CELLS);
        }
        Ok(())
    }
}

/// Counts an input as it arrives, so that an endless one is refused early.
#[derive(Default)]
pub(super) struct Arrived {
    line_feeds: usize,
    carriage_returns: usize,
    numbers: usize,
}

impl Arrived {
    pub fn add(&mut self, bytes: &[u8]) -> Result<(), ReadError> {
        self.line_feeds += count_line_ends(bytes);
        self.carriage_returns += count_bytes(bytes, |byte| byte == b'\r');
        self.numbers += count_numbers(bytes);
        LINES.check(self.line_feeds.max(self.carriage_returns))?;
        CELLS.check(self.numbers)
    }
}

/// How many numbers end before a space or a comma, which is nearly all of a large board's.
fn count_numbers(bytes: &[u8]) -> usize {
    let later = bytes.get(1..).unwrap_or_default();
    let mut total = 0;
    for (chunk, later_chunk) in bytes.chunks(CHUNK).zip(later.chunks(CHUNK)) {
        let mut count: u8 = 0;
        for (&byte, &next) in chunk.iter().zip(later_chunk) {
            let ends_number = byte.is_ascii_digit() & ((next == b' ') | (next == b','));
            count = count.wrapping_add(u8::from(ends_number));
        }
        total += usize::from(count);
    }
    total
}

/// Bytes that are counted together. The compiler vectorises a loop whose sum fits a byte.
const CHUNK: usize = 224;

/// How many bytes pass a test.
#[inline]
pub fn count_bytes(bytes: &[u8], test: impl Fn(u8) -> bool) -> usize {
    let mut total = 0;
    for chunk in bytes.chunks(CHUNK) {
        let mut count: u8 = 0;
        for &byte in chunk {
            count = count.wrapping_add(u8::from(test(byte)));
        }
        total += usize::from(count);
    }
    total
}

pub fn count_line_ends(bytes: &[u8]) -> usize {
    memchr::memchr_iter(b'\n', bytes).count()
}
