//! Games in progress. Each has its own files, so that two running games never overwrite each other:
//! one for the board, written once, and a small one for the moves.

use std::{
    cmp::Reverse,
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use crc::{CRC_32_ISCSI, Crc};
use serde::{Deserialize, Serialize};

use super::{
    Fingerprint, Home, Origin, OwnFile, PlaceInSet, Saves, code, files, saves::document::Document,
};
use crate::engine::{
    play::{Match, PencilMark, Seats},
    puzzle::Level,
};

/// Besides the game being played. Older ones count as abandoned.
const MOST_KEPT: usize = 10;
/// A larger board is read only when its game is resumed, so that the menu opens at once.
const MOST_BYTES_READ_AT_START: u64 = 100_000;

/// All of an unfinished game but its board.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedGame {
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
    pub seats: Seats,
    pub aided: bool,
    /// Whether the level has been finished once already.
    pub retried: bool,
    /// The answer that the player called before the first move, as `solve` prints it.
    pub called: Option<String>,
    pub ms: u64,
    /// How often it has been finished short of par.
    pub misses: u32,
    pub undos: u32,
    /// Whether it has been counted as a miss before its end.
    pub forfeited: bool,
    pub pencil: Vec<SavedMark>,
    /// The running score of two players.
    pub two_players: Match,
    /// The game that was played last has the highest. A clock could not tell, since it may be set back.
    pub sequence: u64,
}

impl Document for SavedGame {}

/// A pencil mark, with its cell counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedMark {
    pub row: usize,
    pub col: usize,
    pub mark: PencilMark,
}

/// A game that Continue can resume.
#[derive(Clone)]
pub struct Unfinished {
    pub game: Arc<SavedGame>,
    /// `None` until it has been read.
    pub level: Option<Level>,
    /// The file of the game, if it comes from one.
    pub file: Option<PathBuf>,
}

impl Unfinished {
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
    origin: Origin,
    file_name: String,
    code: String,
    is_board_written: bool,
}

impl Slot {
    /// The same board from another origin is another game.
    pub fn new(level: &Level, origin: &Origin) -> Self {
        let code = code::encode(level);
        let crc = Crc::<u32>::new(&CRC_32_ISCSI);
        let mut digest = crc.digest();
        digest.update(code.as_bytes());
        digest.update(&serde_json::to_vec(origin).unwrap_or_default());
        Self {
            level: level.clone(),
            origin: origin.clone(),
            file_name: format!("{:08x}.json", digest.finalize()),
            code,
            is_board_written: false,
        }
    }

    pub fn is_for(&self, level: &Level, origin: &Origin) -> bool {
        self.level.is_same_problem_as(level) && self.origin == *origin
    }
}

/// A game's file, and what it holds.
struct GameFile {
    path: PathBuf,
    game: SavedGame,
}

impl GameFile {
    /// Whether it is a game on this board from this origin, on whatever terms.
    fn is_on(&self, level: &Level, origin: &Origin) -> bool {
        let is_same_board = |saved: Level| saved.kind == level.kind && saved.board == level.board;
        self.game.origin == *origin && read_level(&self.path).is_some_and(is_same_board)
    }
}

fn folder(home: &Home) -> PathBuf {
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
    /// The game that was played last. Games whose boards are gone or damaged are set aside.
    pub fn unfinished(&mut self) -> Option<Unfinished> {
        for GameFile { path, game } in self.game_files() {
            let board_bytes = fs::metadata(board_file(&path)).map_or(0, |file| file.len());
            let is_large = board_bytes > MOST_BYTES_READ_AT_START;
            let level = if is_large { None } else { read_level(&path) };
            if is_large || level.is_some() {
                return Some(Unfinished {
                    game: Arc::new(game),
                    level,
                    file: Some(path),
                });
            }
            self.set_game_aside(&path);
        }
        None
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
                if age >= MOST_KEPT || other.is_on(&slot.level, &slot.origin) {
                    self.discard(&other.path);
                }
            }
        }
    }

    /// Drops the games on a board from an origin, on whatever terms they were played.
    pub(super) fn forget(&mut self, level: &Level, origin: &Origin) {
        for file in self.game_files() {
            if file.is_on(level, origin) {
                self.discard(&file.path);
            }
        }
    }

    pub(super) fn set_game_aside(&mut self, path: &Path) {
        self.with_lock(path, |saves| {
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
