//! A player's figures for one puzzle, as `stats` prints them and the screen shows them.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::Serialize;

use super::{
    Progress, daily,
    tally::{StarTotal, Tally},
};
use crate::{
    engine::{generate::Tier, puzzle::Kind},
    format::{
        printable,
        words::{clock, count},
    },
    store::campaign::{self, CourseLevel},
};

/// A line of `stats --json`.
#[derive(Serialize)]
pub struct Stats {
    pub puzzle: Kind,
    #[serde(flatten)]
    all: Games,
    tiers: BTreeMap<Tier, Games>,
    stars: usize,
    most_stars: usize,
    /// People see the stars without the extras. Scripts get the two fields above, as released.
    #[serde(skip)]
    main_stars: StarTotal,
    /// The levels of the course that were solved at first sight.
    first_sights: usize,
    rating: i64,
    pub ratings: Vec<RatingPoint>,
    calls: u32,
    right_calls: u32,
    /// The tempting method that has played most of the losing routes.
    temptation: Option<String>,
    temptations: BTreeMap<String, u32>,
    streak: usize,
    /// The most boards solved in a storm of this puzzle alone.
    best_storm: u32,
    /// The same in a storm of the first three puzzles. It is the same on every line.
    best_mixed_storm: u32,
}

/// A row of the table of games.
#[derive(Clone, Copy, Serialize)]
struct Games {
    games: u32,
    optimal: u32,
    best_ms: Option<u64>,
}

/// The rating after one game.
#[derive(Serialize)]
pub struct RatingPoint {
    pub date: Date,
    pub rating: i64,
}

impl From<Tally> for Games {
    fn from(tally: Tally) -> Self {
        Self {
            games: tally.games,
            optimal: tally.optimal,
            best_ms: tally.best_ms,
        }
    }
}

impl Stats {
    pub fn new(progress: &Progress, puzzle: Kind, today: Date) -> Self {
        let record = progress.record(puzzle);
        let games_of = |tier| Games::from(record.tiers.get(&tier).copied().unwrap_or_default());
        let ratings = record.practice.ratings.iter();
        let ratings = ratings.map(|then| RatingPoint {
            date: then.date,
            rating: then.points(),
        });
        let commonest = record.temptations.iter().max_by_key(|&(_, times)| times);
        let all_stars = progress.course_stars(campaign::course(puzzle));
        let is_first_sight = |level: &&CourseLevel| progress.tally(level).is_first_sight;
        Self {
            puzzle,
            all: record.all.into(),
            tiers: Tier::ALL.map(|tier| (tier, games_of(tier))).into(),
            stars: all_stars.earned,
            most_stars: all_stars.most,
            main_stars: progress.course_stars(campaign::main_course(puzzle)),
            first_sights: campaign::course(puzzle).filter(is_first_sight).count(),
            rating: progress.rating(puzzle).points(),
            ratings: ratings.collect(),
            calls: record.calls,
            right_calls: record.right_calls,
            temptation: commonest.map(|(name, _)| printable(name)),
            temptations: record.temptations.clone(),
            streak: daily::streak(progress, today),
            best_storm: record.best_storm,
            best_mixed_storm: progress.best_mixed_storm,
        }
    }

    /// Each figure in words, after its name.
    pub fn facts(&self) -> Vec<(&'static str, String)> {
        let caught_by = match &self.temptation {
            Some(name) => {
                let times = self.temptations.get(name).copied().unwrap_or(0);
                format!("{name}, {}", count(times, "time"))
            }
            None => "nothing yet".into(),
        };
        let rated_games = count(self.ratings.len(), "game");
        vec![
            ("Stars", self.main_stars.to_string()),
            ("First sight", count(self.first_sights, "level")),
            ("Rating", format!("{} after {rated_games}", self.rating)),
            (
                "Calls right",
                format!("{} of {}", self.right_calls, self.calls),
            ),
            ("Caught by", caught_by),
            ("Daily streak", count(self.streak, "day")),
            ("Best storm", count(self.best_storm, "board")),
            ("Mixed storm", count(self.best_mixed_storm, "board")),
        ]
    }

    /// A heading, then a line for each tier, one for boards of none, and one for all games.
    pub fn table(&self) -> Vec<String> {
        let mut lines = vec![table_line("", "games", "optimal", "best time")];
        let mut other = Games {
            best_ms: None,
            ..self.all
        };
        for (tier, games) in &self.tiers {
            lines.push(games.line(tier.name()));
            other.games = other.games.saturating_sub(games.games);
            other.optimal = other.optimal.saturating_sub(games.optimal);
        }
        lines.push(other.line("other"));
        lines.push(self.all.line("all"));
        lines
    }
}

impl Games {
    fn line(self, name: &str) -> String {
        let share = match self.games {
            0 => "-".into(),
            games => format!("{:.0}%", f64::from(self.optimal) * 100.0 / f64::from(games)),
        };
        let time = self.best_ms.map_or("-".into(), clock);
        table_line(name, &self.games.to_string(), &share, &time)
    }
}

fn table_line(name: &str, games: &str, optimal: &str, time: &str) -> String {
    format!("{name:<7}{games:>6}{optimal:>9}{time:>11}")
}
