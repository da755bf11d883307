//! What a solver can do wrong in one run.

use std::{process::ExitStatus, time::Duration};

use super::{compare::FormatProblem, runner::Excess, sanitizers::UndefinedBehaviour};
use crate::{
    engine::puzzle::{Answer, Goal, Kind, Level, Terms},
    format::words::yes_no,
    grid::Board,
};

/// What went wrong in one run.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    WrongAnswer {
        /// The index of the first board with a wrong answer.
        board: usize,
        given: String,
    },
    WrongFormat(FormatProblem),
    Crashed(ExitStatus),
    /// A sanitizer stopped it.
    Undefined(UndefinedBehaviour),
    /// It did not end by itself.
    Stopped(Excess),
}

impl Fault {
    /// Whether the two could well come from the same bug.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::WrongFormat(one), Self::WrongFormat(other)) => one == other,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }
}

/// An input, and what the solver did wrong on it.
#[derive(Clone)]
pub struct Failing {
    pub boards: Vec<Board>,
    pub fault: Fault,
    /// What it gave as its answers.
    pub output: String,
    /// The end of its standard error, and for a function of its prints too.
    pub log: String,
    /// Its processor time.
    pub time: Duration,
}

impl Failing {
    /// Whether the judge stopped it for its memory, or its own runtime did.
    pub fn ran_out_of_memory(&self) -> bool {
        const LAST_WORDS: [&str; 5] = [
            "MemoryError",
            "out of memory",
            "bad_alloc",
            "memory allocation of",
            "Fatal JavaScript invalid size",
        ];
        match self.fault {
            Fault::Stopped(excess) => excess == Excess::Memory,
            Fault::Crashed(_) | Fault::Undefined(_) => {
                LAST_WORDS.iter().any(|words| self.log.contains(words))
            }
            Fault::WrongAnswer { .. } | Fault::WrongFormat(_) => false,
        }
    }

    /// The one board of the input, if it has no others.
    pub fn only_board(&self) -> Option<&Board> {
        match &self.boards[..] {
            [board] => Some(board),
            _ => None,
        }
    }

    /// The board that the fault is known to be about, with the goal that was answered wrongly if the
    /// puzzle asks about goals.
    pub fn level(&self, kind: Kind) -> Option<Level> {
        let Fault::WrongAnswer { board, given } = &self.fault else {
            return Some(Level::new(kind, self.only_board()?.clone()));
        };
        let board = &self.boards[*board];
        let terms = wrong_goal(kind, board, given).map_or(Terms::Open, Goal::terms);
        Some(Level::new(kind, board.clone()).on(terms))
    }
}

fn wrong_goal(kind: Kind, board: &Board, given: &str) -> Option<Goal> {
    let Answer::Forces(forces) = kind.answer(board) else {
        return None;
    };
    let given: Vec<_> = given.split(' ').collect();
    Goal::ALL.into_iter().find(|&goal| {
        let expected = yes_no(forces[goal as usize]);
        given.get(goal as usize) != Some(&expected)
    })
}
