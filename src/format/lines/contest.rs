//! Contest input: boards that come after their sizes.

use std::iter::Peekable;

use crate::{
    format::{
        alphabet::Alphabet,
        candidate::{Doubt, Doubts, Found},
        error::Flaw,
        layer::Layer,
        limits::Total,
        row::{self, Fields},
        spaces,
        token::{glance, positive},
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

/// The first five fields of a line, each as a size if it could be one.
pub fn opening(line: &str) -> Vec<Option<usize>> {
    row::filled_fields(glance(line))
        .take(5)
        .map(positive)
        .collect()
}

/// Reads `lines`, of which there is at least one, to their end.
pub fn read<'a>(layer: &Layer, lines: &[&'a str], header: Header) -> Result<Found<'a>, Flaw<'a>> {
    let last_line = lines[lines.len() - 1];
    let mut cursor = Cursor {
        alphabet: layer.alphabet,
        lines,
        rest: row::fields("").peekable(),
        end: &last_line[last_line.len()..],
        doubts: Doubts::default(),
    };
    let promised = match header {
        Header::Count => Some(cursor.number("the number of boards")?),
        Header::Sizes => None,
        Header::Side => Some(1),
    };
    let boards_above = layer.text.boards_above;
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
            .map_err(|limit| limit.passed_at(place))?;
        boards.push(cursor.board(place, size, boards_above + boards.len() + 1)?);
    }

    let found = boards_above + boards.len();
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
        let promised = count(promised.saturating_add(boards_above), "board");
        let cause = format!("the input promises {promised}, but ends after {found}");
        return Err(Flaw::new(cursor.end, cause));
    }
    Ok(Found {
        pieces: lines.to_vec(),
        boards,
        doubts: cursor.doubts,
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
    doubts: Doubts<'a>,
}

impl<'a> Cursor<'a, '_> {
    /// The next field, or the line that holds it.
    fn peek(&mut self) -> Option<&'a str> {
        self.rest.peek().or(self.lines.first()).copied()
    }

    fn field(&mut self) -> Option<&'a str> {
        while self.rest.peek().is_none() {
            // A spreadsheet may leave a margin before the sizes.
            let line = self
                .lines
                .split_off_first()?
                .trim_start_matches([',', ';', '\t']);
            self.rest = row::fields(line).peekable();
        }
        self.rest.next()
    }

    fn number(&mut self, what: &str) -> Result<usize, Flaw<'a>> {
        let Some(field) = self.field() else {
            return Err(Flaw::new(self.end, format!("the input ends before {what}")));
        };
        positive(field).ok_or_else(|| {
            let cause = format!("should be {what}, at least 1; is there a row too many?");
            Flaw::quoting(field, cause)
        })
    }

    /// The board of this `number`, counted from 1, whose sizes are at `place`.
    fn board(&mut self, place: &'a str, size: Size, number: usize) -> Result<Board, Flaw<'a>> {
        if self.rest.peek().is_some() {
            return self.flowing(size, number);
        }
        let lines = self.lines;
        let flaw = match self.by_rows(size, number) {
            Ok(board) => return Ok(board),
            Err(flaw) => flaw,
        };
        let first_width = self.width_of_line(0);
        if first_width == Some(size.cols) {
            return Err(flaw);
        }
        if first_width == Some(size.rows) {
            let turned = Size::of(size.cols, size.rows);
            match self.by_rows(turned, number) {
                Ok(board) => {
                    self.doubts.add(Doubt::ColumnsFirst(turned), place);
                    return Ok(board);
                }
                // Two rows of that width show that the fault is in a later one.
                Err(later) if self.width_of_line(1) == first_width => return Err(later),
                Err(_) => {}
            }
        }
        // Cells wrapped at another width are fine; the right number of uneven lines is a typo.
        let Ok(board) = self.flowing(size, number) else {
            return Err(flaw);
        };
        let lines_taken = lines.len() - self.lines.len();
        if lines_taken == size.rows || self.rest.peek().is_some() {
            return Err(flaw);
        }
        self.doubts.add(Doubt::Flowing(number, size), place);
        Ok(board)
    }

    fn width_of_line(&self, index: usize) -> Option<usize> {
        self.lines
            .get(index)
            .map(|line| row::width(line, self.alphabet))
    }

    /// A board of a row to a line. The cursor moves only if it is one.
    fn by_rows(&mut self, size: Size, number: usize) -> Result<Board, Flaw<'a>> {
        let (rows, later) = self.lines.split_at(size.rows.min(self.lines.len()));
        let read = row::read_rows(rows, size, self.alphabet, &mut self.doubts);
        // Sizes that fit show that no space is a cell. Where they do not, that may be the cause.
        if read.is_err() {
            spaces::check(rows, self.alphabet, &mut Doubts::default())?;
        }
        let cells = read?;
        if rows.len() < size.rows {
            let (wanted, found) = (count(size.rows, "row"), rows.len());
            let cause =
                format!("board {number} should have {wanted}, but the input ends after {found}");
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
            let is_drawn_row = !self.alphabet.has_numbers()
                && field.chars().count() == size.cols
                && cells.len().is_multiple_of(size.cols);
            if is_drawn_row {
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
