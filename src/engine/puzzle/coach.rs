//! What a puzzle says to its players.

use serde::Serialize;

use super::{Goal, Score, SolvedLevel, State};
use crate::grid::Dir;

/// A puzzle's words. What they say of a move is worked out first as data, in the `claims.rs` beside
/// them, so that a test can hold it against the board whatever the wording. The methods with a body
/// suit a puzzle whose solution is one route, scored in points.
pub trait Coach {
    /// The rule and the aim in a sentence.
    fn aim(&self, solved: &SolvedLevel) -> String;

    /// What to show beside a game in progress.
    fn status(&self, solved: &SolvedLevel, state: State) -> Status;

    /// The result of a finished game, in a word or two.
    fn headline(&self, solved: &SolvedLevel, score: Score) -> &'static str;

    /// How a finished game ended, in a sentence.
    fn ending(&self, solved: &SolvedLevel, state: State) -> String;

    /// Why `played` was worse than `better`.
    fn blame(&self, solved: &SolvedLevel, before: State, played: Dir, better: Dir) -> String;

    /// Why `best` is a right move.
    fn reason(&self, solved: &SolvedLevel, before: State, best: Dir) -> String;

    /// Names the habit behind a mistake, if there is one. `previous` is the move just before it, by
    /// either side.
    fn habit(&self, _before: State, _previous: Dir, _played: Dir) -> Option<&'static str> {
        None
    }

    /// The result of a finished game, in figures.
    fn summary(&self, solved: &SolvedLevel, score: Score) -> Summary {
        Summary::Points {
            score: score.points(),
            best: solved.par().points(),
        }
    }

    /// What is left to play for after a move that was no mistake.
    fn outlook(&self, _solved: &SolvedLevel, forecast: Score) -> String {
        match forecast {
            Score::Made(points) => {
                format!("nothing was better, and the best score left is {points}")
            }
            Score::Failed => "by then no way got through".into(),
        }
    }

    /// What to say of a level on which even best play fails.
    fn hopeless(&self, _solved: &SolvedLevel) -> String {
        "No route gets through.".into()
    }

    /// Why the terms themselves kept this score from being optimal, if they did.
    fn excuse(&self, _solved: &SolvedLevel, _score: Score) -> Option<String> {
        None
    }

    /// The words before "through it" in a tip that points at a cell.
    fn best_play_goes(&self) -> &'static str {
        "A best route goes"
    }

    fn solution_key(&self, _solved: &SolvedLevel) -> SolutionKey {
        SolutionKey {
            lines: Some("the best route".into()),
            lost_cells: None,
            caption: None,
        }
    }

    /// What is worth drawing of the states that a game went through.
    fn chart(&self, _solved: &SolvedLevel, _run: &[State]) -> Option<Chart> {
        None
    }
}

/// How a game in progress stands.
#[derive(Default)]
pub struct Status {
    pub readings: Vec<Reading>,
    pub gauge: Option<Gauge>,
    /// What the player should know before making a move.
    pub warning: Option<String>,
}

/// A value to show under its name.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub name: &'static str,
    pub value: String,
}

impl Reading {
    pub fn new(name: &'static str, value: impl ToString) -> Self {
        Self {
            name,
            value: value.to_string(),
        }
    }
}

/// A bar that is filled to `level` out of `full`.
pub struct Gauge {
    pub level: i64,
    pub full: i64,
}

/// The figures of a finished game. Its fields are those of `review --json`.
#[derive(Clone, Copy, Serialize)]
#[serde(untagged)]
pub enum Summary {
    /// `score` is `None` if the hero never got to the end.
    Points {
        score: Option<i64>,
        best: Option<i64>,
    },
    Goal {
        reached: bool,
        goal: Goal,
    },
}

impl Summary {
    /// Such as `Yours 3  Best 2`, where there are points.
    pub fn scores(self) -> Option<String> {
        let Self::Points { score, best } = self else {
            return None;
        };
        let spell = |points: Option<i64>| points.map_or("-".into(), |points| points.to_string());
        Some(format!("Yours {}  Best {}", spell(score), spell(best)))
    }

    /// Whether the game ended on the way, without a score.
    pub fn is_fall(self) -> bool {
        matches!(self, Self::Points { score: None, .. })
    }
}

/// What the parts of a drawn solution mean.
pub struct SolutionKey {
    /// `None` if there are no lines.
    pub lines: Option<String>,
    /// What the marks on [lost](super::Oracle::is_lost) cells mean.
    pub lost_cells: Option<&'static str>,
    /// A sentence under a plain picture, where the picture does not explain itself.
    pub caption: Option<String>,
}

/// A bar for each state of a game.
pub struct Chart {
    pub title: &'static str,
    pub heights: Vec<i64>,
}
