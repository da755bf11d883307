//! Builds and runs someone's own solver, and hunts for a small input that it gets wrong.
//!
//! Start at [`run`]. It prints nothing: the verdict is data, and a [`ProgressMeter`] tells how far it is.

mod compare;
mod diagnose;
pub mod explain;
mod family;
mod growth;
mod language;
mod likeness;
mod limits;
mod outside_limits;
mod plan;
mod printed_table;
mod problem;
mod program;
mod request;
mod rounds;
mod runner;
mod shrink;
mod source;
mod style;
mod tester;
mod verdict;

use std::time::Duration;

pub use compare::FormatProblem;
pub use growth::Growth;
pub use language::Language;
pub use limits::Limits;
pub use outside_limits::Relaxed;
pub use plan::{LimitsName, Plan};
pub use printed_table::PrintedTable;
pub use problem::Problem;
pub use request::{Request, Solver};
pub use runner::Excess;
pub use source::{Source, SourceError};
pub use style::Style;
pub use verdict::{Counterexample, Failing, Fault, Halt, Note, Verdict};

use program::Program;
use runner::Runner;
use style::Built;
use tester::Tester;

use crate::engine::generate::ProgressMeter;

/// All that the judge found out.
pub struct Judgement {
    /// What the solver was taken for.
    pub style: Style,
    /// The inputs that it had to pass.
    pub plan: Plan,
    pub verdict: Verdict,
}

/// Judges a solver. When it returns, nothing of the solver runs any more and no file is left.
pub fn run(request: &Request, meter: &ProgressMeter) -> Result<Judgement, Halt> {
    let problem = Problem::of(request.kind).ok_or(Halt::NoProblem(request.kind))?;
    let mut runner = Runner::new(meter);
    let Built { style, program } = match &request.solver {
        Solver::Source(source) => {
            meter.enter_stage("to build it");
            style::recognise(&problem, request.style, source, &mut runner)?
        }
        Solver::Command { program, arguments } => Built {
            style: request.style.unwrap_or(Style::Contest),
            program: Ok(Program::command(program, arguments)),
        },
    };
    let plan = Plan::new(request, problem, style);
    let verdict = match program {
        Ok(program) => {
            let mut tester = Tester::new(request.kind, &program, style, &mut runner);
            hunt(&mut tester, &plan)?
        }
        Err(verdict) => verdict,
    };
    Ok(Judgement {
        style,
        plan,
        verdict,
    })
}

/// Tries the plan's inputs until one fails.
fn hunt(tester: &mut Tester, plan: &Plan) -> Result<Verdict, Halt> {
    let meter = tester.meter();
    let mut boards_passed = 0;
    let mut slowest = Duration::ZERO;
    for input in plan.inputs() {
        meter.report(input.percent_before, 100);
        meter.enter_stage(input.round);
        let trial = tester.test(&input.boards, plan.time_limit(&input.boards))?;
        let size = input.boards.len();
        slowest = slowest.max(trial.time);
        if let Some(failing) = trial.failing(input.boards) {
            meter.report(1, 1);
            meter.enter_stage("a smaller input that still fails");
            let found = diagnose::diagnose(tester, plan, failing, boards_passed)?;
            return Ok(Verdict::Failed(Box::new(found)));
        }
        boards_passed += size;
    }

    meter.report(1, 1);
    let notes = Vec::from_iter(outside_limits::probe(tester, plan)?);
    Ok(Verdict::Passed {
        boards: boards_passed,
        slowest,
        notes,
    })
}
