//! How saves refer to a level: by where it came from, and by what it is.

use std::{
    fmt,
    path::{self, Path},
};

use crc::{CRC_64_XZ, Crc, Table};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::engine::{
    generate::{BoardRequest, Tier, Twist, TwistTarget},
    puzzle::{Level, Terms},
};

/// Where a level came from, in the form that is saved. It tells which mode a game is played in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    /// A level of a course, by its id.
    Campaign(String),
    Generated(BoardRequest),
    Daily(Date),
    /// The same board, opened from the calendar on a later day.
    PastDaily(Date),
    DailyTwist(Date),
    /// One of a stream of new twists.
    Twist(Tier),
    Practice {
        tier: Tier,
        /// Whether the answer is asked for before the first move.
        #[serde(default)]
        calling: bool,
        /// Whether the board was missed once, and has come back.
        #[serde(default)]
        returned: bool,
    },
    /// A code, a paste or the editor, by name, or a file by its absolute path.
    Other(String),
}

impl Origin {
    /// A pipe or a device cannot be read again, so it is known only by its name.
    pub fn of_file(path: &Path) -> Self {
        let is_lasting = |path: &Path| {
            path.is_file()
                && !["/dev/fd", "/dev/stdin", "/proc"]
                    .iter()
                    .any(|open| path.starts_with(open))
        };
        let name = match path::absolute(path) {
            Ok(absolute) if is_lasting(&absolute) => absolute.into_os_string(),
            _ => path.file_name().unwrap_or_default().into(),
        };
        Self::Other(name.to_string_lossy().into_owned())
    }

    /// The absolute path, if the level came from a file.
    pub fn file(&self) -> Option<&str> {
        match self {
            Self::Other(name) if Path::new(name).is_absolute() => Some(name),
            _ => None,
        }
    }
}

impl Default for Origin {
    fn default() -> Self {
        Self::Other(String::new())
    }
}

static CRC: Crc<u64, Table<16>> = Crc::<u64, Table<16>>::new(&CRC_64_XZ);
/// The checksum is much faster on many bytes at a time.
const CELLS_AT_A_TIME: usize = 4096;

/// A checksum of a level's puzzle, terms and board. Saves hold it, so it never changes.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Fingerprint(String);

impl Fingerprint {
    pub fn of(level: &Level) -> Self {
        let size = level.board.size();
        let terms = level.terms.value().unwrap_or_default();
        let heading = format!("{} {terms} {} {}\n", level.kind, size.rows, size.cols);
        let mut digest = CRC.digest();
        digest.update(heading.as_bytes());
        for cells in level.board.cells().chunks(CELLS_AT_A_TIME) {
            let bytes: Vec<_> = cells.iter().map(|cell| cell.0.to_le_bytes()).collect();
            digest.update(bytes.as_flattened());
        }
        Self(format!("{:016x}", digest.finalize()))
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// What makes a level a twist, in the form that is saved.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TwistTask {
    edits: usize,
    target: TwistTarget,
}

impl TwistTask {
    /// A save may hold any number, and every choice of so many cells is tried to find a solution.
    const MOST_EDITS: usize = 3;

    pub fn of(twist: &Twist) -> Self {
        Self {
            edits: twist.edits(),
            target: twist.target(),
        }
    }

    /// `None` if it makes no twist of this level.
    pub fn on(self, level: Level) -> Option<Twist> {
        let is_sound = (1..=Self::MOST_EDITS).contains(&self.edits);
        Twist::new(level, self.edits, self.target).filter(|_| is_sound)
    }
}

/// A checksum of a puzzle and a board. It leaves out the terms, since what is seen of a board under one
/// goal or pledge helps under any other.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct BoardId(Fingerprint);

impl BoardId {
    pub fn of(level: &Level) -> Self {
        Self(Fingerprint::of(&level.clone().on(Terms::Open)))
    }
}
