//! What a player has achieved. It changes only by events, so that two running games add up.

pub mod board;
pub mod daily;
mod migrations;
pub mod own_levels;
pub mod practice;
pub mod stats;
mod tally;

use std::{collections::BTreeMap, path::PathBuf, sync::LazyLock};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

pub use tally::{Grade, Outcome, StarTotal, Tally};

use board::{BoardEvent, BoardRecord};
use daily::DailyTries;
use own_levels::{OwnGame, OwnProgress};
use practice::{Practice, RatedBoard, Rating};
use tally::count_if;

use super::{
    BoardId, Home, Saves,
    campaign::{self, CourseLevel},
    saves::document::{Document, Migration},
    tutorial::{ExercisePlace, TutorialRecord},
};
use crate::engine::{generate::Tier, play::Stars, puzzle::Kind, teach::tutor::Picks};

/// The content of `progress.json`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// By campaign id.
    pub levels: BTreeMap<String, Tally>,
    pub own: OwnProgress,
    /// Every board that has been played or shown, in whatever mode.
    pub boards: BTreeMap<BoardId, BoardRecord>,
    /// By puzzle name.
    pub puzzles: BTreeMap<String, Record>,
    /// The twist of each day on which it was solved, then or later.
    pub daily_twists: BTreeMap<Date, Tally>,
    /// The most boards solved in a storm of all puzzles.
    pub best_mixed_storm: u32,
}

/// A player's results in one puzzle.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub all: Tally,
    pub tiers: BTreeMap<Tier, Tally>,
    /// The stars of each daily board that has earned any.
    pub daily: BTreeMap<Date, Stars>,
    pub daily_tries: BTreeMap<Date, DailyTries>,
    /// The most boards solved in a storm of this puzzle alone.
    pub best_storm: u32,
    pub has_seen_finale: bool,
    /// How often a losing route was each tempting method's.
    pub temptations: BTreeMap<String, u32>,
    /// What each of those counts was when the player was last sent to see why the method fails.
    pub temptations_studied: BTreeMap<String, u32>,
    pub tutorial: TutorialRecord,
    pub calls: u32,
    pub right_calls: u32,
    pub practice: Practice,
}

/// Something that a player has done in one puzzle.
#[derive(Clone, Debug)]
pub enum Event {
    /// Something that goes into a board's record.
    OnBoard {
        board: BoardId,
        date: Date,
        event: BoardEvent,
    },
    /// Any game has ended. `temptation` names the tempting method that plays its route.
    Finished {
        outcome: Outcome,
        tier: Option<Tier>,
        temptation: Option<&'static str>,
    },
    /// A level of a course has been finished.
    CourseLevel {
        id: String,
        outcome: Outcome,
    },
    /// A level from a file has been finished.
    OwnLevel(OwnGame),
    /// A try at a daily board has been finished.
    Daily {
        date: Date,
        grade: Grade,
        is_late: bool,
    },
    /// The twist of a day has been solved.
    DailyTwist {
        date: Date,
        outcome: Outcome,
    },
    /// A storm has ended, with so many boards solved.
    Storm {
        is_mixed: bool,
        solved: u32,
    },
    FinaleSeen,
    /// Practice has dealt a board, whose first try will be rated wherever it ends.
    Staked(RatedBoard),
    /// A board that was missed in Practice has been played again.
    Retried {
        code: String,
        date: Date,
        is_solved: bool,
    },
    /// An answer was called before the first move.
    Called {
        is_right: bool,
    },
    /// The demo of a tempting method that catches the player has been opened.
    TemptationStudied(&'static str),
    /// A step of the tutorial has been opened, by its id.
    StepOpened(&'static str),
    /// A step has been done, or else skipped.
    StepLeft {
        id: &'static str,
        is_done: bool,
    },
    /// A step's exercise has been answered this far.
    Answered {
        id: &'static str,
        place: ExercisePlace,
    },
    /// The tutorial's method has been assembled this far.
    Assembled(Picks),
    /// The tutorial's program is in this file.
    ProgramFile(PathBuf),
}

impl Progress {
    pub fn apply(&mut self, kind: Kind, event: &Event) {
        let record = self.puzzles.entry(kind.to_string()).or_default();
        match *event {
            Event::OnBoard {
                ref board,
                date,
                event,
            } => self.apply_on_board(kind, board, date, event),
            Event::Finished {
                outcome,
                tier,
                temptation,
            } => {
                record.all.add(outcome);
                if let Some(tier) = tier {
                    record.tiers.entry(tier).or_default().add(outcome);
                }
                if let Some(method) = temptation
                    && !outcome.is_retry
                {
                    count_if(record.temptations.entry(method.into()).or_default(), true);
                }
            }
            Event::CourseLevel { ref id, outcome } => {
                self.levels.entry(id.clone()).or_default().add(outcome)
            }
            Event::OwnLevel(ref game) => self.own.apply(game),
            Event::DailyTwist { date, outcome } => {
                self.daily_twists.entry(date).or_default().add(outcome);
            }
            Event::Daily {
                date,
                grade,
                is_late,
            } => {
                let tries = record.daily_tries.entry(date).or_default();
                count_if(&mut tries.used, true);
                tries.is_first_sight |= grade.is_first_sight;
                if grade.stars > Stars::NONE {
                    tries.is_late |= is_late && !record.daily.contains_key(&date);
                    let best = record.daily.entry(date).or_default();
                    *best = grade.stars.max(*best);
                }
            }
            Event::Storm { is_mixed, solved } => {
                let best = if is_mixed {
                    &mut self.best_mixed_storm
                } else {
                    &mut record.best_storm
                };
                *best = solved.max(*best);
            }
            Event::FinaleSeen => record.has_seen_finale = true,
            Event::Staked(ref rated) => {
                let on_board = self.boards.get(&rated.board).copied().unwrap_or_default();
                if on_board.is_first_try() && !record.practice.is_at_stake(&rated.board) {
                    record.practice.at_stake.push(rated.clone());
                }
            }
            Event::Retried {
                ref code,
                date,
                is_solved,
            } => record.practice.retried(code, date, is_solved),
            Event::Called { is_right } => {
                count_if(&mut record.calls, true);
                count_if(&mut record.right_calls, is_right);
            }
            Event::TemptationStudied(method) => {
                let times = record.temptations.get(method).copied().unwrap_or(0);
                record.temptations_studied.insert(method.into(), times);
            }
            Event::StepOpened(id) => {
                record.tutorial.opened = Some(id.into());
                record.tutorial.is_past_it = false;
            }
            Event::StepLeft { id, is_done } => {
                record.tutorial.opened = Some(id.into());
                record.tutorial.is_past_it = true;
                if is_done {
                    record.tutorial.done.insert(id.into());
                    record.tutorial.exercises.remove(id);
                }
            }
            Event::Answered { id, place } => {
                record.tutorial.exercises.insert(id.into(), place);
            }
            Event::Assembled(ref picks) => record.tutorial.picks = picks.clone(),
            // JSON cannot hold a path that is not Unicode.
            Event::ProgramFile(ref path) => {
                record.tutorial.file = path.to_str().map(PathBuf::from);
            }
        }
    }

    /// Whatever ends the first try at a rated board also rates it, so that happens just once.
    fn apply_on_board(&mut self, kind: Kind, board: &BoardId, date: Date, event: BoardEvent) {
        let on_board = self.boards.entry(board.clone()).or_default();
        on_board.apply(event, date);
        if !on_board.is_first_try() && self.record(kind).practice.is_at_stake(board) {
            let is_solved = event == BoardEvent::Finished { is_perfect: true };
            let before = self.rating(kind);
            let record = self.puzzles.entry(kind.to_string()).or_default();
            record.practice.rate(board, before, date, is_solved);
        }
    }

    pub fn on_board(&self, board: &BoardId) -> BoardRecord {
        self.boards.get(board).copied().unwrap_or_default()
    }

    /// Until a game has been rated, it follows how much of the course is mastered.
    pub fn rating(&self, kind: Kind) -> Rating {
        if let Some(&latest) = self.record(kind).practice.ratings.last() {
            return latest;
        }
        let levels = campaign::main_course(kind);
        let mastered = levels.clone().filter(|level| self.has_mastered(level));
        Rating::first(mastered.count() as f64 / levels.count().max(1) as f64)
    }

    /// Whether par has been made on a level.
    pub fn has_mastered(&self, level: &CourseLevel) -> bool {
        self.tally(level).stars >= Stars::TWO
    }

    /// Whether par has been made on every level of a course's first chapter.
    pub fn has_finished_first_chapter(&self, kind: Kind) -> bool {
        let course = campaign::course(kind);
        let Some(first) = course.clone().next() else {
            return false;
        };
        let mut chapter = course.take_while(|level| level.chapter.title == first.chapter.title);
        chapter.all(|level| self.has_mastered(level))
    }

    pub fn record(&self, kind: Kind) -> &Record {
        static UNPLAYED: LazyLock<Record> = LazyLock::new(Record::default);
        self.puzzles.get(kind.name()).unwrap_or(&UNPLAYED)
    }

    pub fn tally(&self, level: &CourseLevel) -> Tally {
        self.levels.get(&level.id).copied().unwrap_or_default()
    }

    /// The stars of some levels of a course.
    pub fn course_stars<'a>(&self, levels: impl Iterator<Item = &'a CourseLevel>) -> StarTotal {
        StarTotal::of(levels.map(|level| self.tally(level).stars))
    }
}

impl Document for Progress {
    const MIGRATIONS: &'static [Migration] =
        &[migrations::add_daily_tries, migrations::add_board_records];
}

pub(super) fn path(home: &Home) -> PathBuf {
    home.data.join("progress.json")
}

impl Saves {
    pub fn progress(&mut self) -> Progress {
        let path = self.home.as_ref().map(path);
        path.and_then(|path| self.load(&path)).unwrap_or_default()
    }

    /// Adds events to the progress on disk, and tells whether they were saved.
    pub(super) fn record(&mut self, events: &[(Kind, Event)]) -> bool {
        let Some(path) = self.path_to_write(path) else {
            return false;
        };
        self.update(&path, |old: Option<&Progress>| {
            let mut progress = old.cloned().unwrap_or_default();
            for (kind, event) in events {
                progress.apply(*kind, event);
            }
            progress
        })
    }
}
