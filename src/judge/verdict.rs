//! What the judge can find.

use std::{io, process::ExitStatus, time::Duration};

use super::{
    building::Tool,
    diagnosis::{Growth, Relaxed},
    running::{Excess, FormatProblem, UndefinedBehaviour},
};
use crate::{
    engine::{
        puzzle::{Answer, Goal, Kind, Level, Terms},
        teach::Method,
    },
    format::words::{self, yes_no},
    grid::Board,
};

/// The result of judging a solver.
pub enum Verdict {
    Passed {
        boards: usize,
        /// The most processor time that one run took.
        slowest: Duration,
    },
    Failed(Box<Counterexample>),
    /// With the words of the compiler, or of the tool that could not load the code.
    DoesNotCompile(String),
    /// The source reads no input and lacks the function. The sentence gives the name to use.
    NoFunction(String),
}

/// Something that the author of a solver should know, besides the verdict.
pub enum Note {
    /// It fails on one board that the limits rule out.
    OutsideLimits { relaxed: Relaxed, failing: Failing },
    /// The sanitizers stop a contest program on this input. Its judge would let it go on.
    UndefinedBehaviour(Failing),
    /// The language needs sanitizers, and the installed compiler has none that work.
    NoSanitizers,
    /// The fault is of a sort that also comes from code that is newer than this tool.
    MayBeTooOld(Tool),
}

impl Verdict {
    /// The words that a judge would give. Scripts rely on them.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Passed { .. } => "Passed",
            Self::DoesNotCompile(_) => "Does not compile",
            Self::NoFunction(_) => "Wrong format",
            Self::Failed(found) => match found.failing.fault {
                Fault::WrongAnswer { .. } => "Wrong answer",
                Fault::WrongFormat(_) => "Wrong format",
                Fault::Crashed(_) | Fault::Undefined(_) => "Crashed",
                Fault::Stopped(_) => "Too slow",
            },
        }
    }
}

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
        let terms = wrong_goal(kind, board, given).map_or(Terms::Open, Terms::Goal);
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

/// A failing input, made as small as possible, with what else was learned about the fault.
pub struct Counterexample {
    pub failing: Failing,
    /// How many boards were answered rightly before the fault showed.
    pub boards_passed: usize,
    /// Whether the same input failed every time that it was tried.
    pub repeats: bool,
    /// Whether the board that is wrong here was seen to be right on its own.
    pub is_right_alone: bool,
    /// The tempting method that answers as the solver does.
    pub matches: Option<&'static Method>,
    /// For a solver that was stopped, how its time grows with the input.
    pub growth: Option<Growth>,
    /// For a solver that was too slow, whether its times are those of the problem's slow method.
    pub is_like_slow_method: bool,
}

/// Why there is no verdict.
#[derive(Debug, thiserror::Error)]
pub enum Halt {
    #[error("{0} has no programming problem to judge")]
    NoProblem(Kind),
    #[error(
        "cannot run `{0}`: there is no such program. Give its path, as in ./a.out; no shell is used. \
         To judge a source file, leave out the --"
    )]
    MissingProgram(String),
    #[error("judging {language} needs {}, which is not on the PATH or does not run", words::list(.names, "or"))]
    MissingTool {
        language: &'static str,
        names: &'static [String],
    },
    #[error("cannot run `{0}`: {1}. To judge a source file, leave out the --")]
    Refused(String, io::Error),
    #[error("cannot use a temporary file: {0}")]
    Scratch(#[from] io::Error),
    #[error("cancelled")]
    Cancelled,
}
