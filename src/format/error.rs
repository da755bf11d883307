//! Errors that show where a text is wrong.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::words::{printable, start_of};

/// Characters of context on each side of a fault.
const CONTEXT: usize = 30;

/// The kinds of fault that callers tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Nothing in the text looks like a board.
    NoBoard,
    /// Something is wrong with a board or a file.
    Malformed,
    /// More input could not mend it.
    OverLimit,
}

/// Why a text could not be read.
#[derive(Debug, thiserror::Error)]
pub struct ReadError {
    pub fault: Fault,
    pub cause: String,
    place: Option<Place>,
}

/// Both count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LineAndColumn {
    pub line: usize,
    pub column: usize,
}

#[derive(Debug)]
struct Place {
    at: LineAndColumn,
    before: String,
    after: String,
}

/// An error whose line is not counted yet. Counting takes a pass over the text, which a reading
/// that is only being tried cannot afford.
#[derive(Clone, Debug)]
pub(super) struct Flaw<'a> {
    /// A slice of the text that starts at the fault.
    pub place: &'a str,
    /// Whether the cause is the rest of a sentence that starts by quoting the place.
    pub quotes_place: bool,
    pub fault: Fault,
    pub cause: String,
}

impl<'a> Flaw<'a> {
    pub fn new(place: &'a str, cause: impl ToString) -> Self {
        Self {
            place,
            quotes_place: false,
            fault: Fault::Malformed,
            cause: cause.to_string(),
        }
    }

    pub fn quoting(place: &'a str, cause: impl ToString) -> Self {
        Self {
            quotes_place: true,
            ..Self::new(place, cause)
        }
    }

    pub fn because(self, fault: Fault) -> Self {
        Self { fault, ..self }
    }
}

impl ReadError {
    pub fn new(cause: impl ToString) -> Self {
        Self {
            fault: Fault::Malformed,
            cause: cause.to_string(),
            place: None,
        }
    }

    /// A fault at byte `offset` of `text`.
    pub fn at(text: &str, offset: usize, cause: impl ToString) -> Self {
        let (head, tail) = text.split_at(start_of(text, offset).len());
        let left = head.rsplit('\n').next().unwrap_or_default();
        let mut before: Vec<char> = left.chars().rev().take(CONTEXT).collect();
        before.reverse();
        let after: String = tail
            .chars()
            .take_while(|&c| c != '\n')
            .take(CONTEXT)
            .collect();
        let place = Place {
            at: LineAndColumn {
                line: head.matches('\n').count() + 1,
                column: left.chars().count() + 1,
            },
            before: printable(&String::from_iter(before)),
            after: printable(&after),
        };
        Self {
            place: Some(place),
            ..Self::new(cause)
        }
    }

    pub fn because(self, fault: Fault) -> Self {
        Self { fault, ..self }
    }

    /// The same fault, in a file that has `lines` above the text.
    pub fn below(mut self, lines: usize) -> Self {
        if let Some(place) = &mut self.place {
            place.at.line += lines;
        }
        self
    }

    pub fn position(&self) -> Option<LineAndColumn> {
        self.place.as_ref().map(|place| place.at)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Some(Place { at, before, after }) = &self.place else {
            return f.write_str(&self.cause);
        };
        writeln!(f, "line {}, column {}: {}", at.line, at.column, self.cause)?;
        writeln!(f, "  {before}{}", after.trim_end())?;
        write!(f, "  {}^", " ".repeat(before.width()))
    }
}
