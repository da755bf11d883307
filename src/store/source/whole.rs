//! A text that has been read to its end: a level file, a campaign id, share codes or boards.

use crate::{
    engine::puzzle::{Kind, Level},
    format::{self, Fault, Layout, ReadError, Reading, Text, limits::Total, words::list},
    grid::Cell,
    puzzles,
    store::{campaign, code, game_code, level_file},
};

pub const GAME_CODE_NOTE: &str = "took a game code's board; `magrid review` marks its moves";

/// One way to read a source.
#[derive(Clone, Default)]
pub struct Loaded {
    pub levels: Vec<Level>,
    pub notes: Vec<String>,
}

impl Loaded {
    pub(super) fn without_notes(levels: Vec<Level>) -> Self {
        Self {
            levels,
            notes: Vec::new(),
        }
    }
}

/// Once for each puzzle that the text could be, if none is `named`; there is at least one.
pub fn read(text: String, named: Option<Kind>, layout: Layout) -> Result<Vec<Loaded>, ReadError> {
    if let Some(loaded) = named_levels(&text)? {
        return Ok(vec![loaded]);
    }
    let text = Text::new(text)?;
    match named {
        Some(kind) => Ok(vec![boards(&text, kind, layout)?]),
        None => boards_of_any_puzzle(&text, layout),
    }
}

/// The levels of a text that names their puzzle.
fn named_levels(text: &str) -> Result<Option<Loaded>, ReadError> {
    /// A message such as "try this one:" may come before a share code.
    const WORDS_UP_TO_A_CODE: usize = 4;
    if level_file::is_meant(text) {
        let mut notes = Vec::new();
        let levels = level_file::parse_with_notes(text, &mut notes)?;
        return Ok(Some(Loaded { levels, notes }));
    }
    let start = format::start_of(text, 4096);
    if start.len() == text.len()
        && let Some(found) = campaign::find(text.trim())
    {
        return Ok(Some(Loaded::without_notes(vec![found.level.clone()])));
    }
    if !words(start).take(WORDS_UP_TO_A_CODE).any(code::is_meant) {
        return Ok(None);
    }
    let mut total = Total::default();
    let mut levels = Vec::new();
    for word in words(text).filter(|word| code::is_meant(word)) {
        let level = level_of_code(word).map_err(ReadError::new)?;
        total
            .add_board(level.board.size().cells())
            .map_err(|limit| limit.error())?;
        levels.push(level);
    }
    let mut loaded = Loaded::without_notes(levels);
    if words(text).any(game_code::is_meant) {
        loaded.notes.push(GAME_CODE_NOTE.into());
    }
    Ok(Some(loaded))
}

/// The level of a share code or of a game code.
pub fn level_of_code(word: &str) -> Result<Level, String> {
    if game_code::is_meant(word) {
        Ok(game_code::decode(word)?.level)
    } else {
        code::decode(word)
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split_whitespace()
        .map(|word| word.trim_matches(['`', '"', '\'', '.', ',', '(', ')']))
}

pub fn boards(text: &Text, kind: Kind, layout: Layout) -> Result<Loaded, ReadError> {
    let reading = format::read(text, kind.profile().alphabet, layout)?;
    Ok(levels_of(reading, kind))
}

fn levels_of(reading: Reading, kind: Kind) -> Loaded {
    Loaded {
        levels: reading
            .boards
            .into_iter()
            .map(|board| Level::new(kind, board))
            .collect(),
        notes: reading.notes,
    }
}

/// The readings that succeed, or the error of the one that got furthest.
fn boards_of_any_puzzle(text: &Text, layout: Layout) -> Result<Vec<Loaded>, ReadError> {
    let mut readings = Vec::new();
    let mut errors = Vec::new();
    for kind in puzzles::FIRST_THREE {
        match format::read(text, kind.profile().alphabet, layout) {
            Ok(reading) if is_blank_drawing(&reading) => {}
            Ok(reading) => readings.push(levels_of(reading, kind)),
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
        Some(error) if readings.is_empty() && error.fault == Fault::NoBoard => {
            Err(ask_for_a_name(text, layout).unwrap_or(error))
        }
        Some(error) if readings.is_empty() => Err(error),
        _ => Ok(readings),
    }
}

/// An error for a board that only a sequel can read, since a sequel is never taken without its name.
fn ask_for_a_name(text: &Text, layout: Layout) -> Option<ReadError> {
    let mut sequels = puzzles::FIRST_THREE
        .into_iter()
        .filter_map(puzzles::sequel_of);
    let kind = sequels.find(|&kind| boards(text, kind, layout).is_ok())?;
    Some(ReadError::new(format!(
        "this looks like a board of {kind}; name that puzzle, as in `magrid play {kind} FILE`"
    )))
}

/// Whether a drawing has only one kind of cell. A maze of dots alone is likelier a duel.
fn is_blank_drawing(reading: &Reading) -> bool {
    let mut cells = reading.boards.iter().flat_map(|board| board.cells());
    reading.is_drawn && cells.all(|cell| *cell == Cell::default())
}

pub fn only_puzzle_note(kind: Kind) -> String {
    let candidates = list(&puzzles::FIRST_THREE, "and");
    format!("read as {kind}, the only one of {candidates} that has such cells")
}
