//! The command line.

mod demo;
mod export;
mod generate;
mod input;
mod interactive;
mod levels;
mod output;
mod review;
mod solve;
mod stats;
mod stress;
mod values;

use std::{
    io::{self, BufWriter, Write},
    process::ExitCode,
};

use clap::{CommandFactory, Parser, Subcommand};

use crate::tui::Launch;

const EXAMPLES: &str = "\
Examples:
  magrid                                  Open the menu
  magrid play harry/01                    Play a level of the campaign
  magrid play maze --difficulty hard      Play a new board
  magrid solve harry input.txt --show     Solve a file and draw the route
  magrid demo maze --method dijkstra,spfa Race two methods
  magrid stress harry -- ./a.out          Find a board that your program gets wrong";

/// Three grid puzzles, with an exact coach and solvers that you can watch
#[derive(Parser)]
#[command(name = "magrid", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play a level, or a new board
    Play(input::Choice),
    /// Print the answer for each board, as the contests want it
    Solve(solve::Solve),
    /// Judge every move of a game
    Review(review::Review),
    /// Watch a method work, or race two
    Demo(demo::Demo),
    /// Change a board and see its solution follow
    Edit(input::Choice),
    /// Print new boards of a tier
    Generate(generate::Generate),
    /// Write a board as a level file, contest input, a share code or a picture
    Export(export::Export),
    /// List the campaign and your stars
    Levels(output::Json),
    /// Show your ratings, times and streak
    Stats(output::Json),
    /// Play rated boards that adapt to you
    Practice(interactive::Puzzle),
    /// Play today's boards
    Daily(interactive::Puzzle),
    /// Find a small board that your own solver gets wrong
    Stress(stress::Stress),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}")]
    Input(String),
    #[error("{0}")]
    Usage(String),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    /// The command has said all there is to say.
    #[error("exit {0}")]
    Exit(u8),
}

impl From<String> for Failure {
    fn from(cause: String) -> Self {
        Self::Input(cause)
    }
}

type Done = Result<(), Failure>;

/// Runs the `magrid` command with the arguments of this process, as all of a `main`: it may exit
/// the process, and it leaves signal handlers and a panic hook installed.
pub fn run() -> ExitCode {
    let command = Arguments::parse().command;
    let mut out = BufWriter::new(io::stdout());
    let done = command.map_or_else(
        || interactive::launch(Launch::Menu),
        |command| command.run(&mut out),
    );
    match done.and(out.flush().map_err(Failure::Output)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(Failure::Exit(code)) => code.into(),
        Err(failure) => {
            output::tell("error", &failure);
            ExitCode::from(if matches!(failure, Failure::Usage(_)) {
                2
            } else {
                1
            })
        }
    }
}

impl Command {
    fn run(self, out: &mut dyn Write) -> Done {
        match self {
            Self::Play(choice) => interactive::play(&choice),
            Self::Solve(solve) => solve.run(out),
            Self::Review(review) => review.run(out),
            Self::Demo(demo) => demo.run(),
            Self::Edit(choice) => interactive::edit(&choice),
            Self::Generate(generate) => generate.run(out),
            Self::Export(export) => export.run(out),
            Self::Levels(json) => levels::run(json, out),
            Self::Stats(json) => stats::run(json, out),
            Self::Practice(puzzle) => interactive::launch(Launch::Practice(puzzle.puzzle)),
            Self::Daily(puzzle) => interactive::launch(Launch::Daily(puzzle.puzzle)),
            Self::Stress(stress) => stress.run(out),
            Self::Completions { shell } => {
                // Given the real output, clap_complete would panic on a closed pipe.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Arguments::command(), "magrid", &mut script);
                Ok(out.write_all(&script)?)
            }
        }
    }
}
