//! A text that has been read to its end: a level file, a campaign id, share codes or boards.

use super::Loaded;
use crate::{
    engine::{Kind, Level},
    format::{self, Fault, Layout, ReadError, Text, limits::Total},
    puzzles,
    store::{campaign, code, level_file},
};

/// Once for each puzzle that the text could be, if none is `named`; there is at least one.
pub fn read(text: String, named: Option<Kind>, layout: Layout) -> Result<Vec<Loaded>, ReadError> {
    if let Some(levels) = levels(&text)? {
        return Ok(vec![Loaded::without_notes(levels)]);
    }
    let text = Text::new(text)?;
    match named {
        Some(kind) => Ok(vec![boards(&text, kind, layout)?]),
        None => boards_of_any_puzzle(&text, layout),
    }
}

/// The levels of a text that names their puzzle.
fn levels(text: &str) -> Result<Option<Vec<Level>>, ReadError> {
    /// A message such as "try this one:" may come before a share code.
    const WORDS_UP_TO_A_CODE: usize = 4;
    if level_file::is_meant(text) {
        return level_file::parse(text).map(Some);
    }
    let start = format::start_of(text, 4096);
    if start.len() == text.len()
        && let Some(found) = campaign::find(text.trim())
    {
        return Ok(Some(vec![found.level.clone()]));
    }
    if !words(start).take(WORDS_UP_TO_A_CODE).any(code::is_meant) {
        return Ok(None);
    }
    let mut total = Total::default();
    let mut levels = Vec::new();
    for word in words(text).filter(|word| code::is_meant(word)) {
        let level = code::decode(word).map_err(ReadError::new)?;
        total
            .add_board(level.board.size().cells())
            .map_err(|limit| limit.error())?;
        levels.push(level);
    }
    Ok(Some(levels))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split_whitespace()
        .map(|word| word.trim_matches(['`', '"', '\'', '.', ',', '(', ')']))
}

pub fn boards(text: &Text, kind: Kind, layout: Layout) -> Result<Loaded, ReadError> {
    let reading = format::read(text, kind.profile().alphabet, layout)?;
    Ok(Loaded {
        levels: reading
            .boards
            .into_iter()
            .map(|board| Level::new(kind, board))
            .collect(),
        notes: reading.notes,
    })
}

/// The readings that succeed, or the error of the one that got furthest.
fn boards_of_any_puzzle(text: &Text, layout: Layout) -> Result<Vec<Loaded>, ReadError> {
    let mut readings = Vec::new();
    let mut errors = Vec::new();
    for kind in puzzles::ALL {
        match boards(text, kind, layout) {
            Ok(reading) => readings.push(reading),
            Err(error) => errors.push(error),
        }
    }
    if let [only] = &mut readings[..] {
        only.notes.push(only_puzzle_note(only.levels[0].kind));
    }
    let furthest = errors
        .into_iter()
        .max_by_key(|error| (error.fault != Fault::NoBoard, error.position()));
    match furthest {
        Some(error) if readings.is_empty() => Err(error),
        _ => Ok(readings),
    }
}

pub fn only_puzzle_note(kind: Kind) -> String {
    format!("read as {kind}, the only puzzle that has such cells")
}
