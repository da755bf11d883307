//! A Glicko rating for each puzzle, and the missed boards that are due to come back.

use jiff::{ToSpan, civil::Date};
use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko::{GlickoConfig, GlickoRating, glicko},
};

use crate::engine::Tier;

/// Set by the tiers' measures, not by anyone's results.
const TIER_RATINGS: [f64; 4] = [1000.0, 1300.0, 1600.0, 1900.0];
const TIER_DEVIATION: f64 = 100.0;
const NEWCOMER: GlickoRating = GlickoRating {
    rating: 1100.0,
    deviation: 250.0,
};
/// Lets a rating settle near steps of 30 points; the default swings by twice that.
const CONFIG: GlickoConfig = GlickoConfig { c: 30.0 };
const DAYS_UNTIL_RETURN: i32 = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Practice {
    /// After each rated game.
    pub ratings: Vec<Rating>,
    pub missed: Vec<Missed>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    pub date: Date,
    pub rating: f64,
    pub deviation: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
    pub solved: bool,
    pub rated: bool,
}

impl Practice {
    fn glicko(&self) -> GlickoRating {
        self.ratings.last().map_or(NEWCOMER, |last| GlickoRating {
            rating: last.rating,
            deviation: last.deviation,
        })
    }

    pub fn rating(&self) -> i64 {
        self.glicko().rating.round() as i64
    }

    /// The tier rated nearest the player.
    pub fn tier(&self) -> Tier {
        Tier::ALL
            .into_iter()
            .min_by_key(|&tier| self.rating().abs_diff(TIER_RATINGS[tier as usize] as i64))
            .unwrap_or_default()
    }

    pub fn due(&self, today: Date) -> impl Iterator<Item = &Missed> {
        self.missed.iter().filter(move |missed| missed.due <= today)
    }

    pub fn apply(&mut self, attempt: &Attempt) {
        let Attempt {
            code,
            tier,
            date,
            solved,
            rated,
        } = attempt.clone();
        if rated {
            let board = GlickoRating {
                rating: TIER_RATINGS[tier as usize],
                deviation: TIER_DEVIATION,
            };
            let outcome = if solved {
                Outcomes::WIN
            } else {
                Outcomes::LOSS
            };
            let (GlickoRating { rating, deviation }, _) =
                glicko(&self.glicko(), &board, &outcome, &CONFIG);
            self.ratings.push(Rating {
                date,
                rating,
                deviation,
            });
        }
        self.missed.retain(|missed| missed.code != code);
        if !solved {
            self.missed.push(Missed {
                code,
                tier,
                due: date.saturating_add(DAYS_UNTIL_RETURN.days()),
            });
        }
    }
}
