//! Boards that come after their sizes, as in a contest.

use std::iter::Peekable;

use super::{
    Alphabet, ReadError, Reading, Text,
    error::quoted,
    row::{self, Fields},
    words::count,
};
use crate::grid::{Board, Cell, Size};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Header {
    /// The number of boards, then the sizes of each.
    Count,
    /// The sizes of each board.
    Sizes,
    /// The side of one square board.
    Side,
}

/// A number above 0; one too large to hold counts as the largest.
pub fn positive(field: &str) -> Option<usize> {
    let digits = !field.is_empty() && field.bytes().all(|byte| byte.is_ascii_digit());
    digits
        .then(|| field.parse().unwrap_or(usize::MAX - 1))
        .filter(|&number| number > 0)
}

pub fn read(
    text: &Text,
    lines: &[&str],
    alphabet: Alphabet,
    header: Header,
) -> Result<Reading, ReadError> {
    let last = lines[lines.len() - 1];
    let mut cursor = Cursor {
        text,
        alphabet,
        lines,
        rest: row::fields("").peekable(),
        end: &last[last.len()..],
        notes: Vec::new(),
    };
    let promised = match header {
        Header::Count => Some(cursor.number("the number of boards")?.1),
        Header::Sizes => None,
        Header::Side => Some(1),
    };
    let mut boards = Vec::new();
    while Some(boards.len()) != promised && cursor.peek().is_some() {
        let (place, rows) = cursor.number("the number of rows")?;
        let cols = if header == Header::Side {
            rows
        } else {
            cursor.number("the number of columns")?.1
        };
        let size = text.size(place, rows, cols)?;
        boards.push(cursor.board(size, text.boards_above + boards.len() + 1)?);
    }
    let found = text.boards_above + boards.len();
    if let Some(extra) = cursor.peek() {
        let cause = format!(
            "the input goes on after its {}: a row too many, or a wrong size or count",
            count(found, "board")
        );
        return Err(text.error(extra, cause));
    }
    match promised {
        Some(promised) if promised != boards.len() => {
            let promised = promised.saturating_add(text.boards_above);
            Err(text.error(
                cursor.end,
                format!(
                    "the input promises {}, but ends after {found}",
                    count(promised, "board")
                ),
            ))
        }
        _ => Ok(Reading {
            boards,
            notes: cursor.notes,
        }),
    }
}

struct Cursor<'a> {
    text: &'a Text,
    alphabet: Alphabet,
    lines: &'a [&'a str],
    /// What is left of the line before `lines`.
    rest: Peekable<Fields<'a>>,
    end: &'a str,
    notes: Vec<String>,
}

impl<'a> Cursor<'a> {
    fn peek(&mut self) -> Option<&'a str> {
        self.rest.peek().or(self.lines.first()).copied()
    }

    fn field(&mut self) -> Option<&'a str> {
        while self.rest.peek().is_none() {
            self.rest = row::fields(self.lines.split_off_first()?).peekable();
        }
        self.rest.next()
    }

    fn number(&mut self, what: &str) -> Result<(&'a str, usize), ReadError> {
        let field = self.field().ok_or_else(|| {
            self.text
                .error(self.end, format!("the input ends before {what}"))
        })?;
        let cause = || {
            format!(
                "expected {what}, at least 1, but found {}; is there a row too many?",
                quoted(field)
            )
        };
        Ok((
            field,
            positive(field).ok_or_else(|| self.text.error(field, cause()))?,
        ))
    }

    fn board(&mut self, size: Size, number: usize) -> Result<Board, ReadError> {
        let (lines, at_line_start) = (self.lines, self.rest.peek().is_none());
        if !at_line_start {
            return self.flowing(size, number);
        }
        self.by_rows(size, number).or_else(|fault| {
            // Cells wrapped at another width are fine; the right number of uneven lines is a typo.
            self.lines = lines;
            let first_fits = lines.first().is_some_and(|line| row::cells(line, self.alphabet).count() == size.cols);
            let flowed = if first_fits { None } else { self.flowing(size, number).ok() };
            let board = flowed
                .filter(|_| lines.len() - self.lines.len() != size.rows && self.rest.peek().is_none())
                .ok_or(fault)?;
            if self.notes.is_empty() {
                self.notes.push(format!(
                    "board {number} is not written a row to a line; its cells were read in order as {size}"
                ));
            }
            Ok(board)
        })
    }

    fn by_rows(&mut self, size: Size, number: usize) -> Result<Board, ReadError> {
        let mut cells = Vec::new();
        for found in 0..size.rows {
            let missing = || {
                format!(
                    "board {number} should have {}, but the input ends after {found}",
                    count(size.rows, "row")
                )
            };
            let line = self
                .lines
                .split_off_first()
                .ok_or_else(|| self.text.error(self.end, missing()))?;
            row::append(
                self.text,
                line,
                found + 1,
                size.cols,
                self.alphabet,
                &mut cells,
            )?;
        }
        Ok(Board::from_cells(size, cells))
    }

    fn flowing(&mut self, size: Size, number: usize) -> Result<Board, ReadError> {
        let mut cells: Vec<Cell> = Vec::new();
        while cells.len() < size.cells() {
            let missing = || {
                format!(
                    "board {number} is {size}, but the input ends in its row {}",
                    cells.len() / size.cols + 1
                )
            };
            let field = self
                .field()
                .ok_or_else(|| self.text.error(self.end, missing()))?;
            if self.alphabet != Alphabet::Numbers
                && field.len() == size.cols
                && cells.len().is_multiple_of(size.cols)
            {
                for symbol in row::characters(field) {
                    cells.push(row::cell(self.text, symbol, self.alphabet)?);
                }
            } else {
                cells.push(row::cell(self.text, field, self.alphabet)?);
            }
        }
        Ok(Board::from_cells(size, cells))
    }
}
