//! One board of each puzzle a day, the same for everyone.

use std::sync::Arc;

use jiff::civil::Date;

use super::{Deal, DealtBoard, Mode, Next, Player, Report, Scoring};
use crate::{
    engine::{BoardRequest, Kind, Level, Stars, Tier},
    format::words::count,
    puzzles,
    store::{Event, Origin, Progress, daily::streak},
};

/// The boards of one day.
pub struct Daily {
    pub date: Date,
}

/// The same for everyone whose local date this is.
pub fn request(kind: Kind, date: Date) -> BoardRequest {
    let seed =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    BoardRequest::varied(kind, Tier::Hard, seed.unsigned_abs())
}

pub fn deal(kind: Kind, date: Date) -> Deal {
    Deal::new(
        DealtBoard::ToGenerate(kind, request(kind, date)),
        Arc::new(Daily { date }),
    )
}

impl Mode for Daily {
    fn origin(&self) -> Option<Origin> {
        Some(Origin::Daily(self.date))
    }

    fn title(&self, _: &Level) -> String {
        format!("Daily {}", self.date)
    }

    /// Another of today's boards that is not finished yet.
    fn next(&self, report: &Report, player: Player) -> Next {
        let Player {
            progress, today, ..
        } = player;
        let is_open = |&kind: &Kind| !progress.record(kind).daily.contains_key(&today);
        if let Some(kind) = puzzles::after(report.kind()).find(is_open) {
            return deal(kind, today).into();
        }
        let days = count(streak(progress, today), "day");
        Next {
            deal: None,
            message: Some(format!("That is all for today. Your streak is {days}.")),
        }
    }

    fn score(&self, report: &Report, _: &Progress) -> Scoring {
        match report.game.stars() {
            Stars::NONE => Scoring::default(),
            stars => Event::Daily {
                date: self.date,
                stars,
            }
            .into(),
        }
    }
}
