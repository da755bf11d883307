//! Builds and runs someone's own solver, and hunts for a small input that it gets wrong.
//!
//! Start at [`run`]. It prints nothing: the verdict is data, and a [`Monitor`] hears the progress.

mod beyond;
pub mod cause;
mod compare;
mod diagnose;
mod family;
mod growth;
mod language;
mod likeness;
mod monitor;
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

pub use beyond::{Beyond, Relaxed};
pub use compare::FormatProblem;
pub use growth::Growth;
pub use language::Language;
pub use monitor::{Halt, Monitor};
pub use plan::{LimitsName, Plan};
pub use printed_table::PrintedTable;
pub use problem::Problem;
pub use request::{Request, Solver};
pub use runner::Excess;
pub use source::{Source, SourceError};
pub use style::Style;
pub use verdict::{Counterexample, Failing, Fault, Verdict};

use program::Program;
use runner::Runner;
use style::Built;
use tester::Tester;

/// All that the judge found out.
pub struct Judgement {
    /// What the solver was taken for.
    pub style: Style,
    /// The inputs that it had to pass.
    pub plan: Plan,
    pub verdict: Verdict,
}

/// Judges a solver. When it returns, nothing of the solver runs any more and no file is left.
pub fn run(request: &Request, monitor: &dyn Monitor) -> Result<Judgement, Halt> {
    let mut runner = Runner::new(monitor);
    let Built { style, program } = match &request.solver {
        Solver::Source(source) => {
            monitor.progress(0, "to build it");
            style::recognise(request, source, &mut runner)?
        }
        Solver::Command { program, arguments } => Built {
            style: request.style.unwrap_or(Style::Contest),
            program: Ok(Program::command(program, arguments)),
        },
    };
    let plan = Plan::new(request, style);
    let verdict = match program {
        Ok(program) => {
            let mut tester = Tester::new(request.kind, &program, style, &mut runner);
            hunt(&mut tester, &plan, monitor)?
        }
        Err(messages) => Verdict::DoesNotCompile(messages),
    };
    Ok(Judgement {
        style,
        plan,
        verdict,
    })
}

/// Tries the plan's inputs until one fails.
fn hunt(tester: &mut Tester, plan: &Plan, monitor: &dyn Monitor) -> Result<Verdict, Halt> {
    let mut boards_passed = 0;
    let mut slowest = Duration::ZERO;
    for input in plan.inputs() {
        monitor.progress(input.percent_before, input.round);
        let trial = tester.test(&input.boards, plan.time_limit(&input.boards))?;
        let size = input.boards.len();
        slowest = slowest.max(trial.time);
        if let Some(failing) = trial.failing(input.boards) {
            monitor.progress(100, "a smaller input that still fails");
            let found = diagnose::diagnose(tester, plan, failing, boards_passed)?;
            return Ok(Verdict::Failed(Box::new(found)));
        }
        boards_passed += size;
    }

    let beyond = beyond::probe(tester, plan, monitor)?;
    Ok(Verdict::Passed {
        boards: boards_passed,
        slowest,
        beyond,
    })
}
