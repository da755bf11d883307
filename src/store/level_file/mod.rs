//! Levels as TOML that a person can type.

mod fields;
mod pieces;
mod rewrite;
#[cfg(test)]
mod tests;

pub use rewrite::rewrite;

use std::borrow::Cow;

use fields::Fields;

use crate::{
    engine::puzzle::{Level, Terms},
    format::{ReadError, limits::Total, write::push_aligned},
    puzzles,
};

const VERSION: i64 = 1;
/// The most that [`write`] adds to the rows of a level with no title or lesson: a blank line,
/// `[[level]]`, the puzzle, the terms, and the quotes at both ends of the grid.
pub const LINES_AROUND_A_GRID: usize = 6;

/// The keys of a level, in the order in which they are written.
fn keys() -> Vec<&'static str> {
    let mut keys = vec!["version", "puzzle", "title", "lesson"];
    keys.extend(puzzles::terms_choices().iter().map(|choice| choice.option));
    keys.push("grid");
    keys
}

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
            let level = table.level()?;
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
fn without_web_marks(text: &str) -> Cow<'_, str> {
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

/// A file of these levels.
pub fn write(levels: &[Level]) -> String {
    let mut text = format!("version = {VERSION}\n");
    for level in levels {
        if levels.len() > 1 {
            text += "\n[[level]]\n";
        }
        text += &keys_above_grid(level);
        text += "grid = ";
        push_grid(&mut text, level);
        text += "\n";
    }
    text
}

fn keys_above_grid(level: &Level) -> String {
    // A JSON string is a TOML one, and always a single line.
    let string = |words: &str| serde_json::Value::from(words);
    let mut text = format!("puzzle = \"{}\"\n", level.kind);
    if !level.title.is_empty() {
        text += &format!("title = {}\n", string(&level.title));
    }
    if !level.lesson.is_empty() {
        text += &format!("lesson = {}\n", string(&level.lesson));
    }
    match level.terms {
        Terms::Open => {}
        Terms::Number { option, number } => text += &format!("{option} = {number}\n"),
        Terms::Word { option, word } => text += &format!("{option} = {}\n", string(word)),
    }
    text
}

fn push_grid(text: &mut String, level: &Level) {
    text.push_str("\"\"\"\n");
    push_aligned(text, &level.board, level.kind.profile().alphabet);
    text.push_str("\"\"\"");
}
