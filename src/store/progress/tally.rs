//! Finished games, added up.

use serde::{Deserialize, Serialize};

use crate::engine::play::Stars;

/// The sum of some finished games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    pub games: u32,
    pub optimal: u32,
    /// The most that one game has earned.
    pub stars: Stars,
    /// The quickest three-star game.
    pub best_ms: Option<u64>,
}

/// What a tally takes from one finished game.
#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    pub stars: Stars,
    pub is_optimal: bool,
    /// A retry can earn stars, but is not another game.
    pub is_retry: bool,
    pub ms: u64,
}

/// A save may hold any number, so counting must not overflow.
pub fn count_if(counter: &mut u32, happened: bool) {
    *counter = counter.saturating_add(happened.into());
}

impl Tally {
    pub fn add(&mut self, outcome: Outcome) {
        count_if(&mut self.games, !outcome.is_retry);
        count_if(&mut self.optimal, !outcome.is_retry && outcome.is_optimal);
        self.stars = self.stars.max(outcome.stars);
        if outcome.stars == Stars::THREE && self.best_ms.is_none_or(|best| outcome.ms < best) {
            self.best_ms = Some(outcome.ms);
        }
    }
}
