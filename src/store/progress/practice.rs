//! A Glicko rating for each puzzle, the boards that it hangs on, and the missed ones that come back.

use std::collections::BTreeMap;

use jiff::{ToSpan, civil::Date};
use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko::{GlickoConfig, GlickoRating, glicko},
};

use super::board::DAYS_TO_FORGET;
use crate::{
    engine::generate::Tier,
    store::{BoardId, TwistTask},
};

const TIER_DEVIATION: f64 = 100.0;
const NEWCOMER: GlickoRating = GlickoRating {
    rating: 1100.0,
    deviation: 250.0,
};
/// Lets a rating settle near steps of 30 points; the default swings by twice that.
const CONFIG: GlickoConfig = GlickoConfig { c: 30.0 };
/// What a whole course adds to a newcomer's rating. It brings them to the hard boards.
const COURSE_POINTS: f64 = 550.0;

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
    /// The boards that have been dealt, and whose first try is not over.
    pub at_stake: Vec<RatedBoard>,
    pub missed: Vec<Missed>,
    /// For each idea, by name: a miss on a board about it adds one, and a win takes one off.
    pub caught_by: BTreeMap<String, u32>,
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

impl Rating {
    /// Where a player starts who has mastered this share of the course.
    pub fn first(share_of_course: f64) -> Self {
        Self {
            rating: NEWCOMER.rating + COURSE_POINTS * share_of_course,
            ..Self::default()
        }
    }

    /// As the player sees it.
    pub fn points(self) -> i64 {
        self.rating.round() as i64
    }

    /// The tier that is rated nearest to it.
    pub fn tier(self) -> Tier {
        let distance = |&tier: &Tier| self.points().abs_diff(rating_of(tier) as i64);
        let nearest = Tier::ALL.into_iter().min_by_key(distance);
        nearest.unwrap_or_default()
    }

    fn after_game(self, tier: Tier, date: Date, is_solved: bool) -> Self {
        let player = GlickoRating {
            rating: self.rating,
            deviation: self.deviation,
        };
        let board = GlickoRating {
            rating: rating_of(tier),
            deviation: TIER_DEVIATION,
        };
        let outcome = if is_solved {
            Outcomes::WIN
        } else {
            Outcomes::LOSS
        };
        let (player, _) = glicko(&player, &board, &outcome, &CONFIG);
        Self {
            date,
            rating: player.rating,
            deviation: player.deviation,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    pub twist: Option<TwistTask>,
}

/// A board on which a rating hangs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RatedBoard {
    pub board: BoardId,
    pub code: String,
    pub tier: Tier,
    pub twist: Option<TwistTask>,
    /// The name of the idea that it is about.
    pub idea: Option<String>,
}

impl Practice {
    pub fn is_at_stake(&self, board: &BoardId) -> bool {
        self.at_stake.iter().any(|rated| rated.board == *board)
    }

    /// The missed boards whose day has come, oldest first.
    pub fn due(&self, today: Date) -> impl Iterator<Item = &Missed> {
        self.missed.iter().filter(move |missed| missed.due <= today)
    }

    /// Counts the first try at a board that is at stake.
    pub(super) fn rate(&mut self, board: &BoardId, before: Rating, date: Date, is_solved: bool) {
        let Some(index) = self.at_stake.iter().position(|it| it.board == *board) else {
            return;
        };
        let rated = self.at_stake.remove(index);
        self.ratings
            .push(before.after_game(rated.tier, date, is_solved));
        if let Some(idea) = rated.idea {
            let times = self.caught_by.entry(idea).or_default();
            *times = times.saturating_add_signed(if is_solved { -1 } else { 1 });
        }
        if !is_solved {
            self.missed.push(Missed {
                code: rated.code,
                tier: rated.tier,
                due: day_of_return(date),
                twist: rated.twist,
            });
        }
    }

    /// A board that is missed again goes to the back of the queue.
    pub(super) fn retried(&mut self, code: &str, date: Date, is_solved: bool) {
        let Some(index) = self.missed.iter().position(|missed| missed.code == code) else {
            return;
        };
        let missed = self.missed.remove(index);
        if !is_solved {
            let due = day_of_return(date);
            self.missed.push(Missed { due, ..missed });
        }
    }
}

/// By then the solution that was shown after the miss no longer counts as help.
fn day_of_return(missed_on: Date) -> Date {
    missed_on.saturating_add(DAYS_TO_FORGET.days())
}
