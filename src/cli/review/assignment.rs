//! Which level a game that was handed in is of.

use std::path::Path;

use crate::{
    engine::{
        generate::ProgressMeter,
        play::Game,
        puzzle::{Level, SolvedLevel, Terms},
    },
    format::Layout,
    store::{Source, campaign},
};

/// The levels that the games are expected to be of.
pub enum Assignment {
    /// None were named, so only the campaign's are known.
    Campaign,
    /// The levels of a file, once for each puzzle that they could be of.
    File(Vec<Vec<Level>>),
}

/// Where a game belongs.
pub enum Placement {
    Campaign(&'static str),
    /// `case` counts from 1.
    File {
        case: usize,
        title: String,
    },
    /// The file has the board, but with another goal or pledge.
    OtherTerms,
    NotInFile,
    Unknown,
}

impl Assignment {
    pub fn read(path: &Path) -> Result<Self, String> {
        let meter = ProgressMeter::default();
        let readings = Source::open(path, &meter)?.load(None, Layout::Auto)?;
        let levels = readings.into_iter().map(|reading| reading.levels);
        Ok(Self::File(levels.collect()))
    }

    pub fn place(&self, game: &Game) -> Placement {
        let Self::File(readings) = self else {
            let mut entries = campaign::LEVELS
                .iter()
                .filter(|entry| entry.twist.is_none());
            let found = entries.find(|entry| is_played_as_set(&entry.level, game));
            return found.map_or(Placement::Unknown, |entry| Placement::Campaign(&entry.id));
        };
        // A set may have one board both with and without a pledge, so the same terms come first.
        let played = &game.solved.level;
        let numbered = readings.iter().flat_map(|levels| (1..).zip(levels));
        let same_board = numbered.filter(|(_, level)| has_same_board(level, played));
        let mut candidates: Vec<_> = same_board.collect();
        if candidates.is_empty() {
            return Placement::NotInFile;
        }
        candidates.sort_by_key(|(_, level)| level.terms != played.terms);
        for (case, level) in candidates {
            if is_played_as_set(level, game) {
                let title = level.title.clone();
                return Placement::File { case, title };
            }
        }
        Placement::OtherTerms
    }
}

fn has_same_board(one: &Level, other: &Level) -> bool {
    one.kind == other.kind && one.board == other.board
}

/// Whether a game is on a level's board, and keeps to its terms if it has any in force.
fn is_played_as_set(level: &Level, game: &Game) -> bool {
    if !has_same_board(level, &game.solved.level) {
        return false;
    }
    let terms = SolvedLevel::new(level.clone()).terms();
    terms == Terms::Open || terms == game.solved.terms()
}
