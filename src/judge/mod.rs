//! Builds and runs someone's own solver, and hunts for a small input that it gets wrong.
//!
//! Start at [`run`]. It prints nothing: the verdict is data, and a [`ProgressMeter`] tells how far it is.

mod building;
mod diagnosis;
pub mod explain;
mod hunt;
mod inputs;
mod problem;
mod running;
#[cfg(test)]
mod tests;
mod verdict;

use std::{ffi::OsString, time::Duration};

pub use building::{Language, Source, SourceError};
pub use diagnosis::PrintedTable;
pub use inputs::{LimitsName, Plan};
pub use problem::Problem;
pub use running::Excess;
pub use verdict::{Counterexample, Failing, Fault, Halt, Note, Verdict};

use building::{Builder, Built, Program};
use hunt::Hunt;
use running::Runner;

use crate::{
    engine::{generate::ProgressMeter, puzzle::Kind},
    format::write,
    grid::Board,
};

/// What to judge, and how.
pub struct Request {
    pub kind: Kind,
    pub solver: Solver,
    /// The same seed gives the same inputs.
    pub seed: u64,
    /// Processor time for one run. `None` suits it to the language and the input.
    pub time_limit: Option<Duration>,
    /// `None` gives a function LeetCode's limits, and a program the contest's.
    pub limits: Option<LimitsName>,
    /// `None` recognises the style of a source, and takes a command for a contest program.
    pub style: Option<Style>,
    /// The boards that an earlier version of the solver failed on, if any. They are tried first, and
    /// are reported as they are for as long as they fail.
    pub earlier_failure: Vec<Board>,
}

/// Someone's attempt at a puzzle.
pub enum Solver {
    Source(Source),
    /// A program that is ready to run.
    Command {
        program: OsString,
        arguments: Vec<OsString>,
    },
}

/// How a solver takes its boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// As the argument of a function, as on LeetCode.
    Function,
    /// From standard input: the number of boards, then the size and the rows of each.
    Contest,
    /// From standard input: the size and the rows of one board.
    OneBoard,
}

impl Style {
    /// The standard input for these boards. The driver of a function reads the contest's.
    pub fn input(self, kind: Kind, boards: &[Board]) -> String {
        let contest = write::contest(boards.iter(), kind.profile().alphabet);
        match (self, contest.split_once('\n')) {
            (Self::OneBoard, Some((_count, board))) => board.into(),
            _ => contest,
        }
    }
}

/// All that the judge found out.
pub struct Judgement {
    /// What the solver was taken for.
    pub style: Style,
    /// The inputs that it had to pass.
    pub plan: Plan,
    pub verdict: Verdict,
    pub notes: Vec<Note>,
}

/// Judges a solver. When it returns, nothing of the solver runs any more and no file is left.
pub fn run(request: &Request, meter: &ProgressMeter) -> Result<Judgement, Halt> {
    let problem = Problem::of(request.kind).ok_or(Halt::NoProblem(request.kind))?;
    let runner = Runner::new(meter);
    let mut builder = None;
    let Built { style, program } = match &request.solver {
        Solver::Source(source) => {
            meter.enter_stage("to build it");
            let builder = builder.insert(Builder::new(request.kind, problem, source, &runner)?);
            builder.recognise(request.style)?
        }
        Solver::Command { program, arguments } => Built {
            style: request.style.unwrap_or(Style::Contest),
            program: Ok(Program::command(program, arguments)),
        },
    };

    let plan = Plan::new(request, problem, style);
    let (verdict, mut notes) = match program {
        Ok(program) => Hunt::run(&program, &plan, &request.earlier_failure, &runner)?,
        Err(verdict) => (verdict, Vec::new()),
    };
    if let Some(builder) = &builder {
        notes.extend(builder.tool_to_suspect(&verdict).map(Note::MayBeTooOld));
    }
    Ok(Judgement {
        style,
        plan,
        verdict,
        notes,
    })
}
