//! A Glicko rating for each puzzle, and the missed boards that are due to come back.

use jiff::{ToSpan, civil::Date};
use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko::{GlickoConfig, GlickoRating, glicko},
};

use crate::engine::generate::Tier;

const TIER_DEVIATION: f64 = 100.0;
const NEWCOMER: GlickoRating = GlickoRating {
    rating: 1100.0,
    deviation: 250.0,
};
/// Lets a rating settle near steps of 30 points; the default swings by twice that.
const CONFIG: GlickoConfig = GlickoConfig { c: 30.0 };
const DAYS_UNTIL_RETURN: i32 = 3;

/// Set by the tiers' measures, not by anyone's results.
fn rating_of(tier: Tier) -> f64 {
    match tier {
        Tier::Easy => 1000.0,
        Tier::Medium => 1300.0,
        Tier::Hard => 1600.0,
        Tier::Expert => 1900.0,
    }
}

/// A player's practice in one puzzle.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Practice {
    /// After each rated game.
    pub ratings: Vec<Rating>,
    pub missed: Vec<Missed>,
}

/// A rating as it stood on some day, with how uncertain it was.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rating {
    pub date: Date,
    pub rating: f64,
    pub deviation: f64,
}

impl Default for Rating {
    fn default() -> Self {
        Self {
            date: Date::default(),
            rating: NEWCOMER.rating,
            deviation: NEWCOMER.deviation,
        }
    }
}

/// A board that comes back, by its share code.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Missed {
    pub code: String,
    pub tier: Tier,
    pub due: Date,
}

/// The first finish of a practice board.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub code: String,
    pub tier: Tier,
    pub date: Date,
    pub is_solved: bool,
    pub is_rated: bool,
}

impl Practice {
    fn glicko(&self) -> GlickoRating {
        let latest = self.ratings.last().copied().unwrap_or_default();
        GlickoRating {
            rating: latest.rating,
            deviation: latest.deviation,
        }
    }

    pub fn rating(&self) -> i64 {
        self.glicko().rating.round() as i64
    }

    /// The tier rated nearest the player.
    pub fn tier(&self) -> Tier {
        let distance = |&tier: &Tier| self.rating().abs_diff(rating_of(tier) as i64);
        Tier::ALL
            .into_iter()
            .min_by_key(distance)
            .unwrap_or_default()
    }

    /// The missed boards whose day has come, oldest first.
    pub fn due(&self, today: Date) -> impl Iterator<Item = &Missed> {
        self.missed.iter().filter(move |missed| missed.due <= today)
    }

    pub fn apply(&mut self, attempt: &Attempt) {
        if attempt.is_rated {
            let board = GlickoRating {
                rating: rating_of(attempt.tier),
                deviation: TIER_DEVIATION,
            };
            let outcome = if attempt.is_solved {
                Outcomes::WIN
            } else {
                Outcomes::LOSS
            };
            let (player, _) = glicko(&self.glicko(), &board, &outcome, &CONFIG);
            self.ratings.push(Rating {
                date: attempt.date,
                rating: player.rating,
                deviation: player.deviation,
            });
        }
        self.missed.retain(|missed| missed.code != attempt.code);
        if !attempt.is_solved {
            self.missed.push(Missed {
                code: attempt.code.clone(),
                tier: attempt.tier,
                due: attempt.date.saturating_add(DAYS_UNTIL_RETURN.days()),
            });
        }
    }
}
