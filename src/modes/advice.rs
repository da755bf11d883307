//! What a player should do next, for the menu and the statistics.

use std::fmt;

use jiff::civil::Date;

use crate::{
    engine::{puzzle::Kind, teach::Method},
    format::words::count,
    puzzles,
    store::{Progress, tutorial::TutorialStep},
};

/// Something worth doing in one puzzle. It displays as a sentence without its full stop.
#[derive(Clone, Copy)]
pub enum Advice {
    /// Practice has missed boards whose day has come.
    DueBoards {
        kind: Kind,
        boards: usize,
    },
    GoOnLearning(TutorialStep),
    /// The tempting method that most often plays the player's losing routes.
    StudyTemptation {
        kind: Kind,
        method: &'static Method,
        times: u32,
    },
    BeginLearning(Kind),
    Practise(Kind),
}

impl Advice {
    /// The most pressing first. There is always some.
    pub fn for_puzzle(kind: Kind, progress: &Progress, today: Date) -> Vec<Self> {
        let record = progress.record(kind);
        let mut advice = Vec::new();
        let boards = record.practice.due(today).count();
        if boards > 0 {
            advice.push(Self::DueBoards { kind, boards });
        }
        advice.extend(temptation(kind, progress));
        if record.tutorial.has_begun() {
            advice.extend(record.tutorial.next_step(kind).map(Self::GoOnLearning));
        } else if TutorialStep::first(kind).is_some() {
            advice.push(Self::BeginLearning(kind));
        }
        if advice.is_empty() {
            advice.push(Self::Practise(kind));
        }
        advice.sort_by_key(|advice| advice.rank());
        advice
    }

    /// What is worth a line on the menu, if anything is. Where puzzles are alike, `preferred` gets it.
    pub fn most_pressing(preferred: Kind, progress: &Progress, today: Date) -> Option<Self> {
        let kinds = std::iter::once(preferred).chain(puzzles::after(preferred));
        let all = kinds.flat_map(|kind| Self::for_puzzle(kind, progress, today));
        let pressing = all.filter(|advice| advice.follows_from(progress));
        pressing.min_by_key(|advice| advice.rank())
    }

    /// Whether it comes of something that the player has done, and would not suit just anyone.
    fn follows_from(self, progress: &Progress) -> bool {
        match self {
            Self::BeginLearning(kind) => progress.record(kind).has_seen_finale,
            Self::Practise(_) => false,
            _ => true,
        }
    }

    fn rank(self) -> u8 {
        match self {
            Self::DueBoards { .. } => 0,
            Self::GoOnLearning(_) => 1,
            Self::StudyTemptation { .. } => 2,
            Self::BeginLearning(_) => 3,
            Self::Practise(_) => 4,
        }
    }

    /// The command line that follows it.
    pub fn command(self) -> String {
        match self {
            Self::DueBoards { kind, .. } | Self::Practise(kind) => {
                format!("magrid practice {kind}")
            }
            Self::GoOnLearning(TutorialStep { kind, .. }) | Self::BeginLearning(kind) => {
                format!("magrid learn {kind}")
            }
            Self::StudyTemptation { kind, method, .. } => {
                format!("magrid demo {kind} --method {}", method.name)
            }
        }
    }
}

/// Only one that has caught the player again since they were last sent to study it.
fn temptation(kind: Kind, progress: &Progress) -> Option<Advice> {
    let record = progress.record(kind);
    let mut counts: Vec<_> = record.temptations.iter().collect();
    counts.retain(|&(name, times)| times > record.temptations_studied.get(name).unwrap_or(&0));
    let (name, &times) = counts.into_iter().max_by_key(|&(_, times)| times)?;
    Some(Advice::StudyTemptation {
        kind,
        method: kind.method(name)?,
        times,
    })
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let title = |kind: Kind| kind.profile().title;
        match *self {
            Self::DueBoards { kind, boards } => {
                let boards = count(boards, "board");
                write!(f, "{}: retry {boards} that you missed", title(kind))
            }
            Self::GoOnLearning(step) => {
                write!(f, "{}: go on learning, {}", title(step.kind), step.place())
            }
            Self::StudyTemptation { kind, times, .. } => {
                let times = count(times, "time");
                write!(
                    f,
                    "{}: watch the wrong idea that caught you {times}",
                    title(kind)
                )
            }
            Self::BeginLearning(kind) => write!(f, "{}: learn to solve any board", title(kind)),
            Self::Practise(kind) => write!(f, "{}: practise on rated boards", title(kind)),
        }
    }
}
