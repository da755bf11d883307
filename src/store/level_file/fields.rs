//! The keys of one TOML table, checked and made into a level.

use std::borrow::Cow;

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::pieces::Piece;
use crate::{
    engine::puzzle::{Kind, Level, Terms, TermsInput},
    format::{
        self, Fault, Layout, ReadError, Text, limits::count_line_ends, printable, quoted, words,
    },
    grid::Board,
    puzzles,
};

pub const VERSION: i64 = 1;

/// The keys of a level, in the order in which they are written.
pub fn keys() -> Vec<&'static str> {
    let mut keys = vec!["version", "puzzle", "title", "lesson"];
    keys.extend(puzzles::terms_choices().iter().map(|choice| choice.option));
    keys.push("grid");
    keys
}

/// A table, with the piece of the file that its errors point into.
pub struct Fields<'a> {
    piece: &'a Piece<'a>,
    table: DeTable<'a>,
}

impl<'a> Fields<'a> {
    /// `toml` is the piece without its grid.
    pub fn parse(piece: &'a Piece, toml: &'a str) -> Result<Self, ReadError> {
        match DeTable::parse(toml) {
            Ok(table) => Ok(Self {
                piece,
                table: table.into_inner(),
            }),
            Err(error) => {
                let offset = error.span().map_or(0, |span| span.start);
                let cause: String = printable(error.message()).chars().take(200).collect();
                Err(piece.error(offset, cause))
            }
        }
    }

    pub fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    pub fn check_version(&self) -> Result<(), ReadError> {
        self.read("version", |version| match integer(version) {
            Some(VERSION) => Ok(()),
            Some(newer @ VERSION..) => Err(format!(
                "this level has version {newer}, and needs a newer magrid"
            )),
            _ => Err(format!("the version must be the number {VERSION}")),
        })?;
        Ok(())
    }

    pub fn check_keys(&self, known: &[&str]) -> Result<(), ReadError> {
        for key in self.table.keys() {
            if !known.contains(&key.get_ref().as_ref()) {
                let unknown = quoted(key.get_ref());
                let cause = format!(
                    "unknown key {unknown}; the keys are {}",
                    words::list(known, "and")
                );
                return Err(self.piece.error(key.span().start, cause));
            }
        }
        Ok(())
    }

    /// The tables under the key `level`, if there is that key.
    pub fn level_tables(&self) -> Result<Option<Vec<Self>>, ReadError> {
        let Some(levels) = self.get("level") else {
            return Ok(None);
        };
        self.check_keys(&["version", "level"])?;
        let misspelled = || {
            self.piece
                .error(levels.span().start, "each level starts with `[[level]]`")
        };
        let mut tables = Vec::new();
        for level in levels.get_ref().as_array().ok_or_else(misspelled)?.iter() {
            let table = level.get_ref().as_table().ok_or_else(misspelled)?.clone();
            tables.push(Self {
                piece: self.piece,
                table,
            });
        }
        Ok(Some(tables))
    }

    /// The level, and the notes about its grid.
    pub fn level(&self) -> Result<(Level, Vec<String>), ReadError> {
        self.check_version()?;
        self.check_keys(&keys())?;
        let kind = self.read("puzzle", |name| {
            puzzles::named(name.as_str().unwrap_or_default())
        })?;
        let kind = kind.ok_or_else(|| self.missing("puzzle"))?;
        let terms = self.terms(kind)?;
        let (board, notes) = self.board(kind)?;
        let level = Level {
            title: self.line("title")?,
            lesson: self.line("lesson")?,
            ..Level::new(kind, board).on(terms)
        };
        Ok((level, notes))
    }

    fn terms(&self, kind: Kind) -> Result<Terms, ReadError> {
        let mut terms = Terms::Open;
        for choice in puzzles::terms_choices() {
            let chosen = self.read(choice.option, |value| match choice.input {
                TermsInput::Typed { .. } => {
                    let choice = kind.terms_choice(choice.option)?;
                    let number = integer(value).ok_or_else(|| choice.refusal())?;
                    choice.check(choice.with_number(number))
                }
                TermsInput::Listed(_) => {
                    kind.admit(choice.parse(value.as_str().unwrap_or_default())?)
                }
            })?;
            terms = chosen.unwrap_or(terms);
        }
        Ok(terms)
    }

    /// A string as one safe line; empty if the key is missing.
    fn line(&self, key: &str) -> Result<String, ReadError> {
        let line = self.read(key, |value| match value.as_str() {
            Some(words) => Ok(printable(words).trim().to_owned()),
            None => Err(format!("the {key} must be in quotes")),
        })?;
        Ok(line.unwrap_or_default())
    }

    fn board(&self, kind: Kind) -> Result<(Board, Vec<String>), ReadError> {
        let span = self.get("grid").ok_or_else(|| self.missing("grid"))?.span();
        let file = self.piece.file();
        let start = self.piece.in_file(span.start);
        let spelling = &file[start..self.piece.in_file(span.end)];
        // An array is read as it is spelled.
        let is_string = spelling.starts_with(['"', '\'']);
        let rows = if is_string {
            decode_string(file, start, spelling)?
        } else {
            Cow::Borrowed(spelling)
        };
        let reading = Text::new(rows)
            .and_then(|text| format::read(&text, kind.profile().alphabet, Layout::Rows));
        match reading {
            Ok(reading) => match <[Board; 1]>::try_from(reading.boards) {
                Ok([board]) => Ok((board, reading.notes)),
                Err(_) => Err(ReadError::at(file, start, "a grid holds one board")),
            },
            Err(error) if error.fault == Fault::NoBoard && error.position().is_none() => {
                Err(ReadError::at(file, start, "the grid is empty"))
            }
            Err(error) => {
                // TOML drops the line end that follows three opening quotes.
                let is_first_line_dropped = is_string && spelling.get(3..4) == Some("\n");
                let lines_above = count_line_ends(&file.as_bytes()[..start]);
                Err(error.below(lines_above + usize::from(is_first_line_dropped)))
            }
        }
    }

    fn get(&self, key: &str) -> Option<&Spanned<DeValue<'a>>> {
        self.table.get(key)
    }

    /// The value of a key, if it is there, as `read` makes it; its complaint points at the value.
    fn read<T>(
        &self,
        key: &str,
        read: impl Fn(&DeValue) -> Result<T, String>,
    ) -> Result<Option<T>, ReadError> {
        let Some(value) = self.get(key) else {
            return Ok(None);
        };
        match read(value.get_ref()) {
            Ok(read) => Ok(Some(read)),
            Err(cause) => Err(self.piece.error(value.span().start, cause)),
        }
    }

    fn missing(&self, key: &str) -> ReadError {
        let first_key = self.table.keys().map(|key| key.span().start).min();
        self.piece
            .error(first_key.unwrap_or(0), format!("this level has no `{key}`"))
    }
}

/// The content of the string that is `spelling`, at `start` in the `file`. It is copied only if it
/// has escapes, whereas `toml` would set aside many times its length.
fn decode_string<'a>(
    file: &str,
    start: usize,
    spelling: &'a str,
) -> Result<Cow<'a, str>, ReadError> {
    let source = toml_parser::Source::new(spelling);
    let mut content = Cow::Borrowed("");
    let mut first_error: Option<toml_parser::ParseError> = None;
    if let Some(string) = source.lex().next().and_then(|token| source.get(token)) {
        let _always_a_string = string.decode_scalar(&mut content, &mut first_error);
    }
    let Some(error) = first_error else {
        return Ok(content);
    };
    let offset = error.unexpected().map_or(0, |span| span.start());
    Err(ReadError::at(file, start + offset, error.description()))
}

fn integer(value: &DeValue) -> Option<i64> {
    let integer = value.as_integer()?;
    i64::from_str_radix(integer.as_str(), integer.radix()).ok()
}
