//! What a puzzle says to its players.

use serde::Serialize;

use super::{Goal, Score, SolvedLevel, State};
use crate::grid::Dir;

/// A puzzle's words. Every default is true of any puzzle that is played for points, since it says only
/// what the forecast shows. A puzzle overrides those that it can say better.
///
/// A puzzle that makes claims about a move works them out as data first, so that a test can check
/// them against the board whatever the wording.
pub trait Coach {
    /// The rule and the aim in a sentence.
    fn aim(&self, solved: &SolvedLevel) -> String {
        solved.kind().profile().pitch.into()
    }

    /// What to show beside a game in progress.
    fn status(&self, solved: &SolvedLevel, state: State) -> Status {
        let kind = solved.kind();
        let points = kind
            .score_so_far(state)
            .and_then(|score| kind.points(score));
        Status {
            readings: Vec::from_iter(points.map(|points| Reading::new("Score", points))),
            ..Status::default()
        }
    }

    /// The result of a finished game, in a word or two.
    fn headline(&self, solved: &SolvedLevel, score: Score) -> &'static str {
        match score {
            Score::Failed => "Game lost",
            _ if score <= solved.par() => "Optimal!",
            _ => "Finished",
        }
    }

    /// How a finished game ended, in a sentence.
    fn ending(&self, solved: &SolvedLevel, state: State) -> String {
        let at = state.at;
        match solved.kind().points(solved.forecast(state)) {
            Some(points) => format!("The game ended at {at}, with a score of {points}."),
            None => format!("The game was lost at {at}."),
        }
    }

    /// Why `played` was worse than `better`.
    fn blame(&self, solved: &SolvedLevel, before: State, played: Dir, better: Dir) -> String {
        let worse_result = result_of_move(solved, before, played);
        let better_result = result_of_move(solved, before, better);
        format!(
            "With best play afterwards, going {played} {worse_result}, and going {better} \
             {better_result}."
        )
    }

    /// Why `best` is a right move.
    fn reason(&self, solved: &SolvedLevel, before: State, best: Dir) -> String {
        let result = result_of_move(solved, before, best);
        format!("Go {best}. With best play afterwards that {result}, and no move does better.")
    }

    /// Names the habit behind a mistake, if there is one. `previous` is the move just before it, by
    /// either side.
    fn habit(&self, _before: State, _previous: Dir, _played: Dir) -> Option<&'static str> {
        None
    }

    /// The result of a finished game, in figures.
    fn summary(&self, solved: &SolvedLevel, score: Score) -> Summary {
        Summary::Points {
            score: solved.kind().points(score),
            best: solved.kind().points(solved.par()),
        }
    }

    /// What is left to play for after a move that was no mistake.
    fn outlook(&self, solved: &SolvedLevel, forecast: Score) -> String {
        match solved.kind().points(forecast) {
            Some(points) => {
                format!("nothing was better, and the best score left is {points}")
            }
            None => "by then no way got through".into(),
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

    fn solution_key(&self, solved: &SolvedLevel) -> SolutionKey {
        let profile = solved.kind().profile();
        let lines = match profile.rival {
            Some(rival) => format!("{}'s best move, whatever {rival} does", profile.hero),
            None => "the best route".into(),
        };
        SolutionKey {
            lines: Some(lines),
            lost_cells: None,
            caption: None,
        }
    }

    /// What is worth drawing of the states that a game went through.
    fn chart(&self, _solved: &SolvedLevel, _run: &[State]) -> Option<Chart> {
        None
    }
}

/// Such as "ends with a score of 7".
fn result_of_move(solved: &SolvedLevel, before: State, dir: Dir) -> String {
    let after = solved.step(before, dir);
    let forecast = after.map_or(Score::Failed, |after| solved.forecast(after));
    match solved.kind().points(forecast) {
        Some(points) => format!("ends with a score of {points}"),
        None => "loses the game".into(),
    }
}

/// How a game in progress stands.
#[derive(Default)]
pub struct Status {
    pub readings: Vec<Reading>,
    pub gauge: Option<Gauge>,
    /// What the hero and the rival have each collected, in a game where both do.
    pub purses: Option<[i64; 2]>,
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
