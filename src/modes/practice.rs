//! One endless stream of boards and twists that follows the player's rating. It comes back to the ideas
//! that catch them, and to the boards that they have missed.

use std::sync::Arc;

use jiff::civil::Date;

use super::{
    Choice, Choices, Deal, DealtBoard, DealtTwist, MenuEntry, MenuGroup, Mode, ModeRules, Next,
    Player, Report, Scoring, Standing, TwistDeal, Upcoming, twist::NewTwist,
};
use crate::{
    engine::{
        generate::{BoardRequest, Idea, Random, Tier},
        play::Stars,
        puzzle::{Kind, Level},
    },
    format::words::count,
    puzzles,
    store::{Event, Origin, Progress, TwistTask, code, practice::Practice},
};

/// One rated game in so many is a twist, in a puzzle that has them.
const TWIST_EVERY: usize = 4;
/// An idea that has caught the player more often than this is dealt no more often for it.
const MOST_COUNTED_MISSES: u32 = 3;

pub const ENTRY: MenuEntry = MenuEntry {
    name: "Practice",
    about: "Rated boards and twists that adapt to you, or a board of your choice.",
    group: MenuGroup::Play,
    open: |puzzle| CHOICES.at(puzzle),
};

static CHOICES: Choices = Choices {
    title: "Practice",
    tabs: &["Rated", "Call it first", "A board of my choice"],
    cards: |tab, progress, today| {
        let card = |kind| card(kind, TABS[tab], progress, today);
        puzzles::ALL.map(card).into()
    },
    start: |tab, puzzle, player| {
        let kind = puzzle.unwrap_or(puzzles::ALL[0]);
        match TABS[tab] {
            Tab::Rated => deal(kind, false, player),
            Tab::Calling => deal(kind, true, player),
            Tab::OwnChoice => Upcoming::NewBoard(kind),
        }
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Rated,
    Calling,
    OwnChoice,
}

const TABS: [Tab; 3] = [Tab::Rated, Tab::Calling, Tab::OwnChoice];

/// Practice, at one of its boards.
#[derive(Clone)]
pub struct PracticeMode {
    pub tier: Tier,
    /// Whether the answer is asked for before the first move. Then no new twists are dealt.
    pub calling: bool,
    /// Whether the board was missed once, and has come back.
    pub returned: bool,
    pub twist_ahead: Option<NewTwist>,
}

/// A game of a puzzle, or else the choice of one.
pub fn start(puzzle: Option<Kind>, player: Player) -> Upcoming {
    match puzzle {
        Some(kind) => deal(kind, false, player),
        None => CHOICES.at(puzzles::ALL[0]),
    }
}

fn card(kind: Kind, tab: Tab, progress: &Progress, today: Date) -> Choice {
    let mut about = match tab {
        Tab::Rated => "Boards that follow your rating. Only a first try is rated, and taking help \
                       counts as a miss."
            .into(),
        Tab::Calling => {
            let question = kind.profile().question;
            format!("Before your first move, say {question}. Then prove it on the board.")
        }
        Tab::OwnChoice => {
            return Choice::of_puzzle(kind, "Choose the difficulty and the size. It is not rated.");
        }
    };
    let rating = progress.rating(kind);
    let practice = &progress.record(kind).practice;
    about += &format!("\nYour boards are {}.", rating.tier());
    let due = practice.due(today).count();
    if !practice.at_stake.is_empty() {
        about += " First, the one that you left.";
    } else if due > 0 {
        about += &format!(" First, {} that you missed.", count(due, "board"));
    }
    Choice {
        score: format!("rating {}", rating.points()),
        ..Choice::of_puzzle(kind, about)
    }
}

fn deal(kind: Kind, calling: bool, player: Player) -> Upcoming {
    let mode = PracticeMode {
        tier: Tier::default(),
        calling,
        returned: false,
        twist_ahead: None,
    };
    mode.deal_next(kind, None, player)
}

/// Whether the rated game with this index is a twist.
fn is_twist(index: usize, kind: Kind) -> bool {
    (index + 1).is_multiple_of(TWIST_EVERY) && kind.twist_rules().is_some()
}

/// Half of the boards are about an idea that has caught the player, the more often the more it has.
fn idea_to_practise(kind: Kind, practice: &Practice, random: &mut Random) -> Option<&'static Idea> {
    let mut ideas = Vec::new();
    for idea in kind.ideas() {
        let misses = practice.caught_by.get(idea.name).copied().unwrap_or(0);
        for _ in 0..misses.min(MOST_COUNTED_MISSES) {
            ideas.extend([Some(idea), None]);
        }
    }
    if ideas.is_empty() {
        return None;
    }
    random.pick(&ideas)
}

impl PracticeMode {
    /// A rated board that was left, or a missed one that is due, or else a new one.
    fn deal_next(&self, kind: Kind, last: Option<&Level>, player: Player) -> Upcoming {
        let practice = &player.progress.record(kind).practice;
        self.left_board(practice)
            .or_else(|| self.due_board(practice, last, player.today))
            .unwrap_or_else(|| self.new_board(kind, player))
    }

    fn left_board(&self, practice: &Practice) -> Option<Upcoming> {
        let mut left = practice.at_stake.iter();
        left.find_map(|rated| self.at(rated.tier, false).again(&rated.code, rated.twist))
    }

    /// A board that was skipped is still due, so the one behind it in the queue comes next.
    fn due_board(
        &self,
        practice: &Practice,
        last: Option<&Level>,
        today: Date,
    ) -> Option<Upcoming> {
        let due: Vec<_> = practice.due(today).collect();
        let last_code = last.map(code::encode);
        let skipped = due
            .iter()
            .position(|missed| Some(&missed.code) == last_code.as_ref());
        let mut behind = due[skipped.map_or(0, |index| index + 1)..].iter();
        behind.find_map(|missed| self.at(missed.tier, true).again(&missed.code, missed.twist))
    }

    fn new_board(&self, kind: Kind, player: Player) -> Upcoming {
        let practice = &player.progress.record(kind).practice;
        let tier = player.progress.rating(kind).tier();
        let index = practice.ratings.len();
        let seed = player.random.seed();
        let new_twist = NewTwist::new(kind, tier, seed);
        if !self.calling && is_twist(index, kind) {
            let twist = self.twist_ahead.clone().unwrap_or(new_twist);
            return Upcoming::Twist(TwistDeal {
                mode: Arc::new(self.at(twist.tier, false)),
                twist: DealtTwist::ToGenerate(twist),
            });
        }

        let request = BoardRequest {
            idea: idea_to_practise(kind, practice, player.random),
            ..BoardRequest::varied(kind, tier, seed)
        };
        let mut mode = self.at(tier, false);
        if !self.calling && is_twist(index + 1, kind) {
            mode.twist_ahead = Some(new_twist);
        }
        let board = DealtBoard::ToGenerate(kind, request);
        Upcoming::Game(Deal::new(board, Arc::new(mode)))
    }

    /// The mode at another board.
    fn at(&self, tier: Tier, returned: bool) -> Self {
        Self {
            tier,
            calling: self.calling,
            returned,
            twist_ahead: None,
        }
    }

    /// Deals a board from the saves. `None` if it is damaged.
    fn again(self, code: &str, twist: Option<TwistTask>) -> Option<Upcoming> {
        let level = code::decode(code).ok()?;
        let mode = Arc::new(self);
        Some(match twist {
            Some(task) => {
                let twist = DealtTwist::Ready(task.on(level)?);
                Upcoming::Twist(TwistDeal { twist, mode })
            }
            None => Upcoming::Game(Deal::new(DealtBoard::Ready(level), mode)),
        })
    }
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
        ModeRules {
            origin: Some(Origin::Practice {
                tier: self.tier,
                calling: self.calling,
                returned: self.returned,
            }),
            is_rated: !self.returned,
            asks_for_call: self.calling,
            tier: Some(self.tier),
            twist_ahead: self.twist_ahead.clone(),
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
        self.deal_next(report.kind(), last, player).into()
    }

    fn standing(&self, kind: Kind, progress: &Progress) -> Standing {
        Standing::labelled(format!("rating {}", progress.rating(kind).points()))
    }
}
