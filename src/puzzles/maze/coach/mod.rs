//! What the maze says to its players. A claim about a move is worked out as data first, so that a test
//! can check it against the board.

#[cfg(test)]
mod tests;

use super::{
    Maze,
    rules::{BLACK, paid},
};
use crate::{
    engine::puzzle::{Chart, Coach, Reading, Score, SolvedLevel, State, Status},
    format::words::count,
    grid::Dir,
};

impl Coach for Maze {
    fn aim(&self, _: &SolvedLevel) -> String {
        "Walk to the exit, bottom right, entering as few black cells as you can.".into()
    }

    fn status(&self, _: &SolvedLevel, state: State) -> Status {
        Status {
            readings: vec![Reading::new("Black cells", paid(state))],
            ..Status::default()
        }
    }

    fn headline(&self, solved: &SolvedLevel, score: Score) -> &'static str {
        if score == solved.par() {
            "Optimal!"
        } else {
            "It can be done better"
        }
    }

    fn ending(&self, _: &SolvedLevel, state: State) -> String {
        match paid(state) {
            0 => "You reach the exit without touching a black cell.".into(),
            tolls => format!(
                "You reach the exit, and pay for {}.",
                count(tolls, "black cell")
            ),
        }
    }

    fn blame(&self, solved: &SolvedLevel, before: State, played: Dir, better: Dir) -> String {
        let what = match Waste::of(solved, before, played) {
            Waste::WrongSide => "steps off the black cell on the wrong side",
            Waste::NoGain => "pays for a black cell and leaves as much to pay as before",
            Waste::Setback => "pays for a black cell and leaves more to pay than before",
        };
        let cost = Price::of(solved, before, played).total;
        let least = Price::of(solved, before, better).total;
        let from = before.at;
        format!(
            "Going {played} {what}. From {from}, the way out costs at least {cost} going {played}, \
             and {least} going {better}."
        )
    }

    fn reason(&self, solved: &SolvedLevel, before: State, best: Dir) -> String {
        let Price {
            enters_black,
            total,
        } = Price::of(solved, before, best);
        let why = if total == 0 {
            "white cells lead from there all the way to the exit".into()
        } else if enters_black {
            format!(
                "this black cell is worth it. With it the way out costs {total}, and none costs less"
            )
        } else {
            let rest = count(total, "black cell");
            format!("white is free, and the cheapest way out from there enters {rest}")
        };
        format!("Go {best}: {why}.")
    }

    fn chart(&self, _: &SolvedLevel, run: &[State]) -> Option<Chart> {
        Some(Chart {
            title: "Black cells so far",
            heights: run.iter().copied().map(paid).collect(),
        })
    }
}

/// What one step costs, together with the cheapest way out after it.
#[derive(Clone, Copy, Debug)]
pub struct Price {
    pub enters_black: bool,
    /// The black cells entered from this step on, its own included.
    pub total: i64,
}

impl Price {
    /// `dir` is a legal move.
    pub fn of(solved: &SolvedLevel, before: State, dir: Dir) -> Self {
        let after = solved.step(before, dir).unwrap_or(before);
        Self {
            enters_black: solved.board()[after.at] == BLACK,
            total: paid(after) - paid(before) + left_to_pay(solved, after),
        }
    }
}

/// The ways in which a step can be a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Waste {
    /// From a black cell to a white one, from which there is more left to pay.
    WrongSide,
    /// Onto a black cell, from which there is as much left to pay as before.
    NoGain,
    /// Onto a black cell, from which there is more left to pay than before.
    Setback,
}

impl Waste {
    /// `played` is a mistake.
    pub fn of(solved: &SolvedLevel, before: State, played: Dir) -> Self {
        let after = solved.step(before, played).unwrap_or(before);
        if solved.board()[after.at] != BLACK {
            Self::WrongSide
        } else if left_to_pay(solved, after) == left_to_pay(solved, before) {
            Self::NoGain
        } else {
            Self::Setback
        }
    }
}

/// The fewest black cells between a state and the exit.
fn left_to_pay(solved: &SolvedLevel, state: State) -> i64 {
    let total = solved.forecast(state).cost();
    total.map_or(0, |total| total - paid(state))
}
