//! Games in progress, at most one on each board. Each has its own files, so that two windows never
//! overwrite each other's: one for the board, written once, and a small one for the moves.

use std::{
    cmp::Reverse,
    fs,
    ops::Range,
    path::{Path, PathBuf},
    sync::Arc,
};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    BoardId, Fingerprint, Home, Origin, OwnFile, PlaceInSet, Saves, TwistTask, code, files,
    saves::document::{Document, Migration},
};
use crate::engine::{
    play::{Match, PencilMark, Seats},
    puzzle::Level,
};

/// Besides the game being played. Older ones count as abandoned.
const MOST_KEPT: usize = 30;
/// A larger board is read only when its game is resumed, so that the menu opens at once.
const MOST_BYTES_READ_AT_START: u64 = 10_000;

/// All of an unfinished game but its board.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedGame {
    /// Version 1 lacks it.
    pub board: Option<BoardId>,
    /// What the menu calls it.
    pub label: String,
    pub title: String,
    pub lesson: String,
    pub origin: Origin,
    /// Which level of a file its stars go to.
    pub fingerprint: Option<Fingerprint>,
    /// Every move, the undone ones too.
    pub moves: String,
    /// How many of them stand.
    pub played: usize,
    /// The runs of moves that one key has made, and that one undo takes back.
    pub walks: Vec<Range<usize>>,
    pub seats: Seats,
    /// Only version 1 sets this and `forfeited`. They go into the board's record when the game is resumed.
    pub aided: bool,
    /// Whether the level has been finished once already.
    pub retried: bool,
    /// The answer that the player called before the first move, as `solve` prints it.
    pub called: Option<String>,
    pub ms: u64,
    /// How often it has been finished short of par.
    pub misses: u32,
    /// Whether its first try was lost.
    pub forfeited: bool,
    pub pencil: Vec<SavedMark>,
    /// The running score of two players.
    pub two_players: Match,
    /// A twist has this in place of moves.
    pub twist: Option<SavedTwist>,
    /// The game that was played last has the highest. A clock could not tell, since it may be set back.
    pub sequence: u64,
}

impl Document for SavedGame {
    const MIGRATIONS: &'static [Migration] = &[note_lost_first_try];
}

/// In version 1 only a rated game could be forfeited.
fn note_lost_first_try(game: &mut Value) {
    let has_undone_twice = game["undos"].as_u64().is_some_and(|undos| undos > 1);
    if has_undone_twice || game["retried"] == true {
        game["forfeited"] = true.into();
    }
}

/// A pencil mark, with its cell counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedMark {
    pub row: usize,
    pub col: usize,
    pub mark: PencilMark,
}

/// A twist, and the cells that have been chosen for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedTwist {
    pub task: TwistTask,
    /// Rows and columns, counted from 0.
    pub chosen: Vec<[usize; 2]>,
}

/// A game that can be resumed.
#[derive(Clone)]
pub struct Unfinished {
    pub game: Arc<SavedGame>,
    /// `None` until it has been read.
    pub level: Option<Level>,
    /// The file of the game, if it comes from one.
    pub file: Option<PathBuf>,
}

impl Unfinished {
    pub fn is_on(&self, board: &BoardId) -> bool {
        match &self.game.board {
            Some(id) => id == board,
            None => self.level.as_ref().map(BoardId::of).as_ref() == Some(board),
        }
    }

    /// Reads the file that the game's level came from, if it is still in one.
    pub fn read_set(&self) -> Option<PlaceInSet> {
        let file = OwnFile::read(self.game.origin.file()?.into());
        file.find(self.game.fingerprint.as_ref()?)
    }

    /// Reads the board from its file, unless that has been done. It stays `None` if it is damaged.
    pub fn read_level(&mut self) {
        if self.level.is_none() {
            self.level = self.file.as_deref().and_then(read_level);
        }
    }
}

/// The place of one game among the saves.
pub struct Slot {
    level: Level,
    board: BoardId,
    file_name: String,
    code: String,
    is_board_written: bool,
}

impl Slot {
    /// The name of its files holds the terms too, so that no moves are ever read with the wrong ones.
    pub fn new(level: &Level) -> Self {
        Self {
            level: level.clone(),
            board: BoardId::of(level),
            file_name: format!("{}.json", Fingerprint::of(level)),
            code: code::encode(level),
            is_board_written: false,
        }
    }

    pub fn is_for(&self, level: &Level) -> bool {
        self.level.is_same_problem_as(level)
    }
}

/// A game's file, and what it holds.
struct GameFile {
    path: PathBuf,
    game: SavedGame,
}

impl GameFile {
    fn is_on(&self, board: &BoardId) -> bool {
        let from_its_code = || read_level(&self.path).as_ref().map(BoardId::of);
        self.game.board.clone().or_else(from_its_code).as_ref() == Some(board)
    }
}

pub(super) fn folder(home: &Home) -> PathBuf {
    home.data.join("unfinished")
}

fn board_file(game_file: &Path) -> PathBuf {
    game_file.with_extension("code")
}

fn read_level(game_file: &Path) -> Option<Level> {
    let text = fs::read_to_string(board_file(game_file)).ok()?;
    code::decode(text.trim()).ok()
}

impl Saves {
    /// The game that was played last is the first. Games whose boards are gone or damaged are set aside.
    pub fn unfinished(&mut self) -> Vec<Unfinished> {
        let mut games = Vec::new();
        for GameFile { path, game } in self.game_files() {
            let board_bytes = fs::metadata(board_file(&path)).map_or(0, |file| file.len());
            let is_large = board_bytes > MOST_BYTES_READ_AT_START;
            let level = if is_large { None } else { read_level(&path) };
            if is_large || level.is_some() {
                games.push(Unfinished {
                    game: Arc::new(game),
                    level,
                    file: Some(path),
                });
            } else {
                self.set_game_aside(&path);
            }
        }
        games
    }

    /// Saves a game as the one that was played last.
    pub(super) fn keep(&mut self, slot: &mut Slot, game: &SavedGame) {
        let Some(path) = self.path_to_write(|home| folder(home).join(&slot.file_name)) else {
            return;
        };
        let mut others = self.game_files();
        others.retain(|other| other.path != path);
        let newest = others.first().map_or(0, |newest| newest.game.sequence);

        // Another running game may have finished the same level, and removed the board.
        let board = board_file(&path);
        let is_new = !slot.is_board_written;
        if is_new || !board.exists() {
            let written = self.with_lock(&board, |_| files::replace(&board, slot.code.as_bytes()));
            slot.is_board_written = written.is_some();
        }
        let latest = SavedGame {
            sequence: newest.saturating_add(1),
            ..game.clone()
        };
        let is_saved = slot.is_board_written && self.update(&path, |_| latest);

        if is_saved && is_new {
            for (age, other) in others.iter().enumerate() {
                if age >= MOST_KEPT || other.is_on(&slot.board) {
                    self.discard(&other.path);
                }
            }
        }
    }

    /// Drops the game on a board.
    pub(super) fn forget(&mut self, board: &BoardId) {
        for file in self.game_files() {
            if file.is_on(board) {
                self.discard(&file.path);
            }
        }
    }

    pub(super) fn set_game_aside(&mut self, path: &Path) {
        self.with_lock(path, |saves| {
            // Another window may have finished the game since it was read.
            if !path.exists() {
                return Ok(());
            }
            let mut aside = saves.set_aside(path)?.into_os_string();
            aside.push(".code");
            // The board may be what is missing.
            let _ = fs::rename(board_file(path), aside);
            Ok(())
        });
    }

    /// Newest first.
    fn game_files(&mut self) -> Vec<GameFile> {
        let Some(home) = &self.home else {
            return Vec::new();
        };
        let mut files = Vec::new();
        for path in Home::files(&folder(home)) {
            if path
                .extension()
                .is_some_and(|extension| extension == "json")
                && let Some(game) = self.load(&path)
            {
                files.push(GameFile { path, game });
            }
        }
        // Release 1.0 wrote no sequence, so among its games the time still decides.
        files.sort_by_cached_key(|file| {
            let modified = fs::metadata(&file.path).and_then(|file| file.modified());
            Reverse((file.game.sequence, modified.ok()))
        });
        files
    }

    fn discard(&mut self, path: &Path) {
        self.with_lock(path, |_| {
            // Another running game may have been first.
            let _ = fs::remove_file(path);
            let _ = fs::remove_file(board_file(path));
            Ok(())
        });
    }
}
