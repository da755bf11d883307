//! Boards that come after their sizes, as in a contest.

use std::iter::Peekable;

use crate::{
    format::{
        Alphabet, Text,
        candidate::{Doubt, Found},
        error::{Flaw, quoted},
        limits::Total,
        row::{self, Fields},
        words::count,
    },
    grid::{Board, Size},
};

/// The numbers in front of the rows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Header {
    /// The number of boards, then the sizes of each.
    Count,
    /// The sizes of each board.
    Sizes,
    /// The side of one square board.
    Side,
}

/// Reads `lines`, of which there is at least one, to their end.
pub fn read<'a>(
    text: &'a Text,
    lines: &[&'a str],
    alphabet: Alphabet,
    header: Header,
) -> Result<Found<'a>, Flaw<'a>> {
    let span = text.through(lines[0], lines[lines.len() - 1]);
    let mut cursor = Cursor {
        alphabet,
        lines,
        rest: row::fields("").peekable(),
        end: &span[span.len()..],
        doubt: None,
    };
    let promised = match header {
        Header::Count => Some(cursor.number("the number of boards")?),
        Header::Sizes => None,
        Header::Side => Some(1),
    };
    let mut boards = Vec::new();
    let mut total = Total::default();
    while Some(boards.len()) != promised
        && let Some(place) = cursor.peek()
    {
        let rows = cursor.number("the number of rows")?;
        let cols = match header {
            Header::Side => rows,
            _ => cursor.number("the number of columns")?,
        };
        let size = row::size(place, rows, cols)?;
        total
            .add_board(size.cells())
            .map_err(|limit| Flaw::over(limit, place))?;
        boards.push(cursor.board(size, text.boards_above + boards.len() + 1)?);
    }

    let found = text.boards_above + boards.len();
    if let Some(extra) = cursor.peek() {
        let boards = count(found, "board");
        let cause = format!(
            "the input goes on after its {boards}: a row too many, or a wrong size or count"
        );
        return Err(Flaw::new(extra, cause));
    }
    if let Some(promised) = promised
        && promised != boards.len()
    {
        let promised = count(promised.saturating_add(text.boards_above), "board");
        let cause = format!("the input promises {promised}, but ends after {found}");
        return Err(Flaw::new(cursor.end, cause));
    }
    Ok(Found {
        doubts: Vec::from_iter(cursor.doubt),
        ..Found::new(span, boards)
    })
}

/// How far the lines have been read.
struct Cursor<'a, 'b> {
    alphabet: Alphabet,
    lines: &'b [&'a str],
    /// What is left of the line before `lines`.
    rest: Peekable<Fields<'a>>,
    /// The empty slice after the last line.
    end: &'a str,
    doubt: Option<Doubt>,
}

impl<'a> Cursor<'a, '_> {
    /// The next field, or the line that holds it.
    fn peek(&mut self) -> Option<&'a str> {
        self.rest.peek().or(self.lines.first()).copied()
    }

    fn field(&mut self) -> Option<&'a str> {
        while self.rest.peek().is_none() {
            self.rest = row::fields(self.lines.split_off_first()?).peekable();
        }
        self.rest.next()
    }

    fn number(&mut self, what: &str) -> Result<usize, Flaw<'a>> {
        let Some(field) = self.field() else {
            return Err(Flaw::new(self.end, format!("the input ends before {what}")));
        };
        row::positive(field).ok_or_else(|| {
            let found = quoted(field);
            Flaw::new(
                field,
                format!("expected {what}, at least 1, but found {found}; is there a row too many?"),
            )
        })
    }

    /// The board of this `number`, counted from 1.
    fn board(&mut self, size: Size, number: usize) -> Result<Board, Flaw<'a>> {
        if self.rest.peek().is_some() {
            return self.flowing(size, number);
        }
        let lines = self.lines;
        let flaw = match self.by_rows(size, number) {
            Ok(board) => return Ok(board),
            Err(flaw) => flaw,
        };
        // Cells wrapped at another width are fine; the right number of uneven lines is a typo.
        if lines
            .first()
            .is_some_and(|line| row::width(line, self.alphabet) == size.cols)
        {
            return Err(flaw);
        }
        let Ok(board) = self.flowing(size, number) else {
            return Err(flaw);
        };
        let lines_taken = lines.len() - self.lines.len();
        if lines_taken == size.rows || self.rest.peek().is_some() {
            return Err(flaw);
        }
        self.doubt = self.doubt.or(Some(Doubt::Flowing { number, size }));
        Ok(board)
    }

    /// A board of a row to a line. The cursor moves only if it is one.
    fn by_rows(&mut self, size: Size, number: usize) -> Result<Board, Flaw<'a>> {
        let (rows, later) = self.lines.split_at(size.rows.min(self.lines.len()));
        let cells = row::read_rows(rows, size.cols, self.alphabet)?;
        if rows.len() < size.rows {
            let wanted = count(size.rows, "row");
            let cause = format!(
                "board {number} should have {wanted}, but the input ends after {}",
                rows.len()
            );
            return Err(Flaw::new(self.end, cause));
        }
        self.lines = later;
        Ok(Board::from_cells(size, cells))
    }

    /// A board of the next cells, wherever the lines end.
    fn flowing(&mut self, size: Size, number: usize) -> Result<Board, Flaw<'a>> {
        let mut cells = Vec::new();
        while cells.len() < size.cells() {
            let Some(field) = self.field() else {
                let row = cells.len() / size.cols + 1;
                let cause =
                    format!("board {number} is {size}, but the input ends in its row {row}");
                return Err(Flaw::new(self.end, cause));
            };
            let is_unspaced_row = self.alphabet != Alphabet::Numbers
                && field.len() == size.cols
                && cells.len().is_multiple_of(size.cols);
            if is_unspaced_row {
                for symbol in Fields::Characters(field) {
                    cells.push(row::cell(symbol, self.alphabet)?);
                }
            } else {
                cells.push(row::cell(field, self.alphabet)?);
            }
        }
        Ok(Board::from_cells(size, cells))
    }
}
