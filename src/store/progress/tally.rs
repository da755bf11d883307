//! Finished games, added up.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::board::BoardRecord;
use crate::engine::play::Stars;

/// The sum of some finished games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    pub games: u32,
    pub optimal: u32,
    /// The most that one game has earned.
    pub stars: Stars,
    /// Whether the first try made par.
    #[serde(rename = "first_sight")]
    pub is_first_sight: bool,
    /// The quickest three-star game.
    pub best_ms: Option<u64>,
}

/// What a tally takes from one finished game.
#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    pub grade: Grade,
    pub is_optimal: bool,
    /// A retry can earn stars, but is not another game.
    pub is_retry: bool,
    pub ms: u64,
}

/// The stars of a game, and its first-sight mark. It displays as `★★★◉`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Grade {
    pub stars: Stars,
    pub is_first_sight: bool,
}

impl Grade {
    pub const FIRST_SIGHT: char = '◉';

    /// Three stars in a first try earn the mark.
    pub fn new(stars: Stars, record: BoardRecord) -> Self {
        Self {
            stars,
            is_first_sight: stars == Stars::THREE && record.is_first_try(),
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut text = self.stars.to_string();
        if self.is_first_sight {
            text.push(Self::FIRST_SIGHT);
        }
        f.pad(&text)
    }
}

/// The stars of several levels. It displays as `4 of 9`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct StarTotal {
    pub earned: usize,
    pub most: usize,
}

impl StarTotal {
    pub fn of(levels: impl Iterator<Item = Stars>) -> Self {
        let mut total = Self::default();
        for stars in levels {
            total.earned += stars.count();
            total.most += Stars::THREE.count();
        }
        total
    }
}

impl fmt::Display for StarTotal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} of {}", self.earned, self.most)
    }
}

/// A save may hold any number, so counting must not overflow.
pub fn count_if(counter: &mut u32, happened: bool) {
    *counter = counter.saturating_add(happened.into());
}

impl Tally {
    pub fn add(&mut self, outcome: Outcome) {
        count_if(&mut self.games, !outcome.is_retry);
        count_if(&mut self.optimal, !outcome.is_retry && outcome.is_optimal);
        self.stars = self.stars.max(outcome.grade.stars);
        self.is_first_sight |= outcome.grade.is_first_sight;
        let is_quicker = self.best_ms.is_none_or(|best| outcome.ms < best);
        if outcome.grade.stars == Stars::THREE && is_quicker {
            self.best_ms = Some(outcome.ms);
        }
    }

    /// The best that its games have earned.
    pub fn grade(self) -> Grade {
        Grade {
            stars: self.stars,
            is_first_sight: self.is_first_sight,
        }
    }
}
