//! Errors that show where a text is wrong, and quotations that are safe to print.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::{
    limits::{Limit, count_line_ends},
    start_of,
};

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
    pub fault: Fault,
    pub cause: String,
}

impl<'a> Flaw<'a> {
    pub fn new(place: &'a str, cause: impl ToString) -> Self {
        Self {
            place,
            fault: Fault::Malformed,
            cause: cause.to_string(),
        }
    }

    pub fn over(limit: Limit, place: &'a str) -> Self {
        Self::new(place, limit.cause()).because(Fault::OverLimit)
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
                line: count_line_ends(head.as_bytes()) + 1,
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

/// One line that is safe to send to a terminal, whatever a file put in it.
pub fn printable(text: &str) -> String {
    let safe = |c: char| match c {
        '\t' | '\n' | '\r' | '\u{a0}' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => '?',
        c if c.is_control() => '?',
        c => c,
    };
    text.chars().map(safe).collect()
}

/// A short, safe quotation from a file.
pub fn quoted(text: &str) -> String {
    let short: String = text.chars().take(24).collect();
    let dots = if short.len() < text.len() { "..." } else { "" };
    format!("`{}{dots}`", printable(&short))
}
