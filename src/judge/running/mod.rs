//! Runs a solver on boards, and checks what comes out.

mod compare;
mod family;
mod fault;
mod runner;
mod sanitizers;

use std::time::{Duration, Instant};

pub use compare::FormatProblem;
pub use fault::{Failing, Fault};
pub use runner::{Ending, Excess, Halt, MOST_MEMORY_GB, Runner, Streams, stack_bytes};
pub use sanitizers::UndefinedBehaviour;

use super::{Style, building::Program};
use crate::{
    engine::{generate::ProgressMeter, puzzle::Kind},
    grid::Board,
};

/// The tempting methods are run on every sample, so only small boards are kept.
const MOST_SAMPLE_CELLS: usize = 100;
/// What a start is assumed to cost until a run has ended.
const USUAL_START: Duration = Duration::from_millis(100);
/// A small input needs no more than a few starts' time, and this.
const QUICK_GRACE: Duration = Duration::from_millis(100);
const QUICK_STARTS: u32 = 3;

/// A solver under test, with what has been seen of it.
pub struct Tester<'a> {
    pub kind: Kind,
    program: &'a Program,
    style: Style,
    runner: &'a Runner<'a>,
    quickest_run: Option<Duration>,
    pub samples: Vec<Sample>,
}

/// A solver's answer for one board.
pub struct Sample {
    pub board: Board,
    pub answer: String,
}

/// One run of a solver, checked.
pub struct Trial {
    pub fault: Option<Fault>,
    pub output: String,
    pub log: String,
    /// Processor time.
    pub time: Duration,
    /// How long the run and its check kept the user waiting.
    pub wall_time: Duration,
}

impl<'a> Tester<'a> {
    pub fn new(kind: Kind, program: &'a Program, style: Style, runner: &'a Runner<'a>) -> Self {
        Self {
            kind,
            program,
            style,
            runner,
            quickest_run: None,
            samples: Vec::new(),
        }
    }

    pub fn meter(&self) -> &'a ProgressMeter {
        self.runner.meter
    }

    /// Runs the solver once, on one input.
    pub fn test(&mut self, boards: &[Board], limit: Duration) -> Result<Trial, Halt> {
        let started = Instant::now();
        let input = self.style.input(self.kind, boards);
        let streams = match self.style {
            Style::Function => Streams::Merged,
            Style::Contest | Style::OneBoard => Streams::Separate,
        };
        let mut run = self
            .runner
            .run(self.program.start(), &input, streams, limit)?;
        run.log = self.program.tidy(run.log);
        let output = match self.style {
            Style::Function => self.program.take_answers(),
            Style::Contest | Style::OneBoard => run.output,
        };
        let fault = match run.ending {
            Ending::Exited(status) if status.success() => {
                self.quickest_run = Some(run.time.min(self.quickest_run.unwrap_or(run.time)));
                self.check(boards, &output)
            }
            Ending::Exited(status) => {
                let source = self.program.sanitized_source();
                let report =
                    source.and_then(|source| sanitizers::take_report(&mut run.log, source));
                Some(report.map_or(Fault::Crashed(status), Fault::Undefined))
            }
            Ending::Stopped(excess) => Some(Fault::Stopped(excess)),
            Ending::Flooded => Some(Fault::WrongFormat(FormatProblem::Endless)),
        };
        Ok(Trial {
            fault,
            output,
            log: run.log,
            time: run.time,
            wall_time: started.elapsed(),
        })
    }

    pub fn has_ever_finished(&self) -> bool {
        self.quickest_run.is_some()
    }

    /// The processor time that the solver takes just to start.
    pub fn start_time(&self) -> Duration {
        self.quickest_run.unwrap_or(USUAL_START)
    }

    /// A limit that is ample for a small input, and short enough to run into again and again.
    pub fn quick_limit(&self) -> Duration {
        QUICK_STARTS * self.start_time() + QUICK_GRACE
    }

    fn check(&mut self, boards: &[Board], output: &str) -> Option<Fault> {
        let expected: Vec<_> = boards.iter().map(|board| self.kind.answer(board)).collect();
        let given = match self.style {
            Style::Function => compare::returned_answers(output, &expected),
            Style::Contest | Style::OneBoard => compare::printed_answers(output, &expected),
        };
        let given = match given {
            Ok(given) => given,
            Err(problem) => return Some(Fault::WrongFormat(problem)),
        };

        for (board, answer) in boards.iter().zip(&given) {
            if board.size().cells() <= MOST_SAMPLE_CELLS {
                self.samples.push(Sample {
                    board: board.clone(),
                    answer: answer.clone(),
                });
            }
        }
        let board = (0..boards.len()).find(|&index| given[index] != expected[index].to_string())?;
        Some(Fault::WrongAnswer {
            board,
            given: given[board].clone(),
        })
    }
}

impl Trial {
    /// `boards` are those that were run. `None` if all went well.
    pub fn failing(self, boards: Vec<Board>) -> Option<Failing> {
        Some(Failing {
            boards,
            fault: self.fault?,
            output: self.output,
            log: self.log,
            time: self.time,
        })
    }

    pub fn fails_like(&self, fault: &Fault) -> bool {
        self.fault.as_ref().is_some_and(|own| own.is_like(fault))
    }
}
