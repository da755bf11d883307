//! What a player has achieved. It changes only by events, so that two running games add up.

use std::{collections::BTreeMap, path::PathBuf, sync::LazyLock};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{
    Home, Origin, Saves,
    campaign::{self, CourseLevel},
    document::Document,
    practice::{Attempt, Practice},
};
use crate::engine::{Kind, Stars, Tier};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// By campaign id.
    pub levels: BTreeMap<String, Tally>,
    /// By puzzle name.
    pub puzzles: BTreeMap<String, Record>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub all: Tally,
    pub tiers: BTreeMap<Tier, Tally>,
    pub daily: BTreeMap<Date, Stars>,
    /// How often a losing route was each tempting method's.
    pub temptations: BTreeMap<String, u32>,
    pub calls: u32,
    pub right_calls: u32,
    pub practice: Practice,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub games: u32,
    pub optimal: u32,
    pub stars: Stars,
    /// The quickest three-star game.
    pub best_ms: Option<u64>,
}

#[derive(Clone, Debug)]
pub struct Outcome {
    pub origin: Origin,
    pub tier: Option<Tier>,
    pub stars: Stars,
    pub optimal: bool,
    /// A retry can earn stars, but is not another game.
    pub is_retry: bool,
    pub ms: u64,
    pub temptation: Option<&'static str>,
}

#[derive(Clone, Debug)]
pub enum Event {
    Finished(Outcome),
    Practised(Attempt),
    Called { right: bool },
}

impl Tally {
    fn add(&mut self, outcome: &Outcome) {
        if !outcome.is_retry {
            self.games = self.games.saturating_add(1);
            self.optimal = self.optimal.saturating_add(outcome.optimal.into());
        }
        self.stars = self.stars.max(outcome.stars);
        self.best_ms = self
            .best_ms
            .into_iter()
            .chain((outcome.stars == Stars::THREE).then_some(outcome.ms))
            .min();
    }
}

impl Progress {
    pub fn apply(&mut self, kind: Kind, event: &Event) {
        let record = self.puzzles.entry(kind.to_string()).or_default();
        let count = |counter: &mut u32| *counter = counter.saturating_add(1);
        match event {
            Event::Practised(attempt) => record.practice.apply(attempt),
            Event::Called { right } => {
                count(&mut record.calls);
                record.right_calls = record.right_calls.saturating_add((*right).into());
            }
            Event::Finished(outcome) => {
                record.all.add(outcome);
                if let Some(tier) = outcome.tier {
                    record.tiers.entry(tier).or_default().add(outcome);
                }
                if let Some(method) = outcome.temptation.filter(|_| !outcome.is_retry) {
                    count(record.temptations.entry(method.into()).or_default());
                }
                match &outcome.origin {
                    Origin::Campaign(id) => self.levels.entry(id.clone()).or_default().add(outcome),
                    Origin::Daily(date) if outcome.stars.count() > 0 => {
                        let stars = record.daily.entry(*date).or_default();
                        *stars = outcome.stars.max(*stars);
                    }
                    _ => {}
                }
            }
        }
    }

    pub fn record(&self, kind: Kind) -> &Record {
        static UNPLAYED: LazyLock<Record> = LazyLock::new(Record::default);
        self.puzzles.get(kind.name()).unwrap_or(&UNPLAYED)
    }

    pub fn tally(&self, stage: &CourseLevel) -> Tally {
        self.levels.get(&stage.id).copied().unwrap_or_default()
    }

    /// The stars earned in a course, and the most that it has.
    pub fn stars(&self, kind: Kind) -> (usize, usize) {
        let course = campaign::course(kind);
        (
            course
                .clone()
                .map(|stage| self.tally(stage).stars.count())
                .sum(),
            course.count() * Stars::THREE.count(),
        )
    }

    /// The first level of a course that is not yet played optimally.
    pub fn next_level(&self, kind: Kind) -> Option<&'static CourseLevel> {
        campaign::course(kind).find(|stage| self.tally(stage).stars.count() < 2)
    }
}

impl Document for Progress {
    const VERSION: u64 = 1;
}

fn path(home: &Home) -> PathBuf {
    home.data.join("progress.json")
}

impl Saves {
    pub fn progress(&mut self) -> Progress {
        self.load(path).unwrap_or_default()
    }

    /// Whether the events were saved.
    pub fn record(&mut self, events: &[(Kind, Event)]) -> bool {
        let change = |old: Option<Progress>| {
            let mut progress = old.unwrap_or_default();
            events
                .iter()
                .for_each(|(kind, event)| progress.apply(*kind, event));
            progress
        };
        self.update(path, change)
    }
}
