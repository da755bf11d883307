//! Takes a large contest input a board at a time, and hands anything else to the general reader.

use std::{
    io::{self, Read},
    ops::Range,
};

use super::{
    alphabet::Alphabet,
    error::{Fault, ReadError},
    fast::Scratch,
    limits::{self, LONGEST_ROW, count_line_ends},
    text::{self, Text, decode},
    token::positive,
    write,
};
use crate::grid::{Board, Cell, Size};

/// How much is read at a time. An input that is shorter is not streamed.
const CHUNK: usize = 1 << 17;
/// The text of a board is dropped beyond this, if the sink can give the rows back.
const MOST_KEPT: usize = 1 << 22;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Takes the rows of one board after another, as text.
pub trait RowSink {
    fn start(&mut self, size: Size);

    /// `None` leaves the board to the general reader.
    fn row(&mut self, line: &[u8]) -> Option<()>;

    /// Whether [`Self::give_back`] works, so that the stream need not keep a large board's text.
    fn can_give_back(&self) -> bool {
        false
    }

    /// The rows of the current board that were taken, a line each.
    fn give_back(&mut self) -> String {
        String::new()
    }
}

/// A place in the input.
#[derive(Clone, Copy, Default)]
struct Place {
    /// In the buffer.
    offset: usize,
    lines_above: usize,
}

pub struct Stream<'a> {
    source: Box<dyn Read + 'a>,
    has_ended: bool,
    /// The input from `kept` on, in the first `filled` bytes.
    buffer: Vec<u8>,
    filled: usize,
    /// Where the general reader would take over: the start of the current board, as a rule.
    kept: Place,
    /// The next line to read.
    next: Place,
    boards_done: usize,
    boards_left: usize,
}

impl<'a> Stream<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        Self {
            source: Box::new(source),
            has_ended: false,
            buffer: Vec::new(),
            filled: 0,
            kept: Place::default(),
            next: Place::default(),
            boards_done: 0,
            boards_left: 0,
        }
    }

    /// Whether the input is a large contest whose first row `sink` takes. Nothing is used up.
    pub fn suits(&mut self, sink: &mut dyn RowSink) -> Result<bool, ReadError> {
        let Some(size) = self.header()? else {
            return Ok(false);
        };
        sink.start(size);
        self.feed_row(sink)
    }

    /// Feeds the next board to `sink`. After the first `false`, [`Self::rest`] has whatever is left.
    pub fn feed(&mut self, sink: &mut dyn RowSink) -> Result<bool, ReadError> {
        let lines_above_board = self.kept.lines_above;
        let Some(size) = self.header()? else {
            return Ok(false);
        };
        sink.start(size);
        let may_drop_text = sink.can_give_back();
        let mut rows_fed = 0;
        let mut is_text_dropped = false;
        while rows_fed < size.rows && self.feed_row(sink)? {
            rows_fed += 1;
            is_text_dropped |= may_drop_text && self.next.offset - self.kept.offset > MOST_KEPT;
            if is_text_dropped {
                self.kept = self.next;
            }
        }
        // The last board is kept back if anything follows, for the general reader to judge.
        if rows_fed < size.rows || (self.boards_left == 1 && self.line()?.is_some()) {
            if is_text_dropped {
                self.restore_text(size, sink.give_back(), lines_above_board);
            }
            return Ok(false);
        }
        self.kept = self.next;
        self.boards_left -= 1;
        self.boards_done += 1;
        Ok(true)
    }

    pub fn boards_done(&self) -> usize {
        self.boards_done
    }

    /// The boards that `feed` did not take, as a contest text; `None` if it took them all.
    pub fn rest(mut self) -> Result<Option<Text<'static>>, ReadError> {
        if self.boards_left == 0 {
            return Ok(None);
        }
        let mut rest = self.read_to_end()?;
        rest.insert_str(0, &format!("{}\n", self.boards_left));
        let mut text = Text::new(rest)?;
        text.lines_above = self.kept.lines_above.saturating_sub(1);
        text.boards_above = self.boards_done;
        Ok(Some(text))
    }

    /// The whole input, if `feed` took none of it.
    pub fn whole(mut self) -> Result<String, ReadError> {
        self.read_to_end()
    }

    fn read_to_end(&mut self) -> Result<String, ReadError> {
        self.discard_done();
        // No text has so many zero bytes in a row, so the rest need not be waited for.
        if memchr::memmem::find(&self.buffer[..self.filled], &[0; 4]).is_some() {
            return Err(text::binary());
        }
        let mut arrived = limits::Arrived::default();
        arrived.add(&self.buffer[..self.filled])?;
        while !self.has_ended {
            let counted = self.filled;
            self.refill()?;
            arrived.add(&self.buffer[counted..self.filled])?;
        }
        let mut bytes = std::mem::take(&mut self.buffer);
        bytes.truncate(self.filled);
        bytes.shrink_to_fit();
        decode(bytes)
    }

    /// The size of the next board, if the input goes on as a contest.
    fn header(&mut self) -> Result<Option<Size>, ReadError> {
        if self.boards_done == 0 {
            self.boards_left = self.count()?.unwrap_or(0);
        }
        if self.boards_left == 0 {
            return Ok(None);
        }
        let Some([rows, cols]) = self.numbers()? else {
            return Ok(None);
        };
        Ok(Size::new(rows, cols).ok())
    }

    /// The number on the first line of a large input.
    fn count(&mut self) -> Result<Option<usize>, ReadError> {
        while !self.has_ended && self.filled < CHUNK {
            self.refill()?;
        }
        // A small input is read whole, so that a fault in it prints no answers at all.
        if self.filled < CHUNK {
            return Ok(None);
        }
        self.next = Place::default();
        if self.buffer.starts_with(BYTE_ORDER_MARK) {
            self.next.offset = BYTE_ORDER_MARK.len();
        }
        let count = self.numbers()?.map(|[count]| count);
        Ok(count.filter(|&count| count <= limits::STREAMED_BOARDS.most))
    }

    fn feed_row(&mut self, sink: &mut dyn RowSink) -> Result<bool, ReadError> {
        let Some(line) = self.line()? else {
            return Ok(false);
        };
        Ok(line.len() <= LONGEST_ROW && sink.row(self.buffer[line].trim_ascii()).is_some())
    }

    /// Puts the `rows` of a board back in front of the buffer, in as many lines as they took.
    fn restore_text(&mut self, size: Size, mut rows: String, lines_above_board: usize) {
        let mut header = format!("{} {}\n", size.rows, size.cols);
        if self.boards_done == 0 {
            header.insert_str(0, &format!("{}\n", self.boards_left));
        }
        rows.insert_str(0, &header);
        let mut text = rows.into_bytes();
        let blank_lines = self.kept.lines_above - lines_above_board - count_line_ends(&text);
        text.resize(text.len() + blank_lines, b'\n');
        text.extend(&self.buffer[self.kept.offset..self.filled]);
        self.filled = text.len();
        self.buffer = text;
        self.kept = Place {
            offset: 0,
            lines_above: lines_above_board,
        };
        self.next = self.kept;
    }

    /// The next line, if it is just `N` numbers above 0.
    fn numbers<const N: usize>(&mut self) -> Result<Option<[usize; N]>, ReadError> {
        let Some(line) = self.line()?.filter(|line| line.len() <= LONGEST_ROW) else {
            return Ok(None);
        };
        let line = str::from_utf8(&self.buffer[line]).unwrap_or_default();
        let numbers: Option<Vec<usize>> = line
            .split_ascii_whitespace()
            .take(N + 1)
            .map(positive)
            .collect();
        Ok(numbers.and_then(|numbers| numbers.try_into().ok()))
    }

    /// Where in the buffer the next line is that is not blank. One that is longer than
    /// `LONGEST_ROW` may come cut short.
    fn line(&mut self) -> Result<Option<Range<usize>>, ReadError> {
        let mut searched = 0;
        loop {
            let unread = &self.buffer[self.next.offset..self.filled];
            let length = match memchr::memchr(b'\n', &unread[searched..]) {
                Some(found) => searched + found + 1,
                None if unread.len() > LONGEST_ROW => {
                    return Ok(Some(self.next.offset..self.filled));
                }
                None if self.has_ended && unread.is_empty() => return Ok(None),
                None if self.has_ended => unread.len(),
                None => {
                    searched = unread.len();
                    self.refill()?;
                    continue;
                }
            };
            let line = self.next.offset..self.next.offset + length;
            self.next.offset = line.end;
            self.next.lines_above += 1;
            if !self.buffer[line.clone()].trim_ascii_end().is_empty() {
                return Ok(Some(line));
            }
            limits::LINES.check(self.next.lines_above - self.kept.lines_above)?;
            searched = 0;
        }
    }

    /// Moves what is kept to the front of the buffer.
    fn discard_done(&mut self) {
        let done = self.kept.offset;
        if done > 0 {
            self.buffer.copy_within(done..self.filled, 0);
            self.filled -= done;
            self.next.offset -= done;
            self.kept.offset = 0;
        }
    }

    fn refill(&mut self) -> Result<(), ReadError> {
        self.discard_done();
        limits::BYTES.check(self.filled)?;
        let wanted = self.filled + CHUNK;
        if wanted > self.buffer.len() {
            if self.buffer.try_reserve(wanted - self.buffer.len()).is_err() {
                let cause = "the input is over the limit of the memory that is free";
                return Err(ReadError::new(cause).because(Fault::OverLimit));
            }
            self.buffer.resize(wanted, 0);
        }
        match self.source.read(&mut self.buffer[self.filled..wanted]) {
            Ok(0) => self.has_ended = true,
            Ok(length) => self.filled += length,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(ReadError::new(error)),
        }
        Ok(())
    }
}

/// Builds whole boards from streamed contest rows.
pub struct Collector {
    alphabet: Alphabet,
    scratch: Scratch,
    size: Size,
    cells: Vec<Cell>,
}

impl Collector {
    pub fn new(alphabet: Alphabet) -> Self {
        Self {
            alphabet,
            scratch: Scratch::default(),
            size: Size::of(1, 1),
            cells: Vec::new(),
        }
    }

    /// The board whose rows have all been fed.
    pub fn take(&mut self) -> Board {
        Board::from_cells(self.size, std::mem::take(&mut self.cells))
    }
}

impl RowSink for Collector {
    fn start(&mut self, size: Size) {
        self.size = size;
        self.cells.clear();
    }

    fn row(&mut self, line: &[u8]) -> Option<()> {
        // Room for the whole board is made only once a row has shown that it may be one. The fast
        // reader writes a few cells past the end.
        if self.cells.len() == self.size.cols {
            self.cells
                .reserve_exact(self.size.cells() - self.size.cols + 4);
        }
        self.scratch
            .cells(line, self.size.cols, self.alphabet, &mut self.cells)
    }

    fn can_give_back(&self) -> bool {
        true
    }

    fn give_back(&mut self) -> String {
        let mut text = String::new();
        for cells in std::mem::take(&mut self.cells).chunks(self.size.cols) {
            write::push_line(&mut text, cells, self.alphabet, 0);
        }
        text
    }
}
