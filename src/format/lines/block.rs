//! Reads a block of lines, with or without sizes in front.

use super::{
    frame,
    sized::{self, Header},
};
use crate::{
    format::{
        Alphabet, Layout, Text,
        candidate::{Doubt, Found},
        error::Flaw,
        prose, row,
    },
    grid::Board,
};

/// Lines of rows and sizes that belong together.
pub struct Block<'a> {
    /// At least one.
    pub rows: Vec<&'a str>,
    /// The line above, which may name the columns.
    pub above: Option<&'a str>,
    /// The first line between the rows that is no row.
    pub interruption: Option<&'a str>,
    /// How many rows have a blank line above them, the first aside.
    pub blank_lines: usize,
}

impl<'a> Block<'a> {
    pub fn span(&self, text: &'a Text) -> &'a str {
        text.through(self.rows[0], self.rows[self.rows.len() - 1])
    }

    /// Whether the block starts as a contest does: one number, then two.
    pub fn starts_with_a_count(&self) -> bool {
        let is_count = matches!(opening(self.rows[0])[..], [Some(_)]);
        is_count
            && self
                .rows
                .get(1)
                .is_some_and(|sizes| opening(sizes).len() == 2)
    }

    pub fn read(
        &self,
        text: &'a Text,
        alphabet: Alphabet,
        layout: Layout,
    ) -> Result<Found<'a>, Flaw<'a>> {
        let readings = Readings {
            block: self,
            text,
            alphabet,
        };
        let mut found = match layout {
            Layout::Auto => readings.likeliest()?,
            Layout::Contest => readings.sized(Header::Count)?,
            Layout::Sizes => readings.sized(Header::Sizes)?,
            Layout::Rows => readings.found(readings.bare()?),
        };
        found.is_inferred |= self.interruption.is_some();
        Ok(found)
    }
}

/// The first five fields of a line, each as a size if it could be one.
fn opening(line: &str) -> Vec<Option<usize>> {
    row::fields(prose::glance(line))
        .take(5)
        .map(row::positive)
        .collect()
}

/// The ways to read one block.
struct Readings<'a, 'b> {
    block: &'b Block<'a>,
    text: &'a Text<'a>,
    alphabet: Alphabet,
}

impl<'a> Readings<'a, '_> {
    /// Sizes win where they fit, and a note tells of any other reading.
    fn likeliest(&self) -> Result<Found<'a>, Flaw<'a>> {
        if self.block.interruption.is_none()
            && let Some(rows) = frame::without_row_numbers(self.block)
        {
            let board = row::board(&rows, self.alphabet)?;
            return Ok(Found {
                is_inferred: true,
                doubts: vec![Doubt::NumberedRows],
                ..Found::new(
                    self.text.through(rows[0], rows[rows.len() - 1]),
                    vec![board],
                )
            });
        }
        match self.bare() {
            Ok(board) => Ok(self.sizes_or(board)),
            Err(flaw) => self.with_sizes(flaw),
        }
    }

    fn found(&self, board: Board) -> Found<'a> {
        Found::new(self.block.span(self.text), vec![board])
    }

    /// Every line as a row.
    fn bare(&self) -> Result<Board, Flaw<'a>> {
        match self.block.interruption {
            Some(line) => Err(Flaw::new(
                line,
                "this line is between two rows, but is not a row",
            )),
            None => row::board(&self.block.rows, self.alphabet),
        }
    }

    fn sized(&self, header: Header) -> Result<Found<'a>, Flaw<'a>> {
        sized::read(self.text, &self.block.rows, self.alphabet, header)
    }

    /// The reading of lines that are no rectangle of cells. If none fits, the first line says
    /// which was meant, and so which fault to report.
    fn with_sizes(&self, as_rows: Flaw<'a>) -> Result<Found<'a>, Flaw<'a>> {
        let as_contest = match self.sized(Header::Count) {
            Ok(found) => return Ok(found),
            Err(flaw) => flaw,
        };
        let opening = opening(self.block.rows[0]);
        if let [Some(count)] = opening[..]
            && self.block.starts_with_a_count()
        {
            return self.contest_above_answers(count).ok_or(as_contest);
        }
        let as_sizes = match self.sized(Header::Sizes) {
            Ok(found) => return Ok(found),
            Err(flaw) => flaw,
        };
        match opening[..] {
            [Some(side)] if side + 1 == self.block.rows.len() => self.sized(Header::Side),
            [Some(_), Some(_)] => Err(as_sizes),
            _ => Err(as_rows),
        }
    }

    /// A contest of `count` boards, if a blank line and then an answer for each come after it.
    fn contest_above_answers(&self, count: usize) -> Option<Found<'a>> {
        let (rows, answers) = self
            .block
            .rows
            .split_at(self.block.rows.len().checked_sub(count)?);
        let last_row = rows.last()?;
        let between = &self.text.body()[self.text.end(last_row)..self.text.start(answers[0])];
        let is_set_apart = between.matches('\n').count() > 1;
        let is_answer = |line: &&str| !row::has_several_cells(line, self.alphabet);
        if !is_set_apart || is_answer(last_row) || !answers.iter().all(is_answer) {
            return None;
        }
        sized::read(self.text, rows, self.alphabet, Header::Count).ok()
    }

    /// In a rectangle of cells, sizes count only on a line of their own or where all is one line.
    fn sizes_or(&self, board: Board) -> Found<'a> {
        let rows = &self.block.rows;
        let opening = opening(rows[0]);
        let is_one_line = rows.len() == 1;
        let one_sized_board = || {
            self.sized(Header::Sizes)
                .ok()
                .filter(|found| found.boards.len() == 1)
        };
        let with_sizes = match opening[..] {
            _ if is_one_line => self.sized(Header::Count).ok().or_else(one_sized_board),
            [Some(_), Some(_)] => one_sized_board(),
            _ => None,
        };
        if let Some(mut found) = with_sizes {
            found.doubts.push(Doubt::SizesCouldBeCells(board.size()));
            return found;
        }

        let mut found = self.found(board);
        let has_numbers = self.alphabet == Alphabet::Numbers;
        let looks_sized = match opening[..] {
            [Some(rows), Some(cols)] => !is_one_line && (has_numbers || rows.max(cols) > 1),
            [Some(_), Some(_), _, _, _] => is_one_line && has_numbers,
            _ => false,
        };
        if looks_sized {
            found.doubts.push(Doubt::CellsLookLikeSizes);
        }
        if rows.len() > 2 && frame::may_number_columns(rows[0]) {
            found.doubts.push(Doubt::CellsLookLikeColumnNumbers);
        }
        if self.alphabet == Alphabet::Numbers && frame::may_number_rows(rows) {
            found.doubts.push(Doubt::CellsLookLikeRowNumbers);
        }
        let is_double_spaced = self.block.blank_lines + 1 == rows.len();
        if self.block.blank_lines > 0 && !is_double_spaced {
            found.doubts.push(Doubt::BlankLinesBetweenRows);
        }
        found
    }
}
