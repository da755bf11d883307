//! Games in progress, a file to each, so that two running games never overwrite each other.

use std::{fs, path::PathBuf};

use crc::{CRC_32_ISCSI, Crc};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Home, Saves, code, document::Document};
use crate::{
    engine::{Game, History, Level, Order, Seats, Session, Tier},
    format::printable,
};

/// Where a level came from, which decides what its result counts for and what comes next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    Campaign(String),
    Generated(Order),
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unfinished {
    /// What the menu calls it.
    pub label: String,
    pub title: String,
    pub lesson: String,
    #[serde(flatten)]
    pub snapshot: Snapshot,
    pub code: String,
}

impl Document for Unfinished {
    const VERSION: u64 = 1;
}

impl Unfinished {
    pub fn resume(&self) -> Result<Session, String> {
        let level =
            Level { title: printable(&self.title), lesson: printable(&self.lesson), ..code::decode(&self.code)? };
        let game = Game::new(level);
        let mut history = History::replay(&game, &self.snapshot.moves)?;
        history.seek(self.snapshot.played);
        let seats = if game.level.kind.has_rival() { self.snapshot.seats } else { Seats::default() };
        Ok(Session { game: game.into(), history, seats, aided: self.snapshot.aided })
    }
}

fn folder(home: &Home) -> PathBuf {
    home.data.join("unfinished")
}

fn path(home: &Home, code: &str) -> PathBuf {
    folder(home).join(format!("{:08x}.json", Crc::<u32>::new(&CRC_32_ISCSI).checksum(code.as_bytes())))
}

impl Saves {
    /// The game that was played last.
    pub fn unfinished(&mut self) -> Option<Unfinished> {
        let mut files = Home::files(&folder(self.home.as_ref()?));
        files.retain(|file| file.extension().is_some_and(|extension| extension == "json"));
        files.sort_by_cached_key(|file| fs::metadata(file).and_then(|file| file.modified()).ok());
        files.iter().rev().find_map(|file| self.load(|_| file.clone()))
    }

    pub fn keep(&mut self, game: &Unfinished) {
        self.update(|home| path(home, &game.code), |_| game.clone());
    }

    pub fn forget(&mut self, code: &str) {
        if let Some(path) = self.home.as_ref().map(|home| path(home, code)) {
            self.remove::<Unfinished>(&path);
        }
    }
}
