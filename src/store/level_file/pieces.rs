//! Cuts a level file into its levels, and each level's grid out of it.
//!
//! A TOML parser takes some fifty times the memory of its text. So it gets one level at a time,
//! without the grid, which is the only part that may be large.

use std::ops::Range;

use toml_parser::lexer::TokenKind;

use crate::format::{ReadError, limits};

/// Takes the place of a grid.
const STAND_IN: &str = "''";

/// The top of a file, or one table with its header.
pub struct Piece<'a> {
    file: &'a str,
    range: Range<usize>,
    /// The value of the key `grid`, in the file.
    grid: Option<Range<usize>>,
}

/// What the line so far has been.
#[derive(Clone, Copy, PartialEq)]
enum Seen {
    Nothing,
    GridKey,
    GridEquals,
    /// A grid that is an array, which starts here and is still open.
    GridArray(usize),
    Other,
}

/// The pieces of a file, of which the first is its top.
pub fn split(file: &str) -> Result<Vec<Piece<'_>>, ReadError> {
    let mut pieces = Vec::new();
    let mut piece = Piece {
        file,
        range: 0..0,
        grid: None,
    };
    let mut seen = Seen::Nothing;
    let mut depth = 0_usize;
    for token in toml_parser::Source::new(file).lex() {
        let span = token.span().start()..token.span().end();
        let kind = token.kind();
        match kind {
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => depth += 1,
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                depth = depth.saturating_sub(1)
            }
            _ => {}
        }
        seen = match (seen, kind) {
            (_, TokenKind::Whitespace) => seen,
            (Seen::GridArray(start), _) => {
                piece.grid = Some(start..span.end);
                if depth == 0 { Seen::Other } else { seen }
            }
            (_, TokenKind::Newline) if depth == 0 => Seen::Nothing,
            (Seen::Nothing, TokenKind::LeftSquareBracket) => {
                pieces.push(piece);
                limits::LEVELS.check(pieces.len())?;
                piece = Piece {
                    file,
                    range: span.clone(),
                    grid: None,
                };
                Seen::Other
            }
            (Seen::Nothing, _)
                if piece.grid.is_none()
                    && file[span.clone()].trim_matches(['"', '\'']) == "grid" =>
            {
                Seen::GridKey
            }
            (Seen::GridKey, TokenKind::Equals) => Seen::GridEquals,
            (Seen::GridEquals, TokenKind::LeftSquareBracket) => Seen::GridArray(span.start),
            (Seen::GridEquals, _) if kind.encoding().is_some() => {
                piece.grid = Some(span.clone());
                Seen::Other
            }
            _ => Seen::Other,
        };
        piece.range.end = span.end;
        limits::LEVEL_BYTES.check(piece.range.len() - piece.grid().map_or(0, str::len))?;
    }
    piece.range.end = file.len();
    pieces.push(piece);
    Ok(pieces)
}

impl<'a> Piece<'a> {
    pub fn has_grid(&self) -> bool {
        self.grid.is_some()
    }

    /// The grid as it is spelled, quotes and all.
    fn grid(&self) -> Option<&'a str> {
        Some(&self.file[self.grid_range()?])
    }

    pub fn grid_range(&self) -> Option<Range<usize>> {
        self.grid.clone()
    }

    pub fn file(&self) -> &'a str {
        self.file
    }

    /// The piece as TOML of its own, with an empty string for its grid.
    pub fn without_grid(&self) -> String {
        match &self.grid {
            Some(grid) => [
                &self.file[self.range.start..grid.start],
                STAND_IN,
                &self.file[grid.end..self.range.end],
            ]
            .concat(),
            None => self.file[self.range.clone()].to_owned(),
        }
    }

    /// Where in the file an offset of [`Self::without_grid`] is.
    pub fn in_file(&self, offset: usize) -> usize {
        let offset = self.range.start + offset;
        match &self.grid {
            Some(grid) if offset >= grid.start + STAND_IN.len() => {
                offset + grid.len() - STAND_IN.len()
            }
            _ => offset,
        }
    }

    /// A fault at an offset of [`Self::without_grid`].
    pub fn error(&self, offset: usize, cause: impl ToString) -> ReadError {
        ReadError::at(self.file, self.in_file(offset), cause)
    }
}
