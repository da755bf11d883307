//! Collects the games from the files that `review` is given. Each file is decoded on its own, so one
//! student's file can neither run into the next nor spoil it.

use std::{
    fs,
    io::{self, IsTerminal},
    path::{Path, PathBuf},
};

use crate::{
    cli::output::tell,
    engine::generate::ProgressMeter,
    format::printable,
    store::{
        Source, game_code,
        hand_in::{self, Fault, HandIn},
    },
};

pub const STANDARD_INPUT: &str = "-";

/// The games of one file, of standard input, or of a code that was typed as an argument.
pub struct GameFile {
    /// What messages call it.
    pub name: String,
    pub is_typed_code: bool,
    pub games: Vec<HandIn>,
}

/// Why a file gave no games at all.
#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("{0}")]
    Unreadable(String),
    #[error("{0} holds no game code (mg2...)")]
    NoCodes(String),
}

impl GameFile {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        if let Some(code) = typed_code(path) {
            let hand_in = HandIn {
                line: 1,
                name: String::new(),
                game: game_code::decode(code).map_err(Fault::Damaged),
            };
            return Ok(Self {
                name: code.into(),
                is_typed_code: true,
                games: vec![hand_in],
            });
        }

        let meter = ProgressMeter::default();
        let source = open(path, &meter).map_err(FileError::Unreadable)?;
        let name = source.name.clone();
        let text = source.text().map_err(FileError::Unreadable)?;
        let Some(text) = text.filter(|text| hand_in::is_meant(text)) else {
            return Err(FileError::NoCodes(name));
        };
        let found = hand_in::read(&text);
        for note in found.notes {
            tell("note", format!("{name}: {note}"));
        }
        if let Some(garbled) = found.games.iter().find(|game| is_garbled(&game.name)) {
            let line = garbled.line;
            let advice = "save the file as UTF-8 (in a spreadsheet, as \"CSV UTF-8\")";
            let note =
                format!("{name}: line {line}: a name has letters that cannot be read; {advice}");
            tell("note", note);
        }
        Ok(Self {
            name,
            is_typed_code: false,
            games: found.games,
        })
    }

    /// A file of bare codes is one student's.
    pub fn name_bare_codes(&mut self, student: &str) {
        if self.games.iter().all(|game| game.name.is_empty()) {
            for game in self.games.iter_mut().filter(|game| game.game.is_ok()) {
                game.name = student.into();
            }
        }
    }
}

/// A file's name without its folder and extension, or its whole path if that would make two of the
/// files one student's.
pub fn student_name(path: &Path, all_paths: &[PathBuf]) -> String {
    let stem = path.file_stem().unwrap_or_default();
    let is_namesake = |other: &PathBuf| {
        let other_stem = other.file_stem().unwrap_or_default();
        other_stem.eq_ignore_ascii_case(stem) && other != path
    };
    if all_paths.iter().any(is_namesake) {
        printable(&path.to_string_lossy())
    } else {
        printable(&stem.to_string_lossy())
    }
}

pub fn is_same_file(one: &Path, other: &Path) -> bool {
    match (one.canonicalize(), other.canonicalize()) {
        (Ok(one), Ok(other)) => one == other,
        _ => false,
    }
}

fn open<'a>(path: &Path, meter: &'a ProgressMeter) -> Result<Source<'a>, String> {
    if path != Path::new(STANDARD_INPUT) {
        return Source::open(path, meter);
    }
    if io::stdin().is_terminal() {
        let note = "reading game codes from standard input; end them with Ctrl-D";
        tell("note", note);
    }
    Ok(Source::reading("standard input", io::stdin()))
}

/// Whether a name had bytes that are not UTF-8, as a file in an old code page has.
pub fn is_garbled(name: &str) -> bool {
    name.contains(char::REPLACEMENT_CHARACTER)
}

/// The argument as a game code, unless it is the name of a file.
pub fn typed_code(argument: &Path) -> Option<&str> {
    let word = argument.to_str()?.trim();
    let is_code = game_code::is_meant(word) && !word.contains(['.', '/']) && !argument.exists();
    is_code.then_some(word)
}

/// Puts the files of each folder in its place, since not every shell expands `*.txt`.
pub fn with_folders_listed(arguments: &[&Path]) -> Result<Vec<PathBuf>, String> {
    let mut paths = Vec::new();
    for &argument in arguments {
        if !argument.is_dir() {
            paths.push(argument.into());
            continue;
        }
        let folder = argument.display();
        let files = files_in(argument).map_err(|error| format!("{folder}: {error}"))?;
        if files.is_empty() {
            return Err(format!("{folder}: this folder holds no files"));
        }
        paths.extend(files);
    }
    Ok(paths)
}

/// In the order of their names, and without hidden ones such as `.DS_Store`.
fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if !entry.file_name().to_string_lossy().starts_with('.') {
            files.push(entry.path());
        }
    }
    files.sort();
    Ok(files)
}
