//! An endless run of boards that follows the player's rating. A missed board comes back later.

use std::sync::Arc;

use super::{Deal, DealtBoard, Mode, Next, Player, Report, Scoring};
use crate::{
    engine::{
        generate::{BoardRequest, Tier},
        play::Seats,
        puzzle::{Kind, Level},
    },
    store::{Event, Origin, Progress, SavedGame, code, practice::Attempt},
};

/// Practice, at one of its boards.
pub struct PracticeMode {
    pub tier: Tier,
    /// Whether the answer is asked for before the first move.
    pub calling: bool,
    /// Whether the board was missed once, and has come back.
    pub returned: bool,
}

/// A missed board that is due, or else a new one of the tier that suits the rating.
pub fn deal(kind: Kind, calling: bool, player: Player) -> Deal {
    deal_after(None, kind, calling, player)
}

/// A board that was skipped is still due, so those behind it in the queue come first.
fn deal_after(last: Option<&Level>, kind: Kind, calling: bool, player: Player) -> Deal {
    let practice = &player.progress.record(kind).practice;
    let mut due = Vec::new();
    for missed in practice.due(player.today) {
        match code::decode(&missed.code) {
            Ok(level) if last.is_some_and(|last| last.board == level.board) => due.clear(),
            Ok(level) => due.push((level, missed.tier)),
            Err(_) => {}
        }
    }
    if let Some((level, tier)) = due.into_iter().next() {
        return Deal::new(
            DealtBoard::Ready(level),
            Arc::new(PracticeMode {
                tier,
                calling,
                returned: true,
            }),
        );
    }
    let tier = practice.tier();
    let request = BoardRequest::varied(kind, tier, player.random.seed());
    Deal::new(
        DealtBoard::ToGenerate(kind, request),
        Arc::new(PracticeMode {
            tier,
            calling,
            returned: false,
        }),
    )
}

impl PracticeMode {
    /// Only a first try counts, and only one at a new board is rated.
    fn attempt(&self, report: &Report, is_right: bool, progress: &Progress) -> Scoring {
        if report.is_retry || report.is_forfeited {
            return Scoring::default();
        }
        let is_fair = report.game.is_fair();
        let attempt = Attempt {
            code: code::encode(&report.game.solved.level),
            tier: self.tier,
            date: report.today,
            is_solved: is_fair && is_right,
            is_rated: self.is_rated() && report.game.seats == Seats::PerfectRival,
        };
        let before = &progress.record(report.kind()).practice;
        let mut after = before.clone();
        after.apply(&attempt);
        let change = after.rating() - before.rating();
        Scoring {
            note: attempt
                .is_rated
                .then(|| format!("Rating {} ({change:+})", after.rating())),
            events: vec![Event::Practised(attempt)],
        }
    }
}

impl Mode for PracticeMode {
    fn origin(&self) -> Option<Origin> {
        let Self {
            tier,
            calling,
            returned,
        } = *self;
        Some(Origin::Practice {
            tier,
            calling,
            returned,
        })
    }

    fn title(&self, _: &Level) -> String {
        if self.returned {
            "Practice · a board that you missed".into()
        } else if self.calling {
            format!("Call it · {}", self.tier)
        } else {
            format!("Practice · {}", self.tier)
        }
    }

    fn next(&self, report: &Report, player: Player) -> Next {
        let last = self.returned.then_some(&report.game.solved.level);
        deal_after(last, report.kind(), self.calling, player).into()
    }

    fn score(&self, report: &Report, progress: &Progress) -> Scoring {
        self.attempt(report, report.is_success(), progress)
    }

    fn score_forfeit(&self, report: &Report, progress: &Progress) -> Scoring {
        self.attempt(report, false, progress)
    }

    /// Leaving is no way out of a rated game.
    fn yields_to(&self, saved: &SavedGame) -> bool {
        let is_rated = matches!(
            saved.origin,
            Origin::Practice {
                returned: false,
                ..
            }
        );
        is_rated && !saved.retried && !saved.forfeited
    }

    fn is_rated(&self) -> bool {
        !self.returned
    }

    fn standing(&self, report: &Report, progress: &Progress) -> Option<String> {
        Some(format!(
            "rating {}",
            progress.record(report.kind()).practice.rating()
        ))
    }

    fn asks_for_call(&self) -> bool {
        self.calling
    }

    fn tier(&self) -> Option<Tier> {
        Some(self.tier)
    }
}
