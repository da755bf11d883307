//! Builds and runs someone's own solver, and hunts for a small input that it gets wrong.
//!
//! Start at [`run`]. It prints nothing: the verdict is data, and a [`ProgressMeter`] tells how far it is.

mod building;
mod diagnosis;
pub mod explain;
mod hunt;
mod inputs;
mod problem;
mod request;
mod running;
#[cfg(test)]
mod tests;
mod verdict;

pub use building::{Language, Source, SourceError};
pub use diagnosis::PrintedTable;
pub use inputs::Plan;
pub use problem::{LimitsName, Problem, Style};
pub use request::{Request, Solver};
pub use running::{Excess, Failing, Fault, Halt};
pub use verdict::{Counterexample, Note, Verdict};

use building::{Builder, Built, Program};
use hunt::Hunt;
use running::Runner;

use crate::engine::generate::ProgressMeter;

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
