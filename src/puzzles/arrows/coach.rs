//! What arrows says to its players. A claim about a move is worked out as data first, so that a test
//! can check it against the board.

use super::{
    Arrows,
    rules::{arrow, downstream},
};
use crate::{
    engine::puzzle::{
        Chart, Coach, Reading, SolvedLevel, State, Status,
        walk::{paid, way_out},
    },
    format::words::count,
    grid::{Dir, Pos},
};

impl Coach for Arrows {
    fn aim(&self, _: &SolvedLevel) -> String {
        "Reach the exit. Following an arrow is free, and each turn off one costs 1.".into()
    }

    fn status(&self, _: &SolvedLevel, state: State) -> Status {
        Status {
            readings: vec![Reading::new("Turns", paid(state))],
            ..Status::default()
        }
    }

    fn ending(&self, _: &SolvedLevel, state: State) -> String {
        match paid(state) {
            0 => "The arrows carry you all the way to the exit.".into(),
            turns => format!("You reach the exit with {}.", count(turns, "turn")),
        }
    }

    fn blame(&self, solved: &SolvedLevel, before: State, played: Dir, better: Dir) -> String {
        let from = before.at;
        let (what, better) = match Slip::of(solved, from, played, better) {
            Slip::RodePast => ("is free, but rides past the last place to turn", better),
            Slip::NeedlessTurn => (
                "wastes a turn: it was better to follow the arrow",
                arrow(solved.board()[from]),
            ),
            Slip::WrongTurn => ("turns in a good place, but the wrong way", better),
        };
        let cost = count(way_out(solved, from, played), "turn");
        let least = way_out(solved, from, better);
        format!(
            "Going {played} {what}. From {from}, the way out takes at least {cost} going {played}, \
             and {least} going {better}."
        )
    }

    fn reason(&self, solved: &SolvedLevel, before: State, best: Dir) -> String {
        let turns = way_out(solved, before.at, best);
        let is_free = arrow(solved.board()[before.at]) == best;
        let why = match (is_free, turns) {
            (true, 0) => "the arrows lead from here all the way to the exit".into(),
            (true, _) => format!(
                "following the arrow is free, and leaves {} to make",
                count(turns, "turn")
            ),
            (false, 1) => "after this turn, the arrows lead all the way to the exit".into(),
            (false, _) => format!("with this turn the way out takes {turns}, and none takes fewer"),
        };
        format!("Go {best}: {why}.")
    }

    fn chart(&self, _: &SolvedLevel, run: &[State]) -> Option<Chart> {
        Some(Chart {
            title: "Turns so far",
            heights: run.iter().copied().map(paid).collect(),
        })
    }
}

/// The ways in which a step can be a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slip {
    /// It followed the arrow, where only a turn was right.
    RodePast,
    /// It turned, where following the arrow was right.
    NeedlessTurn,
    /// It turned, where only another turn was right.
    WrongTurn,
}

impl Slip {
    /// `played` is a mistake, and `better` is a right move.
    pub fn of(solved: &SolvedLevel, from: Pos, played: Dir, better: Dir) -> Self {
        let board = solved.board();
        let arrow = arrow(board[from]);
        let can_be_followed = downstream(board, from).is_some();
        if played == arrow {
            Self::RodePast
        } else if can_be_followed && way_out(solved, from, arrow) == way_out(solved, from, better) {
            Self::NeedlessTurn
        } else {
            Self::WrongTurn
        }
    }
}
