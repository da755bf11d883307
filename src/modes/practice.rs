//! An endless run of boards that follows the player's rating. A missed board comes back later.

use std::sync::Arc;

use jiff::civil::Date;

use super::{
    Choice, Choices, Deal, DealtBoard, MenuEntry, MenuGroup, Mode, ModeRules, Next, Player, Report,
    Scoring, Standing, Upcoming,
};
use crate::{
    engine::{
        generate::{BoardRequest, Tier},
        play::Seats,
        puzzle::{Kind, Level},
    },
    format::words::count,
    puzzles,
    store::{Event, Origin, Progress, SavedGame, code, practice::Attempt},
};

pub const ENTRY: MenuEntry = MenuEntry {
    name: "Practice",
    about: "Rated boards that adapt to you.",
    group: MenuGroup::Learn,
    open: |puzzle| Upcoming::Choices(&CHOICES, puzzle),
};

static CHOICES: Choices = Choices {
    title: "Practice",
    tabs: &["Just play", "Call it first"],
    cards: |tab, progress, today| {
        let card = |kind| card(kind, tab == CALLING_TAB, progress, today);
        puzzles::ALL.map(card).into()
    },
    start: |tab, puzzle, player| open(puzzle, tab == CALLING_TAB, player),
};
const CALLING_TAB: usize = 1;

/// Practice, at one of its boards.
pub struct PracticeMode {
    pub tier: Tier,
    /// Whether the answer is asked for before the first move.
    pub calling: bool,
    /// Whether the board was missed once, and has come back.
    pub returned: bool,
}

/// A game of a puzzle, or else the choice of one.
pub fn start(puzzle: Option<Kind>, player: Player) -> Upcoming {
    open(puzzle, false, player)
}

fn open(puzzle: Option<Kind>, calling: bool, player: Player) -> Upcoming {
    let Some(kind) = puzzle else {
        return Upcoming::Choices(&CHOICES, puzzles::ALL[0]);
    };
    // Leaving is no way out of a rated game.
    match player.unfinished_game(kind) {
        Some(saved) if is_still_rated(&saved.game) => Upcoming::Resume(saved.clone()),
        _ => Upcoming::Game(deal_after(None, kind, calling, player)),
    }
}

fn is_still_rated(saved: &SavedGame) -> bool {
    let was_rated = matches!(
        saved.origin,
        Origin::Practice {
            returned: false,
            ..
        }
    );
    was_rated && !saved.retried && !saved.forfeited
}

fn card(kind: Kind, is_calling: bool, progress: &Progress, today: Date) -> Choice {
    let practice = &progress.record(kind).practice;
    let mut about = if is_calling {
        let question = kind.profile().question;
        format!("Before your first move, say {question}. Then prove it on the board.")
    } else {
        "An endless run of boards that follows your rating. Only a first try is rated, and taking \
         help counts as a miss."
            .into()
    };
    about += &format!("\nYour boards are {}.", practice.tier());
    let due = practice.due(today).count();
    if due > 0 {
        about += &format!(" First, {} that you missed.", count(due, "board"));
    }
    Choice {
        score: format!("rating {}", practice.rating()),
        ..Choice::of_puzzle(kind, about)
    }
}

/// A missed board that is due, or else a new one of the tier that suits the rating.
///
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

impl Mode for PracticeMode {
    /// Only a first try counts, and only one at a new board is rated.
    fn score(&self, report: &Report, progress: &Progress) -> Scoring {
        if report.is_retry || report.is_forfeited {
            return Scoring::default();
        }
        let is_fair = report.game.is_fair();
        let attempt = Attempt {
            code: code::encode(&report.game.solved.level),
            tier: self.tier,
            date: report.today,
            is_solved: is_fair && report.is_success(),
            is_rated: !self.returned && report.game.seats == Seats::PerfectRival,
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

    fn rules(&self) -> ModeRules {
        let Self {
            tier,
            calling,
            returned,
        } = *self;
        ModeRules {
            origin: Some(Origin::Practice {
                tier,
                calling,
                returned,
            }),
            is_rated: !returned,
            scores_forfeits: true,
            asks_for_call: calling,
            tier: Some(tier),
            ..ModeRules::default()
        }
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

    fn standing(&self, kind: Kind, progress: &Progress) -> Standing {
        let rating = progress.record(kind).practice.rating();
        Standing::labelled(format!("rating {rating}"))
    }
}
