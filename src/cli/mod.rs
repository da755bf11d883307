//! The command line: a file for each command, and `options` for the arguments that they share.

mod completions;
mod demo;
mod export;
mod failure;
mod generate;
mod interactive;
mod levels;
mod options;
mod output;
mod output_file;
mod problem;
mod review;
mod solve;
mod spinner;
mod stats;
mod stress;
mod table;

use std::{
    env,
    io::{self, BufWriter, Write},
    process::ExitCode,
};

use clap::{CommandFactory, Parser, Subcommand};

use crate::{
    engine::generate::Tier, format::printable, modes, puzzles, store::tutorial::Tutorial,
    tui::Launch,
};
use failure::{Done, Failure};
use options::{BoardArgs, JsonArg};

const EXAMPLES: &str = "\
Examples:
  magrid                                  Open the menu
  magrid play harry/01                    Play a level of the campaign
  magrid play maze --difficulty hard      Play a new board
  magrid learn harry                      Work out the method, and write it
  magrid solve harry input.txt --show     Solve a file and draw the route
  magrid demo maze --method zero-one-bfs,dijkstra
                                          Race two methods
  magrid stress harry solution.py         Find a board that your code gets wrong";

/// Three grid puzzles and their sequels, with an exact coach and solvers that you can watch
#[derive(Parser)]
#[command(name = "magrid", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play a level, or a new board
    Play(BoardArgs),
    /// Print the answer for each board, as the contests want it
    Solve(solve::Solve),
    /// Judge every move of a game, or mark a file of game codes
    Review(review::Review),
    /// Watch a method work, or race two
    Demo(demo::Demo),
    /// Change a board and see its solution follow
    Edit(BoardArgs),
    /// Print new boards of a tier
    Generate(generate::Generate),
    /// Write a board as a level file, contest input, a share code, a picture or a web page
    Export(export::Export),
    /// List the campaign or a level file, with your stars
    Levels(levels::Levels),
    /// Show your ratings, times and streak
    Stats(JsonArg),
    /// Play rated boards and twists that adapt to you
    Practice(interactive::PuzzleArg),
    /// Go from playing a puzzle to a program that solves it, step by step
    Learn(interactive::PuzzleArg),
    /// Play today's boards
    Daily(interactive::PuzzleArg),
    /// Solve as many boards as you can in three minutes
    Storm(interactive::PuzzleArg),
    /// Change a board so that its answer meets a target
    Twist {
        #[command(flatten)]
        choice: interactive::PuzzleArg,
        /// How hard the twists are
        #[arg(
            long,
            value_name = "TIER",
            ignore_case = true,
            default_value = "medium"
        )]
        difficulty: Tier,
    },
    /// Print a puzzle as a programming problem, code to start from, or a solution
    Problem(problem::Problem),
    /// Find a small board that your own solver gets wrong
    Stress(stress::Stress),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

/// Runs the `magrid` command with the arguments of this process, as all of a `main`: it may exit
/// the process, and it leaves signal handlers and a panic hook installed.
pub fn run() -> ExitCode {
    let mut out = BufWriter::new(io::stdout());
    let done = parse_arguments().and_then(|arguments| match arguments.command {
        Some(command) => command.run(&mut out),
        None => interactive::launch(Launch::Menu),
    });
    let flushed = out.flush().map_err(Failure::Output);
    match done.and(flushed) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever reads the output has seen enough, as `head` does.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(Failure::Exit(code)) => code.into(),
        Err(failure) => {
            output::tell("error", &failure);
            failure.exit_code().into()
        }
    }
}

fn parse_arguments() -> Result<Arguments, Failure> {
    Arguments::try_parse().map_err(|error| {
        // clap quotes a bad argument as it is, so it gets to complain about a harmless copy.
        let harmless = env::args_os().map(|argument| printable(&argument.to_string_lossy()));
        match Arguments::try_parse_from(harmless) {
            Err(same_error) => same_error.exit(),
            Ok(_) => Failure::Usage(error.kind().to_string()),
        }
    })
}

impl Command {
    fn run(self, out: &mut dyn Write) -> Done {
        match self {
            Self::Play(board) => interactive::play(&board),
            Self::Solve(solve) => solve.run(out),
            Self::Review(review) => review.run(out),
            Self::Demo(demo) => demo.run(),
            Self::Edit(board) => interactive::edit(&board),
            Self::Generate(generate) => generate.run(out),
            Self::Export(export) => export.run(out),
            Self::Levels(levels) => levels.run(out),
            Self::Stats(format) => stats::run(format, out),
            Self::Practice(choice) => {
                interactive::launch(Launch::Mode(modes::practice::start, choice.puzzle))
            }
            Self::Learn(choice) => {
                let puzzle = choice.having("tutorial", |kind| Tutorial::of(kind).is_some())?;
                interactive::launch(Launch::Learn(puzzle))
            }
            Self::Daily(choice) => {
                let puzzle =
                    choice.having("daily board", |kind| puzzles::FIRST_THREE.contains(&kind))?;
                interactive::launch(Launch::Mode(modes::daily::start, puzzle))
            }
            Self::Storm(choice) => {
                interactive::launch(Launch::Mode(modes::storm::start, choice.puzzle))
            }
            Self::Twist { choice, difficulty } => {
                let puzzle = choice.having("twists", |kind| kind.twist_rules().is_some())?;
                interactive::launch(Launch::Twists(puzzle, difficulty))
            }
            Self::Problem(problem) => problem.run(out),
            Self::Stress(stress) => stress.run(out),
            Self::Completions { shell } => completions::run(shell, Arguments::command(), out),
        }
    }
}
