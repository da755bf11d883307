//! What the coach claims about a step in a maze, as data that the tests hold against the board.

use crate::{
    engine::puzzle::{SolvedLevel, State},
    grid::Dir,
    puzzles::maze::rules::{BLACK, paid},
};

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
