//! Games in progress. Each has its own files, so that two running games never overwrite each other:
//! one for the board, written once, and a small one for the moves.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use crc::{CRC_32_ISCSI, Crc};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Home, Saves, code, document::Document};
use crate::{
    engine::{BoardRequest, Game, History, Level, Seats, SolvedLevel, Tier},
    format::printable,
};

/// Older games than these count as abandoned.
const MOST_KEPT: usize = 10;

/// Where a level came from, which decides what its result counts for and what comes next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    Campaign(String),
    Generated(BoardRequest),
    Daily(Date),
    Practice {
        tier: Tier,
        calling: bool,
        returned: bool,
    },
    /// A file, a code, a paste or the editor, by name.
    Other(String),
}

/// All of a game but its board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    /// What the menu calls it.
    pub label: String,
    pub title: String,
    pub lesson: String,
    pub origin: Origin,
    /// Every move, the undone ones too.
    pub moves: String,
    pub played: usize,
    pub seats: Seats,
    pub aided: bool,
    /// Whether the level has been finished once already.
    pub retried: bool,
    /// The answer that the player called before the first move, as `solve` prints it.
    pub called: Option<String>,
    pub ms: u64,
}

impl Document for Snapshot {
    const VERSION: u64 = 1;
}

#[derive(Clone)]
pub struct Unfinished {
    pub snapshot: Arc<Snapshot>,
    /// The file with the board's code, until that has been read.
    pub level: Result<Level, PathBuf>,
}

impl Unfinished {
    pub fn resume(&self) -> Result<Game, String> {
        let read = |path| {
            code::decode(fs::read_to_string(path).unwrap_or_default().trim())
                .map_err(|_| "the board of this game is damaged")
        };
        let (saved, level) = (&self.snapshot, self.level.clone().or_else(read)?);
        let solved = SolvedLevel::new(Level {
            title: printable(&saved.title),
            lesson: printable(&saved.lesson),
            ..level
        });
        let mut history = History::replay(&solved, &saved.moves)?;
        history.seek(saved.played);
        let seats = if solved.level.kind.profile().rival.is_some() {
            saved.seats
        } else {
            Seats::default()
        };
        Ok(Game {
            solved: solved.into(),
            history,
            seats,
            aided: saved.aided,
        })
    }
}

/// The place of one game among the saves.
pub struct Slot {
    name: String,
    code: String,
    has_board: bool,
}

impl Slot {
    /// The same board from another origin is another game.
    pub fn new(level: &Level, origin: &Origin) -> Self {
        let (code, crc) = (code::encode(level), Crc::<u32>::new(&CRC_32_ISCSI));
        let mut digest = crc.digest();
        digest.update(code.as_bytes());
        digest.update(&serde_json::to_vec(origin).unwrap_or_default());
        Self {
            name: format!("{:08x}.json", digest.finalize()),
            code,
            has_board: false,
        }
    }

    fn path(&self, home: &Home) -> PathBuf {
        folder(home).join(&self.name)
    }
}

fn folder(home: &Home) -> PathBuf {
    home.data.join("unfinished")
}

fn board_file(snapshot_file: &Path) -> PathBuf {
    snapshot_file.with_extension("code")
}

impl Saves {
    /// Newest first.
    fn snapshot_files(&self) -> Vec<PathBuf> {
        let mut files = self
            .home
            .as_ref()
            .map(|home| Home::files(&folder(home)))
            .unwrap_or_default();
        files.retain(|file| {
            file.extension()
                .is_some_and(|extension| extension == "json")
        });
        files.sort_by_cached_key(|file| {
            std::cmp::Reverse(fs::metadata(file).and_then(|file| file.modified()).ok())
        });
        files
    }

    /// The game that was played last.
    pub fn unfinished(&mut self) -> Option<Unfinished> {
        let files = self.snapshot_files();
        let load = |file: &PathBuf| {
            Some(Unfinished {
                snapshot: Arc::new(self.load(|_| file.clone())?),
                level: Err(board_file(file)),
            })
        };
        files.iter().find_map(load)
    }

    pub fn keep(&mut self, slot: &mut Slot, snapshot: &Snapshot) {
        if !slot.has_board {
            self.snapshot_files()
                .iter()
                .skip(MOST_KEPT)
                .for_each(|file| self.discard(file));
        }
        // Another running game may have finished the same level, and removed the board.
        if !(slot.has_board
            && self
                .home
                .as_ref()
                .is_some_and(|home| board_file(&slot.path(home)).exists()))
        {
            slot.has_board = self.write(|home| board_file(&slot.path(home)), slot.code.as_bytes());
        }
        if slot.has_board {
            self.update(|home| slot.path(home), |_| snapshot.clone());
        }
    }

    pub fn forget(&mut self, slot: &Slot) {
        if let Some(file) = self.home.as_ref().map(|home| slot.path(home)) {
            self.discard(&file);
        }
    }

    fn discard(&mut self, file: &Path) {
        if self.remove::<Snapshot>(file) {
            let _ = fs::remove_file(board_file(file));
        }
    }
}
