//! The levels of a puzzle's course, in order. Each keeps its best stars.

use std::sync::Arc;

use super::{Deal, DealtBoard, Mode, Next, Player, Report, Scoring, free_play};
use crate::{
    engine::{BoardRequest, Kind, Level, Stars, Terms, Tier},
    store::{
        Event, Origin, Progress,
        campaign::{self, CourseLevel},
    },
};

/// The course, at one of its levels.
pub struct Course {
    pub level: &'static CourseLevel,
}

pub fn deal(level: &'static CourseLevel) -> Deal {
    Deal::new(
        DealtBoard::Ready(level.level.clone()),
        Arc::new(Course { level }),
    )
}

/// The first level of a course that is not yet played optimally.
pub fn first_unmastered(kind: Kind, progress: &Progress) -> Option<&'static CourseLevel> {
    campaign::course(kind).find(|level| progress.tally(level).stars < Stars::TWO)
}

/// Where the player has got to, or a hard new board if the course is mastered.
pub fn deal_where_left_off(kind: Kind, player: Player) -> Deal {
    match first_unmastered(kind, player.progress) {
        Some(level) => deal(level),
        None => free_play::deal(
            kind,
            BoardRequest::varied(kind, Tier::Hard, player.dice.seed()),
        ),
    }
}

impl Mode for Course {
    fn origin(&self) -> Option<Origin> {
        Some(Origin::Campaign(self.level.id.clone()))
    }

    fn title(&self, level: &Level) -> String {
        format!("{} {}", self.level.number(), level.title)
    }

    fn next(&self, report: &Report, player: Player) -> Next {
        if let Some(level) = self.level.next() {
            return deal(level).into();
        }
        let request = BoardRequest::varied(report.kind(), Tier::Expert, player.dice.seed());
        Next {
            deal: Some(free_play::deal_after(report, request)),
            message: Some(
                "That was the last level of the course. From here on, the boards are new.".into(),
            ),
        }
    }

    fn score(&self, report: &Report, _: &Progress) -> Scoring {
        Event::CourseLevel {
            id: self.level.id.clone(),
            outcome: report.outcome(),
        }
        .into()
    }

    fn standing(&self, _: &Report, progress: &Progress) -> Option<String> {
        Some(progress.tally(self.level).stars.to_string())
    }

    fn tip(&self) -> Option<&str> {
        self.level.tip.as_deref()
    }

    fn required_terms(&self) -> Option<Terms> {
        Some(self.level.level.terms)
    }
}
