//! Takes a large contest input a board at a time, and hands anything else to the general reader.

use std::io::{self, Read};

use super::{Fault, ReadError, Text, decode, sized::positive};
use crate::grid::Size;

const CHUNK: usize = 1 << 17;
/// No board within the limits needs more, at 21 bytes a cell.
const MAX_BYTES: usize = 512 << 20;
/// Where a long input is first checked against the limits.
const EARLY_CHECK: usize = 4 << 20;

/// Takes the rows of one board after another, as text.
pub trait RowSink {
    fn start(&mut self, size: Size);
    /// `None` leaves the board to the general reader.
    fn row(&mut self, line: &[u8]) -> Option<()>;
}

pub struct Stream<'a> {
    source: Box<dyn Read + 'a>,
    /// Holds at least the current board, which runs from `mark` to `at`.
    buffer: Vec<u8>,
    mark: usize,
    at: usize,
    filled: usize,
    ended: bool,
    lines_above_mark: usize,
    lines_above_at: usize,
    boards_done: usize,
    boards_left: usize,
}

impl<'a> Stream<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        Self {
            source: Box::new(source),
            buffer: Vec::new(),
            mark: 0,
            at: 0,
            filled: 0,
            ended: false,
            lines_above_mark: 0,
            lines_above_at: 0,
            boards_done: 0,
            boards_left: 0,
        }
    }

    /// Feeds the next board to `sink`. After the first `false`, [`Self::rest`] has whatever is left.
    pub fn feed(&mut self, sink: &mut dyn RowSink) -> Result<bool, ReadError> {
        if self.boards_done == 0 {
            // A small input is read whole, so that a fault in it prints no answers at all.
            self.fill_to(CHUNK)?;
            self.at = if self.buffer.starts_with("\u{feff}".as_bytes()) {
                3
            } else {
                0
            };
            let (false, Some([count])) = (self.ended, self.numbers()?) else {
                return Ok(false);
            };
            self.boards_left = count;
        }
        let (1.., Some([rows, cols])) = (self.boards_left, self.numbers()?) else {
            return Ok(false);
        };
        let Ok(size) = Size::new(rows, cols) else {
            return Ok(false);
        };
        sink.start(size);
        for _ in 0..rows {
            if self.line()?.and_then(|line| sink.row(line)).is_none() {
                return Ok(false);
            }
        }
        // The last board is kept back if anything follows, for the general reader to judge.
        if self.boards_left == 1 && self.line()?.is_some() {
            return Ok(false);
        }
        (self.mark, self.lines_above_mark) = (self.at, self.lines_above_at);
        self.boards_left -= 1;
        self.boards_done += 1;
        Ok(true)
    }

    pub fn boards_done(&self) -> usize {
        self.boards_done
    }

    /// The boards that `feed` did not take, as a contest text; `None` if it took them all.
    pub fn rest(mut self) -> Result<Option<Text>, ReadError> {
        if self.boards_left == 0 {
            return Ok(None);
        }
        self.fill_to(usize::MAX)?;
        let rest = format!(
            "{}\n{}",
            self.boards_left,
            decode(&self.buffer[self.mark..self.filled])?
        );
        let mut text = Text::below(&rest, self.lines_above_mark.saturating_sub(1));
        text.boards_above = self.boards_done;
        Ok(Some(text))
    }

    /// The whole input, if `feed` took none of it. `over_limit` gets to refuse the start of a long one.
    pub fn whole(
        mut self,
        over_limit: impl Fn(&str) -> Option<ReadError>,
    ) -> Result<String, ReadError> {
        self.fill_to(EARLY_CHECK)?;
        if !self.ended
            && let Some(error) = over_limit(&decode(&self.buffer[..self.filled])?)
        {
            return Err(error);
        }
        self.fill_to(usize::MAX)?;
        decode(&self.buffer[..self.filled])
    }

    fn numbers<const N: usize>(&mut self) -> Result<Option<[usize; N]>, ReadError> {
        let numbers = self.line()?.and_then(|line| {
            str::from_utf8(line)
                .ok()?
                .split_ascii_whitespace()
                .take(N + 1)
                .map(positive)
                .collect::<Option<Vec<_>>>()
        });
        Ok(numbers.and_then(|numbers| numbers.try_into().ok()))
    }

    /// The next line that is not blank. One too long to be a contest row comes cut short and is left alone.
    fn line(&mut self) -> Result<Option<&[u8]>, ReadError> {
        const LONGEST_ROW: usize = 16 << 20;
        let mut searched = 0;
        loop {
            let unread = &self.buffer[self.at..self.filled];
            let length = match memchr::memchr(b'\n', &unread[searched..]) {
                Some(found) => searched + found + 1,
                None if unread.len() > LONGEST_ROW => return Ok(Some(b"?")),
                None if self.ended && unread.is_empty() => return Ok(None),
                None if self.ended => unread.len(),
                None => {
                    searched = unread.len();
                    self.refill()?;
                    continue;
                }
            };
            let start = self.at;
            self.at += length;
            self.lines_above_at += 1;
            if !self.buffer[start..self.at].trim_ascii().is_empty() {
                return Ok(Some(self.buffer[start..self.at].trim_ascii()));
            }
            searched = 0;
        }
    }

    fn fill_to(&mut self, length: usize) -> Result<(), ReadError> {
        while !self.ended && self.filled < length {
            self.refill()?;
        }
        Ok(())
    }

    fn refill(&mut self) -> Result<(), ReadError> {
        if self.mark > 0 {
            self.buffer.copy_within(self.mark..self.filled, 0);
            (self.at, self.filled, self.mark) = (self.at - self.mark, self.filled - self.mark, 0);
        }
        let wanted = self.filled + CHUNK;
        if wanted > MAX_BYTES
            || self
                .buffer
                .try_reserve(wanted.saturating_sub(self.buffer.len()))
                .is_err()
        {
            return Err(ReadError::new(
                "the input is over the limit of 512 MB of text, or of the memory that is free",
            )
            .because(Fault::OverLimit));
        }
        self.buffer.resize(self.buffer.len().max(wanted), 0);
        match self.source.read(&mut self.buffer[self.filled..wanted]) {
            Ok(0) => self.ended = true,
            Ok(length) => self.filled += length,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(ReadError::new(error)),
        }
        Ok(())
    }
}
