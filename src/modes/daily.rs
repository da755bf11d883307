//! Three boards and a twist a day, the same for everyone. Each board gives three tries.

use std::sync::Arc;

use jiff::civil::Date;

use super::{
    Card, Deal, DealtBoard, DealtTwist, MenuEntry, MenuGroup, Mode, ModeRules, Next, Player,
    Report, Scoring, Standing, TwistDeal, Upcoming, twist::NewTwist,
};
use crate::{
    engine::{
        generate::{BoardRequest, Tier},
        play::Stars,
        puzzle::{Kind, Level},
    },
    format::words::count,
    puzzles,
    store::{
        Event, Grade, Origin, Progress, Unfinished,
        daily::{DailyTries, streak},
    },
};

pub const TRIES: u32 = 3;

pub const ENTRY: MenuEntry = MenuEntry {
    name: "Daily",
    about: "Three boards and a twist, the same for everyone today.",
    group: MenuGroup::Play,
    open: Upcoming::Calendar,
};

/// Today's board of a puzzle, or else the calendar.
pub fn start(puzzle: Option<Kind>, player: Player) -> Upcoming {
    match puzzle {
        Some(kind) => Upcoming::Game(Daily::on(player.today, player.today).deal(kind)),
        None => Upcoming::Calendar(puzzles::FIRST_THREE[0]),
    }
}

/// The boards of one day.
#[derive(Clone, Copy)]
pub struct Daily {
    pub date: Date,
    /// Whether they were opened on a later day, and so do not count for the streak.
    pub is_past: bool,
}

/// The twist of one day. It has no limit of tries, and no part in the streak.
#[derive(Clone, Copy)]
pub struct DailyTwist {
    pub date: Date,
}

/// The same for everyone whose local date this is.
fn seed(date: Date) -> u64 {
    let year = i64::from(date.year());
    let month = i64::from(date.month());
    let day = i64::from(date.day());
    (year * 10_000 + month * 100 + day).unsigned_abs()
}

impl Daily {
    pub fn on(date: Date, today: Date) -> Self {
        let is_past = date < today;
        Self { date, is_past }
    }

    pub fn request(self, kind: Kind) -> BoardRequest {
        BoardRequest::varied(kind, Tier::Hard, seed(self.date))
    }

    pub fn deal(self, kind: Kind) -> Deal {
        Deal::new(
            DealtBoard::ToGenerate(kind, self.request(kind)),
            Arc::new(self),
        )
    }

    /// The day's board. A game that was begun on its own day goes on as that, and so can keep the streak.
    pub fn open(self, kind: Kind, unfinished: &[Unfinished]) -> Upcoming {
        let was_begun_in_time = unfinished.iter().any(|left| {
            let is_of_kind = left.level.as_ref().is_some_and(|level| level.kind == kind);
            is_of_kind && left.game.origin == Origin::Daily(self.date)
        });
        let is_past = self.is_past && !was_begun_in_time;
        Upcoming::Game(Self { is_past, ..self }.deal(kind))
    }

    pub fn grade(self, kind: Kind, progress: &Progress) -> Grade {
        let stars = progress.record(kind).daily.get(&self.date);
        Grade {
            stars: stars.copied().unwrap_or_default(),
            is_first_sight: self.tries(kind, progress).is_first_sight,
        }
    }

    fn tries(self, kind: Kind, progress: &Progress) -> DailyTries {
        let tries = progress.record(kind).daily_tries.get(&self.date);
        tries.copied().unwrap_or_default()
    }

    pub fn is_solved(self, kind: Kind, progress: &Progress) -> bool {
        self.grade(kind, progress).stars >= Stars::TWO
    }

    pub fn is_all_solved(self, progress: &Progress) -> bool {
        puzzles::FIRST_THREE
            .iter()
            .all(|&kind| self.is_solved(kind, progress))
    }

    /// Whether a game on this board can still count.
    pub fn is_open(self, kind: Kind, progress: &Progress) -> bool {
        !self.is_solved(kind, progress) && self.tries(kind, progress).used < TRIES
    }

    /// Such as `try 2 of 3`.
    pub fn state(self, kind: Kind, progress: &Progress) -> String {
        if self.is_open(kind, progress) {
            let tries = self.tries(kind, progress);
            format!("try {} of {TRIES}", tries.used + 1)
        } else if self.is_solved(kind, progress) {
            "solved".into()
        } else {
            "no tries left".into()
        }
    }

    /// The day's results as text to pass on. It gives no route and no answer away.
    pub fn share_line(self, progress: &Progress) -> String {
        let result = |kind: Kind| {
            let tries = if self.is_solved(kind, progress) {
                self.tries(kind, progress).used.to_string()
            } else if self.is_open(kind, progress) {
                "-".into()
            } else {
                "X".into()
            };
            let grade = self.grade(kind, progress);
            format!("{} {grade} {tries}/{TRIES}", kind.profile().title)
        };
        format!(
            "magrid {}: {}",
            self.date,
            puzzles::FIRST_THREE.map(result).join(", ")
        )
    }
}

impl Mode for Daily {
    fn rules(&self) -> ModeRules {
        ModeRules {
            origin: Some(if self.is_past {
                Origin::PastDaily(self.date)
            } else {
                Origin::Daily(self.date)
            }),
            plays_for_par: true,
            ..ModeRules::default()
        }
    }

    fn title(&self, _: &Level) -> String {
        format!("Daily {}", self.date)
    }

    /// Another of the day's boards that is still open, or else the day's results.
    fn next(&self, report: &Report, player: Player) -> Next {
        let progress = player.progress;
        let mut others = Vec::from(puzzles::FIRST_THREE);
        let place = others.iter().position(|&kind| kind == report.kind());
        others.rotate_left(place.unwrap_or(0));
        others.retain(|&kind| kind != report.kind() && self.is_open(kind, progress));
        if let Some(&kind) = others.first() {
            return Next {
                name: Some(format!("the daily {}", kind.profile().title)),
                ..Self::on(self.date, player.today).deal(kind).into()
            };
        }
        if self.is_past {
            return Next::default();
        }
        let days = count(streak(progress, player.today), "day");
        let card = Card {
            puzzle: report.kind(),
            title: "Your daily results".into(),
            text: format!(
                "Your streak is {days}. This line gives nothing away, so pass it on. \
                 Most terminals select text while Shift is held."
            ),
            score: self.share_line(progress),
            is_festive: self.is_all_solved(progress),
        };
        Next {
            cards: vec![card],
            ..Next::default()
        }
    }

    fn score(&self, report: &Report, progress: &Progress) -> Scoring {
        // A game that runs past midnight still counts, but an old one cannot mend a streak.
        let is_old = |yesterday| self.date < yesterday;
        let is_late = self.is_past || report.today.yesterday().is_ok_and(is_old);
        if !self.is_open(report.kind(), progress) {
            return Scoring {
                events: Vec::new(),
                note: Some("This no longer counts.".into()),
            };
        }
        Event::Daily {
            date: self.date,
            grade: report.outcome.grade,
            is_late,
        }
        .into()
    }

    fn standing(&self, kind: Kind, progress: &Progress) -> Standing {
        let tries = self.tries(kind, progress);
        let left = TRIES.saturating_sub(tries.used);
        Standing {
            label: self.state(kind, progress),
            tries_left: (!self.is_solved(kind, progress)).then_some(left),
        }
    }
}

impl DailyTwist {
    /// The puzzles take turns.
    pub fn kind(self) -> Kind {
        let day = usize::from(self.date.day_of_year().unsigned_abs());
        puzzles::FIRST_THREE[day % puzzles::FIRST_THREE.len()]
    }

    pub fn twist(self) -> NewTwist {
        NewTwist::new(self.kind(), Tier::Hard, seed(self.date))
    }

    /// `twist` is this day's, which may have been generated ahead of time.
    pub fn deal(self, twist: NewTwist) -> Upcoming {
        Upcoming::Twist(TwistDeal {
            twist: DealtTwist::ToGenerate(twist),
            mode: Arc::new(self),
        })
    }

    pub fn grade(self, progress: &Progress) -> Grade {
        let tally = progress.daily_twists.get(&self.date);
        tally.map(|tally| tally.grade()).unwrap_or_default()
    }
}

impl Mode for DailyTwist {
    fn rules(&self) -> ModeRules {
        ModeRules {
            origin: Some(Origin::DailyTwist(self.date)),
            ..ModeRules::default()
        }
    }

    fn title(&self, _: &Level) -> String {
        format!("Daily {}", self.date)
    }

    fn next(&self, _: &Report, _: Player) -> Next {
        Next::default()
    }

    fn score(&self, report: &Report, _: &Progress) -> Scoring {
        let date = self.date;
        let outcome = report.outcome;
        Event::DailyTwist { date, outcome }.into()
    }

    fn standing(&self, _: Kind, progress: &Progress) -> Standing {
        Standing::labelled(self.grade(progress))
    }
}
