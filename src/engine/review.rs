//! The exact verdict on every move of a game.

use super::{Method, Side, SolvedLevel, Soundness, State};
use crate::grid::Dir;

/// On a larger board, running the tempting methods would hold up the result.
const MOST_COMPARED_CELLS: usize = 250_000;

/// A move that worsened the forecast for the side that made it.
#[derive(Clone, Debug)]
pub struct Mistake {
    /// Counts from 1, over both sides' moves.
    pub number: usize,
    pub before: State,
    pub after: State,
    pub played: Dir,
    /// `None` where the move lost the goal or the pledge outright.
    pub cost: Option<i64>,
    /// At least one.
    pub better: Vec<Dir>,
}

impl Mistake {
    pub fn heading(&self) -> String {
        self.cost
            .map_or(format!("Move {} was fatal", self.number), |cost| {
                format!("Move {} cost {cost}", self.number)
            })
    }

    pub fn explain(&self, solved: &SolvedLevel) -> String {
        solved
            .level
            .kind
            .blame(solved, self.before, self.played, self.better[0])
    }
}

pub struct Review {
    pub mistakes: Vec<Mistake>,
    /// The tempting method that would have played this losing route, and why it fails.
    pub temptation: Option<(&'static Method, &'static str)>,
}

impl Review {
    /// Reviews the moves that `judged` sides made in a run from the start.
    pub fn of(solved: &SolvedLevel, run: &[State], judged: impl Fn(Side) -> bool) -> Self {
        let mistake = |(number, pair): (usize, &[State])| {
            let (before, after) = (pair[0], pair[1]);
            let (was, is) = (solved.forecast(before), solved.forecast(after));
            (was != is && judged(solved.oracle.mover(before))).then_some(())?;
            let cost = is.points().zip(was.points()).map(|(is, was)| is - was);
            let better = solved
                .right_moves(before)
                .into_iter()
                .map(|(dir, _)| dir)
                .collect();
            Some(Mistake {
                number,
                before,
                after,
                played: Dir::between(before.at, after.at)?,
                cost,
                better,
            })
        };
        let mistakes: Vec<_> = (1..).zip(run.windows(2)).filter_map(mistake).collect();
        let route: Vec<_> = run.iter().map(|state| state.at).collect();
        let is_worth_asking =
            !mistakes.is_empty() && solved.board().size().cells() <= MOST_COMPARED_CELLS;
        let temptation = solved
            .level
            .kind
            .profile()
            .methods
            .iter()
            .find_map(|method| match method.soundness {
                Soundness::Tempting {
                    flaw, would_play, ..
                } if is_worth_asking
                    && would_play(solved.board(), &route)
                    && method.is_defeated_by(solved) =>
                {
                    Some((method, flaw))
                }
                _ => None,
            });
        Self {
            mistakes,
            temptation,
        }
    }
}
