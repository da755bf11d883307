//! A player's figures for one puzzle, as `stats` prints them and the screen shows them.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::Serialize;

use super::{Progress, daily, progress::Tally};
use crate::{
    engine::{Kind, Tier},
    format::words::{clock, count},
};

#[derive(Serialize)]
pub struct Stats {
    pub puzzle: Kind,
    #[serde(flatten)]
    all: Games,
    tiers: BTreeMap<Tier, Games>,
    stars: usize,
    most_stars: usize,
    pub rating: i64,
    pub ratings: Vec<Point>,
    calls: u32,
    right_calls: u32,
    temptation: Option<String>,
    temptations: BTreeMap<String, u32>,
    pub streak: usize,
}

#[derive(Serialize)]
struct Games {
    games: u32,
    optimal: u32,
    best_ms: Option<u64>,
}

#[derive(Serialize)]
pub struct Point {
    pub date: Date,
    pub rating: i64,
}

impl From<Tally> for Games {
    fn from(
        Tally {
            games,
            optimal,
            best_ms,
            ..
        }: Tally,
    ) -> Self {
        Self {
            games,
            optimal,
            best_ms,
        }
    }
}

impl Stats {
    pub fn new(progress: &Progress, puzzle: Kind, today: Date) -> Self {
        let (record, (stars, most_stars)) = (progress.record(puzzle), progress.stars(puzzle));
        Self {
            puzzle,
            all: record.all.into(),
            tiers: Tier::ALL
                .map(|tier| {
                    (
                        tier,
                        record.tiers.get(&tier).copied().unwrap_or_default().into(),
                    )
                })
                .into(),
            stars,
            most_stars,
            rating: record.practice.rating(),
            ratings: record
                .practice
                .ratings
                .iter()
                .map(|at| Point {
                    date: at.date,
                    rating: at.rating.round() as i64,
                })
                .collect(),
            calls: record.calls,
            right_calls: record.right_calls,
            temptation: record
                .temptations
                .iter()
                .max_by_key(|&(_, times)| times)
                .map(|(name, _)| crate::format::printable(name)),
            temptations: record.temptations.clone(),
            streak: daily::streak(progress, today),
        }
    }

    pub fn facts(&self) -> [(&'static str, String); 5] {
        let caught = |name: &String| {
            format!(
                "{name}, {}",
                count(self.temptations.get(name).copied().unwrap_or(0), "time")
            )
        };
        [
            ("Stars", format!("{} of {}", self.stars, self.most_stars)),
            (
                "Rating",
                format!(
                    "{} after {}",
                    self.rating,
                    count(self.ratings.len(), "game")
                ),
            ),
            (
                "Calls right",
                format!("{} of {}", self.right_calls, self.calls),
            ),
            (
                "Caught by",
                self.temptation
                    .as_ref()
                    .map_or("nothing yet".into(), caught),
            ),
            ("Daily streak", count(self.streak, "day")),
        ]
    }

    /// A heading, then a line for each tier, one for boards of none, and one for all games.
    pub fn table(&self) -> Vec<String> {
        let line = |name: &str, games: &str, optimal: &str, time: &str| {
            format!("{name:<7}{games:>6}{optimal:>9}{time:>11}")
        };
        let ungraded = |count: fn(&Games) -> u32| {
            count(&self.all)
                .saturating_sub(self.tiers.values().map(count).fold(0, u32::saturating_add))
        };
        let other = Games {
            games: ungraded(|games| games.games),
            optimal: ungraded(|games| games.optimal),
            best_ms: None,
        };
        let rows = self
            .tiers
            .iter()
            .map(|(tier, games)| (tier.to_string(), games))
            .chain([("other".into(), &other), ("all".into(), &self.all)]);
        let rows = rows.map(
            |(
                name,
                &Games {
                    games,
                    optimal,
                    best_ms,
                },
            )| {
                let share = if games == 0 {
                    "-".into()
                } else {
                    format!("{:.0}%", f64::from(optimal) * 100.0 / f64::from(games))
                };
                line(
                    &name,
                    &games.to_string(),
                    &share,
                    &best_ms.map_or("-".into(), clock),
                )
            },
        );
        [line("", "games", "optimal", "best time")]
            .into_iter()
            .chain(rows)
            .collect()
    }
}
