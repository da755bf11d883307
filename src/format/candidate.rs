//! A stretch of text that may be a board, before and after it is read.

use super::{Alphabet, Layout, Text, error::Flaw, lines, lists};
use crate::grid::{Board, Size};

/// How surely a candidate is the board that a person means, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// One row or one column, as any list or line of numbers is.
    Lone,
    /// Rows, a line each.
    Lines,
    /// Rows in brackets, or one list with its sizes.
    Lists,
    /// Either of those under a heading such as `Input`.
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
    Block(lines::Block<'a>),
    /// The inside of each list.
    Lists(Vec<&'a str>),
    /// All the cells in one list.
    Flat {
        list: &'a str,
        shape: lists::Shape,
    },
    /// Lists whose brackets or sizes are wrong. Choosing them reports that.
    Broken(Flaw<'a>),
}

/// What a candidate held.
pub struct Found<'a> {
    /// The part of the candidate that was read.
    pub span: &'a str,
    pub boards: Vec<Board>,
    /// Whether the shape is not spelled out row by row, or some of the span was left out.
    pub is_inferred: bool,
    pub doubts: Vec<Doubt>,
}

/// A choice that was made in reading a candidate, which a note tells of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Doubt {
    /// The first numbers could also be cells, of a board of this size.
    SizesCouldBeCells(Size),
    CellsLookLikeSizes,
    CellsLookLikeColumnNumbers,
    CellsLookLikeRowNumbers,
    BlankLinesBetweenRows,
    /// The board of this number and size is not written a row to a line.
    Flowing {
        number: usize,
        size: Size,
    },
    NumberedRows,
    FilledByColumns,
}

impl<'a> Found<'a> {
    pub fn new(span: &'a str, boards: Vec<Board>) -> Self {
        Self {
            span,
            boards,
            is_inferred: false,
            doubts: Vec::new(),
        }
    }
}

impl<'a> Candidate<'a> {
    pub fn read(
        &self,
        text: &'a Text,
        alphabet: Alphabet,
        layout: Layout,
    ) -> Result<Found<'a>, Flaw<'a>> {
        match &self.form {
            Form::Block(block) => block.read(text, alphabet, layout),
            Form::Lists(lists) => Ok(Found {
                is_inferred: self.rank == Rank::Lone,
                ..Found::new(self.span, lists::read(lists, alphabet)?)
            }),
            Form::Flat { list, shape } => shape.read(list, alphabet),
            Form::Broken(flaw) => Err(flaw.clone()),
        }
    }
}
