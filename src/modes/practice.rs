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
        play::Stars,
        puzzle::{Kind, Level},
    },
    format::words::count,
    puzzles,
    store::{Event, Origin, Progress, code},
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
    Upcoming::Game(deal_after(None, kind, calling, player))
}

fn card(kind: Kind, is_calling: bool, progress: &Progress, today: Date) -> Choice {
    let practice = &progress.record(kind).practice;
    let rating = progress.rating(kind);
    let mut about = if is_calling {
        let question = kind.profile().question;
        format!("Before your first move, say {question}. Then prove it on the board.")
    } else {
        "An endless run of boards that follows your rating. Only a first try is rated, and taking \
         help counts as a miss."
            .into()
    };
    about += &format!("\nYour boards are {}.", rating.tier());
    let due = practice.due(today).count();
    if due > 0 {
        about += &format!(" First, {} that you missed.", count(due, "board"));
    }
    Choice {
        score: format!("rating {}", rating.points()),
        ..Choice::of_puzzle(kind, about)
    }
}

/// A rated board that was left, or a missed one that is due, or else a new one that suits the rating.
///
/// A board that was skipped is still due, so those behind it in the queue come first.
fn deal_after(last: Option<&Level>, kind: Kind, calling: bool, player: Player) -> Deal {
    let practice = &player.progress.record(kind).practice;
    for rated in &practice.at_stake {
        if let Ok(level) = code::decode(&rated.code) {
            let mode = PracticeMode {
                tier: rated.tier,
                calling,
                returned: false,
            };
            return Deal::new(DealtBoard::Ready(level), Arc::new(mode));
        }
    }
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
    let tier = player.progress.rating(kind).tier();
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
    /// A new board is rated by its record, so only one that has come back is scored here.
    fn score(&self, report: &Report, _: &Progress) -> Scoring {
        if !self.returned || report.outcome.is_retry {
            return Scoring::default();
        }
        let retried = Event::Retried {
            code: code::encode(report.level),
            date: report.today,
            is_solved: report.outcome.grade.stars == Stars::THREE,
        };
        retried.into()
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
        let last = self.returned.then_some(report.level);
        deal_after(last, report.kind(), self.calling, player).into()
    }

    fn standing(&self, kind: Kind, progress: &Progress) -> Standing {
        let rating = progress.rating(kind).points();
        Standing::labelled(format!("rating {rating}"))
    }
}
