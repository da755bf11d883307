//! A stretch of text that may be a board, before and after it is read.

use std::mem::discriminant;

use super::error::Flaw;
use crate::grid::{Board, Size};

/// What the numbers at the top of a text are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    /// Sizes where they fit the cells, and cells otherwise
    #[default]
    Auto,
    /// A count of boards, then the sizes and rows of each
    Contest,
    /// The sizes, then the rows
    Sizes,
    /// Nothing but cells
    Rows,
}

/// How surely a candidate is the board that a person means, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// A program's directions, its start position or a route.
    Helper,
    /// One row or one column, as any list or line of numbers is.
    Lone,
    /// Shaped like a board, but as often something else.
    Doubtful,
    /// Rows, a line each.
    Lines,
    /// Rows in brackets, or one list with its sizes.
    Lists,
    /// Rows under their sizes, or any rows with an answer below them.
    Sample,
}

pub struct Candidate<'a> {
    /// All of its text.
    pub span: &'a str,
    pub rank: Rank,
    pub form: Form<'a>,
}

/// How a candidate is written.
pub enum Form<'a> {
    Lines(Block<'a>),
    /// The inside of each list or string.
    Rows(Vec<&'a str>),
    /// All the cells in one list.
    Flat(&'a str, Shape),
    /// Lists whose brackets or sizes are wrong. Choosing them reports that.
    Broken(Flaw<'a>),
}

/// Lines of rows and sizes that belong together.
pub struct Block<'a> {
    /// At least one.
    pub rows: Vec<&'a str>,
    /// The line above, which may name the board or its columns.
    pub heading: Option<&'a str>,
    /// The first line between the rows that is no row and no comment.
    pub interruption: Option<&'a str>,
}

/// How the cells of one list fill a board.
#[derive(Clone, Copy)]
pub struct Shape {
    pub rows: usize,
    pub cols: usize,
    pub by_columns: bool,
}

/// What a candidate held.
#[derive(Default)]
pub struct Found<'a> {
    /// The slices that were read as sizes and cells, in order. A note tells of whatever else there is.
    pub pieces: Vec<&'a str>,
    pub boards: Vec<Board>,
    pub doubts: Doubts<'a>,
}

/// A choice that was made in reading, which a note tells of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Doubt {
    /// The first numbers could also be cells, of a board of this size.
    SizesCouldBeCells(Size),
    CellsCouldBeSizes,
    CellsLookLikeSizes,
    CellsLookLikeColumnNumbers,
    CellsLookLikeRowNumbers,
    CommasCouldMarkThousands,
    /// The spaces of a drawing could stand for this symbol.
    SpacesCouldBeCells(char),
    NegativeInParentheses,
    /// The code goes on to do something with the list, as `.T` does.
    OperationNotApplied,
    /// Something stands between two rows that could also part two boards.
    PartedRows,
    EmptyCells,
    /// The sizes were columns and rows of a board of this size.
    ColumnsFirst(Size),
    /// The board of this number and size is not written a row to a line.
    Flowing(usize, Size),
    NumberedRows,
    FilledByColumns,
    CornerLetters,
    HeadingLooksLikeRow,
    AnotherBoard,
}

/// The first doubt of each kind, with its place.
#[derive(Default)]
pub struct Doubts<'a>(pub Vec<(Doubt, &'a str)>);

impl<'a> Doubts<'a> {
    pub fn add(&mut self, doubt: Doubt, place: &'a str) {
        let is_same_kind = |(known, _): &(Doubt, _)| discriminant(known) == discriminant(&doubt);
        if !self.0.iter().any(is_same_kind) {
            self.0.push((doubt, place));
        }
    }

    pub fn add_all(&mut self, others: &Self) {
        for &(doubt, place) in &others.0 {
            self.add(doubt, place);
        }
    }
}
