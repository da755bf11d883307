//! What the judge can find.

use std::time::Duration;

use super::{
    building::Tool,
    diagnosis::Growth,
    running::{Failing, Fault},
};
use crate::engine::teach::Method;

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

/// The limit that a board breaks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Relaxed {
    /// Its corners are not 0.
    Corners,
    /// It is narrower or smaller than allowed.
    Size,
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
