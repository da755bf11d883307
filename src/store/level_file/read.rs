//! The text of a level file into levels.

use std::borrow::Cow;

use super::{
    fields::{Fields, keys},
    pieces,
};
use crate::{
    engine::puzzle::Level,
    format::{ReadError, limits::Total},
    puzzles,
};

/// Notes about later grids would mostly say the same again.
const MOST_NOTES: usize = 5;

/// Whether a text is meant as a level file, rather than as a board with labels around it.
pub fn is_meant(text: &str) -> bool {
    let keys = keys();
    let mut has_grid = false;
    let mut has_other_key = false;
    for (key, value) in text.lines().filter_map(|line| line.split_once('=')) {
        let is = |name: &str| key.trim().trim_matches('"').eq_ignore_ascii_case(name);
        let value = value.trim_start();
        if is("puzzle") && !value.starts_with(['[', '{', '(']) {
            return true;
        }
        if is("grid") {
            has_grid |= value.starts_with("\"\"\"") || value.starts_with("'''");
        } else {
            // A program that keeps its board in a string has no such key, however it is spelled.
            let word = value.trim_end().trim_matches(['"', '\'']);
            let names_a_puzzle = puzzles::ALL.iter().any(|kind| kind.name() == word);
            has_other_key |= names_a_puzzle || keys.iter().copied().any(is);
        }
    }
    has_grid && has_other_key
}

/// The levels of a file; there is at least one.
pub fn parse(text: &str) -> Result<Vec<Level>, ReadError> {
    parse_with_notes(text, &mut Vec::new())
}

/// The same, with `notes` about whatever was passed over or in doubt in the grids.
pub fn parse_with_notes(text: &str, notes: &mut Vec<String>) -> Result<Vec<Level>, ReadError> {
    let text = without_web_marks(text);
    let pieces = pieces::split(&text)?;
    let mut levels = Vec::new();
    let mut total = Total::default();
    for (index, piece) in pieces.iter().enumerate() {
        let toml = piece.without_grid();
        let fields = Fields::parse(piece, &toml)?;
        fields.check_version()?;
        let is_top = index == 0;
        let tables = match fields.level_tables()? {
            Some(tables) => tables,
            // Keys above the first `[[level]]` belong to the file.
            None if is_top && pieces.len() > 1 && !fields.has("grid") => {
                fields.check_keys(&["version", "level"])?;
                Vec::new()
            }
            None => vec![fields],
        };
        for table in tables {
            let (level, grid_notes) = table.level()?;
            let number = levels.len() + 1;
            notes.extend(
                grid_notes
                    .iter()
                    .map(|note| format!("in the grid of level {number}: {note}")),
            );
            notes.truncate(MOST_NOTES);
            total
                .add_board(level.board.size().cells())
                .map_err(|limit| limit.error())?;
            levels.push(level);
        }
        if index == 1 && pieces[0].has_grid() {
            return Err(piece.error(
                0,
                "a file of several levels needs `[[level]]` above the first one too",
            ));
        }
    }
    if levels.is_empty() {
        return Err(ReadError::new("this file has no levels"));
    }
    Ok(levels)
}

/// A level copied from a web page comes with fences and no-break spaces.
pub fn without_web_marks(text: &str) -> Cow<'_, str> {
    if !text.contains('`') && (text.is_ascii() || !text.contains('\u{a0}')) {
        return Cow::Borrowed(text);
    }
    let mut plain = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        if line.starts_with("```") {
            plain.push('\n');
        } else {
            plain.extend(line.chars().map(|c| if c == '\u{a0}' { ' ' } else { c }));
        }
    }
    Cow::Owned(plain)
}
