//! `magrid stress`: the arguments, and what is done with the judge's verdict.

mod layout;
mod panels;
mod progress;
mod report;
mod saving;
#[cfg(unix)]
mod signals;

use std::{ffi::OsString, io::Write, path::PathBuf, time::Duration};

use clap::ArgGroup;

use super::failure::{Done, Failure};
use crate::{
    engine::{generate::Random, puzzle::Kind},
    judge::{Halt, LimitsName, Request, Solver, Source, SourceError, Style, Verdict},
    store::files,
};
use report::Report;
use saving::Saving;

/// As a shell reports Ctrl-C.
const EXIT_INTERRUPTED: u8 = 130;

#[derive(clap::Args)]
#[command(
    group(ArgGroup::new("solver").required(true).args(["file", "command"])),
    override_usage = "magrid stress [OPTIONS] <PUZZLE> <FILE>
       magrid stress [OPTIONS] <PUZZLE> -- <COMMAND>...",
    after_help = "Examples:
  magrid stress harry solution.py
  magrid stress maze Solution.java -o found.toml
  magrid stress duel -- ./a.out"
)]
pub struct Stress {
    #[arg(ignore_case = true)]
    puzzle: Kind,
    /// A LeetCode function or a whole program, in Python, C++, C, Java, JavaScript, TypeScript, Go or Rust
    file: Option<PathBuf>,
    /// Save what fails: one board as a level file, several as contest input
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write every input and its answer into this folder, as 001.in and 001.out
    #[arg(long, value_name = "DIR")]
    save_tests: Option<PathBuf>,
    /// The same seed gives the same inputs [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The processor time for one run [default: 3, and more for a source file's largest inputs]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Whose limits the boards keep to [default: leetcode for a function, contest for a program]
    #[arg(long, value_name = "WHOSE", ignore_case = true)]
    limits: Option<LimitsArg>,
    /// How your code takes its boards [default: recognised for a file, contest for a command]
    #[arg(long, ignore_case = true)]
    style: Option<StyleArg>,
    /// Your program and its arguments; it runs without a shell
    #[arg(last = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum LimitsArg {
    Contest,
    Leetcode,
    Any,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum StyleArg {
    Function,
    Contest,
    OneBoard,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let number = text.trim_end_matches('s').parse().ok();
    number
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .filter(|limit| !limit.is_zero())
        .ok_or("a time limit is a number of seconds above 0")
}

impl Stress {
    pub fn run(&self, out: &mut dyn Write) -> Done {
        let request = self.request()?;
        let used = saving::used_files(self.file.as_deref(), &self.command);
        let saving = Saving::new(self.output.as_deref(), self.save_tests.as_deref(), &used)?;

        let judgement = progress::judge_with_progress(&request);
        let judgement = judgement.map_err(|halt| match halt {
            Halt::Cancelled => Failure::Exit(EXIT_INTERRUPTED),
            Halt::NoProblem(_) => Failure::Usage(halt.to_string()),
            halt => Failure::Input(halt.to_string()),
        })?;

        let saved_counterexample = saving.save_counterexample(&judgement, out);
        let saved_tests = saving.save_tests(&judgement);
        let report = Report {
            request: &request,
            judgement: &judgement,
            saved_as: saving.file().filter(|_| saved_counterexample.is_ok()),
        };
        let printed = out.write_all(report.text().as_bytes());
        match saved_counterexample {
            Ok(()) | Err(Failure::Output(_)) => saved_tests?,
            Err(failure) => return Err(failure),
        }
        match judgement.verdict {
            Verdict::Passed { .. } => Ok(printed?),
            // The exit status tells of the fault even if nobody reads about it.
            _ => Err(Failure::Exit(1)),
        }
    }

    fn request(&self) -> Result<Request, Failure> {
        let request = Request {
            kind: self.puzzle,
            solver: self.solver()?,
            seed: self.seed.unwrap_or_else(|| Random::fresh().seed()),
            time_limit: self.time_limit,
            earlier_failure: Vec::new(),
            limits: self.limits.map(|limits| match limits {
                LimitsArg::Contest => LimitsName::Contest,
                LimitsArg::Leetcode => LimitsName::LeetCode,
                LimitsArg::Any => LimitsName::Any,
            }),
            style: self.style.map(|style| match style {
                StyleArg::Function => Style::Function,
                StyleArg::Contest => Style::Contest,
                StyleArg::OneBoard => Style::OneBoard,
            }),
        };
        if request.style == Some(Style::Function) && self.file.is_none() {
            let message = "--style function needs a source file, not a command";
            return Err(Failure::usage(message));
        }
        Ok(request)
    }

    fn solver(&self) -> Result<Solver, Failure> {
        if let [program, arguments @ ..] = &self.command[..] {
            return Ok(Solver::Command {
                program: program.clone(),
                arguments: arguments.into(),
            });
        }
        let path = self.file.clone().unwrap_or_default();
        let name = path.display();
        match Source::read(&path) {
            Ok(source) => Ok(Solver::Source(source)),
            Err(SourceError::Unreadable(error)) => {
                Err(format!("cannot read {name}: {}", files::describe(&error)).into())
            }
            Err(error @ SourceError::UnknownLanguage) => Err(Failure::Usage(format!(
                "cannot judge {name}: {error}. To run a program as it is, put its command after --"
            ))),
            Err(error) => Err(format!("cannot judge {name}: {error}").into()),
        }
    }
}
