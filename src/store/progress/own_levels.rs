//! The player's own level files, and what has been earned on them.

use std::{
    collections::{BTreeMap, HashSet},
    fs,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use serde::{Deserialize, Serialize};

use super::tally::{Outcome, Tally};
use crate::{
    engine::{generate::ProgressMeter, play::Stars, puzzle::Level},
    format::{Layout, printable},
    store::{Fingerprint, Home, Origin, Source},
};

/// How many files are remembered for the list of levels. Their stars are kept for good.
const MOST_REMEMBERED_FILES: usize = 20;
/// A larger file is listed without being read.
const MOST_LISTED_BYTES: u64 = 100_000;

/// The part of the progress that is about the player's own levels.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct OwnProgress {
    /// By content, so that a moved file keeps its stars and a changed board starts afresh.
    levels: BTreeMap<Fingerprint, OwnRecord>,
    /// The files on which a game was finished, latest first.
    files: Vec<String>,
}

/// A player's results on one level of their own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct OwnRecord {
    pub tally: Tally,
    /// Whether a game did as well as the level allows. On some levels that is short of par.
    pub is_solved: bool,
    /// The game code of the latest game among those with the most stars.
    pub best_game: Option<String>,
}

/// A game that has been finished on a level from a file.
#[derive(Clone, Debug)]
pub struct OwnGame {
    pub file: String,
    pub fingerprint: Fingerprint,
    pub outcome: Outcome,
    pub is_solved: bool,
    /// `None` if it would be too long to keep.
    pub code: Option<String>,
}

/// How far a player has got with some levels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SetProgress {
    pub levels: usize,
    pub solved: usize,
    pub stars: usize,
}

impl OwnProgress {
    pub fn apply(&mut self, game: &OwnGame) {
        let record = self.levels.entry(game.fingerprint.clone()).or_default();
        if game.outcome.grade.stars >= record.tally.stars && game.code.is_some() {
            record.best_game = game.code.clone();
        }
        record.tally.add(game.outcome);
        record.is_solved |= game.is_solved;

        self.files.retain(|file| *file != game.file);
        self.files.insert(0, game.file.clone());
        self.files.truncate(MOST_REMEMBERED_FILES);
    }

    pub fn record(&self, fingerprint: &Fingerprint) -> &OwnRecord {
        static UNPLAYED: LazyLock<OwnRecord> = LazyLock::new(OwnRecord::default);
        self.levels.get(fingerprint).unwrap_or(&UNPLAYED)
    }

    /// The index of the first level that is not solved, if there is one.
    pub fn first_unsolved(&self, levels: &[Level]) -> Option<usize> {
        let is_unsolved = |level: &Level| !self.record(&Fingerprint::of(level)).is_solved;
        levels.iter().position(is_unsolved)
    }

    pub fn of_set(&self, levels: &[Level]) -> SetProgress {
        let mut set = SetProgress::default();
        for level in levels {
            let record = self.record(&Fingerprint::of(level));
            set.levels += 1;
            set.solved += usize::from(record.is_solved);
            set.stars += record.tally.stars.count();
        }
        set
    }

    pub fn played_files(&self) -> Vec<PathBuf> {
        self.files.iter().map(PathBuf::from).collect()
    }
}

impl SetProgress {
    /// Such as `★ 4 of 9`.
    pub fn stars_earned(self) -> String {
        let most = self.levels * Stars::THREE.count();
        format!("★ {} of {most}", self.stars)
    }
}

/// The levels of a file, and the index of one of them.
pub struct PlaceInSet {
    pub levels: Vec<Level>,
    pub case: usize,
}

/// A file of the player's, read for a list.
pub struct OwnFile {
    pub path: PathBuf,
    /// Its levels, once for each puzzle that they could be of, or what to say instead.
    readings: Result<Vec<Vec<Level>>, String>,
}

impl OwnFile {
    /// The files in the folder of levels, and then those played elsewhere that are still there.
    pub fn all(folder: &Path, played: Vec<PathBuf>) -> Vec<Self> {
        let mut seen = HashSet::new();
        let mut files = Vec::new();
        for path in Home::files(folder).into_iter().chain(played) {
            if path.is_file() && seen.insert(fs::canonicalize(&path).ok()) {
                files.push(Self::read_if_small(path));
            }
        }
        files
    }

    fn read_if_small(path: PathBuf) -> Self {
        let is_large = |file: fs::Metadata| file.len() > MOST_LISTED_BYTES;
        if path.metadata().is_ok_and(is_large) {
            let readings = Err("A large file.".into());
            return Self { path, readings };
        }
        Self::read(path)
    }

    pub fn read(path: PathBuf) -> Self {
        Self {
            readings: readings(&path),
            path,
        }
    }

    /// The name of the file, without its folder.
    pub fn name(&self) -> String {
        printable(&self.path.file_name().unwrap_or_default().to_string_lossy())
    }

    pub fn origin(&self) -> Origin {
        Origin::of_file(&self.path)
    }

    /// Where the cells suit several puzzles, the levels are of the one that has earned the most.
    pub fn levels(&self, progress: &OwnProgress) -> Result<&[Level], &str> {
        let readings = self.readings.as_ref().map_err(String::as_str)?;
        let stars = |levels: &&Vec<Level>| progress.of_set(levels).stars;
        // Reversed, so that a tie goes to the first.
        let levels = readings.iter().rev().max_by_key(stars);
        Ok(levels.map_or(&[], Vec::as_slice))
    }

    /// `None` if the file no longer has that level.
    pub fn find(self, fingerprint: &Fingerprint) -> Option<PlaceInSet> {
        for levels in self.readings.ok()? {
            let is_wanted = |level: &Level| Fingerprint::of(level) == *fingerprint;
            if let Some(case) = levels.iter().position(is_wanted) {
                return Some(PlaceInSet { levels, case });
            }
        }
        None
    }
}

fn readings(path: &Path) -> Result<Vec<Vec<Level>>, String> {
    // Opening a pipe that has taken the file's place would never end.
    if !path.is_file() {
        return Err("It is no longer there.".into());
    }

    let meter = ProgressMeter::default();
    let readings = Source::open(path, &meter)?.load(None, Layout::Auto)?;
    Ok(readings.into_iter().map(|reading| reading.levels).collect())
}
