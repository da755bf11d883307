use std::fmt;

use unicode_width::UnicodeWidthStr;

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

#[derive(Debug, thiserror::Error)]
pub struct ReadError {
    pub fault: Fault,
    pub cause: String,
    place: Option<Place>,
}

#[derive(Debug)]
struct Place {
    line: usize,
    column: usize,
    before: String,
    after: String,
}

impl ReadError {
    pub fn new(cause: impl ToString) -> Self {
        Self {
            fault: Fault::Malformed,
            cause: cause.to_string(),
            place: None,
        }
    }

    /// A fault at byte `offset` of `text`, which has `lines_above` it in its file.
    pub fn at(text: &str, offset: usize, lines_above: usize, cause: impl ToString) -> Self {
        let (head, tail) = text.split_at(text.floor_char_boundary(offset));
        let left = head.rsplit('\n').next().unwrap_or_default();
        let column = left.chars().count();
        let before: String = left.chars().skip(column.saturating_sub(CONTEXT)).collect();
        let after: String = tail
            .chars()
            .take_while(|&c| c != '\n')
            .take(CONTEXT)
            .collect();
        let line = lines_above + head.matches('\n').count() + 1;
        let place = Place {
            line,
            column: column + 1,
            before: printable(&before),
            after: printable(&after),
        };
        Self {
            fault: Fault::Malformed,
            cause: cause.to_string(),
            place: Some(place),
        }
    }

    pub fn because(self, fault: Fault) -> Self {
        Self { fault, ..self }
    }

    /// How far the reader got, to tell the likeliest of several failed readings.
    pub fn progress(&self) -> (usize, usize) {
        self.place
            .as_ref()
            .map_or((0, 0), |place| (place.line, place.column))
    }

    /// Whether more input could not mend the fault.
    pub fn is_over_limit(&self) -> bool {
        self.fault == Fault::OverLimit
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Some(Place {
            line,
            column,
            before,
            after,
        }) = &self.place
        else {
            return f.write_str(&self.cause);
        };
        writeln!(f, "line {line}, column {column}: {}", self.cause)?;
        write!(
            f,
            "  {before}{}\n  {}^",
            after.trim_end(),
            " ".repeat(before.width())
        )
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
    format!(
        "`{}{}`",
        printable(&short),
        if short.len() < text.len() { "..." } else { "" }
    )
}
