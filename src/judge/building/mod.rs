//! Builds a source with the user's own tools, and tells in which style it takes its boards.

mod language;
mod program;
mod source;
mod tools;

use std::{slice, time::Duration};

pub use language::{Language, fill};
pub use program::{Program, Sanitized};
pub use source::{Source, SourceError};
pub use tools::Tool;

use super::{
    Fault, Halt, Problem, Style, Verdict,
    problem::Limits,
    running::{Ending, Runner, Streams, Tester, Trial},
};
use crate::{
    engine::puzzle::Kind,
    format::words,
    grid::{Board, Cell, Pos, Size},
};
use tools::Tools;

/// A program that is given the wrong style of input may well loop, and should not hold things up.
const PROBE_LIMIT: Duration = Duration::from_secs(2);
const PROBE_SIDES: [usize; 3] = [3, 2, 4];

/// What one board of a probe is worth, by what the solver makes of it.
const RIGHT_ANSWER_POINTS: usize = 3;
const ANY_ANSWER_POINTS: usize = 2;
const ANY_OUTPUT_POINTS: usize = 1;

/// The input that has no boards.
const NO_BOARDS: &str = "0\n";
/// So many of a file's functions are named, when it lacks the right one.
const MOST_FUNCTIONS_NAMED: usize = 3;

/// A source that has been built in one style.
pub struct Built {
    pub style: Style,
    /// Or the verdict on code that could not be built or loaded.
    pub program: Result<Program, Verdict>,
}

/// Builds one source.
pub struct Builder<'a> {
    kind: Kind,
    problem: &'a Problem,
    source: &'a Source,
    tools: Tools,
    runner: &'a Runner<'a>,
}

impl<'a> Builder<'a> {
    pub fn new(
        kind: Kind,
        problem: &'a Problem,
        source: &'a Source,
        runner: &'a Runner<'a>,
    ) -> Result<Self, Halt> {
        let tools = Tools::find(source.language, runner)?;
        Ok(Self {
            kind,
            problem,
            source,
            tools,
            runner,
        })
    }

    /// Builds the source in the style that was asked for, or else as what it seems to be.
    ///
    /// A file that has the puzzle's function and reads no input is a function. Any other is tried as a
    /// program on a few plain boards, with a count and without. If it has the function too, it is taken
    /// for a program only if that gives answers.
    pub fn recognise(&self, asked: Option<Style>) -> Result<Built, Halt> {
        let source = self.source;
        let has_function = source.function_name(self.problem).is_some();
        let is_meant_as_function = match asked {
            Some(Style::Function) => true,
            Some(style) => return self.build(style),
            None => {
                !source.reads_input()
                    && (has_function || source.has_solution_class() && !source.has_main())
            }
        };
        if is_meant_as_function && has_function {
            return self.build(Style::Function);
        }
        if is_meant_as_function {
            return Ok(self.no_function());
        }

        let mut built = self.build(Style::Contest)?;
        if let Ok(program) = &built.program {
            let best = best_fit(self.kind, self.problem, program, self.runner)?;
            built.style = best.style;
            if best.points >= ANY_ANSWER_POINTS * PROBE_SIDES.len() {
                return Ok(built);
            }
        }
        if has_function {
            return self.build(Style::Function);
        }
        let is_broken_program = built.program.is_err() && source.has_main();
        if !source.reads_input() && !source.functions().is_empty() && !is_broken_program {
            return Ok(self.no_function());
        }
        Ok(built)
    }

    /// The tool whose age could be the cause of a verdict.
    pub fn tool_to_suspect(&self, verdict: &Verdict) -> Option<Tool> {
        let language = self.source.language;
        let tool = match verdict {
            Verdict::DoesNotCompile(messages) if !language.says_a_module_is_missing(messages) => {
                self.tools.compiler.as_ref().or(self.tools.runtime.as_ref())
            }
            Verdict::Failed(found) if language.says_a_name_is_unknown(&found.failing.log) => {
                self.tools.runtime.as_ref()
            }
            _ => None,
        };
        tool.cloned()
    }

    fn build(&self, style: Style) -> Result<Built, Halt> {
        let mut program =
            Program::build(self.source, self.problem, style, &self.tools, self.runner)?;
        if let Ok(built) = &program
            && let Some(messages) = self.failure_to_load(built, style)?
        {
            program = Err(messages);
        }
        Ok(Built {
            style,
            program: program.map_err(Verdict::DoesNotCompile),
        })
    }

    /// The last words of code that fails before it has got a board, in a language that loads code only
    /// when it runs.
    fn failure_to_load(&self, program: &Program, style: Style) -> Result<Option<String>, Halt> {
        if self.source.language.missing_module.is_none() {
            return Ok(None);
        }
        let run = self
            .runner
            .run(program.start(), NO_BOARDS, Streams::Merged, PROBE_LIMIT)?;
        let has_crashed = matches!(run.ending, Ending::Exited(status) if !status.success());
        // Reading /dev/stdin opens the input anew, which cannot be seen from here.
        let may_have_read = run.has_read_input || self.source.text.contains("/dev/");
        let is_failure = has_crashed && (style == Style::Function || !may_have_read);
        Ok(is_failure.then(|| program.tidy(run.log)))
    }

    fn no_function(&self) -> Built {
        let name = self.problem.function_name(self.source.language);
        let kind = self.kind;
        let mut text = format!("There is no function named {name}, which the {kind} puzzle needs.");
        match &self.source.functions()[..] {
            [] => {}
            [only] => text += &format!(" Rename {only} to {name}."),
            several => {
                let first = &several[..several.len().min(MOST_FUNCTIONS_NAMED)];
                let examples = words::list(first, "or");
                text += &format!(
                    " Give that name to the one that takes the board, such as {examples}."
                );
            }
        }
        Built {
            style: Style::Function,
            program: Err(Verdict::NoFunction(text)),
        }
    }
}

/// How well a program does when it is taken to have a style.
struct Fit {
    style: Style,
    points: usize,
}

/// The contest's style, unless the program does better without the count.
fn best_fit(
    kind: Kind,
    problem: &Problem,
    program: &Program,
    runner: &Runner,
) -> Result<Fit, Halt> {
    let boards = plain_boards(&problem.contest);
    let trial = Tester::new(kind, program, Style::Contest, runner).test(&boards, PROBE_LIMIT)?;
    let contest = Fit {
        style: Style::Contest,
        points: points_a_board(kind, &boards, &trial) * boards.len(),
    };
    if trial.fault.is_none() {
        return Ok(contest);
    }

    let mut one_board = Fit {
        style: Style::OneBoard,
        points: 0,
    };
    let mut fails_differently = false;
    let mut tester = Tester::new(kind, program, Style::OneBoard, runner);
    for board in &boards {
        let board = slice::from_ref(board);
        let alone = tester.test(board, PROBE_LIMIT)?;
        one_board.points += points_a_board(kind, board, &alone);
        fails_differently |= alone.fault != trial.fault || alone.log != trial.log;
    }

    let crashes_both_ways = one_board.points == 0 && contest.points == 0;
    let is_one_board = if crashes_both_ways {
        fails_differently && !accepts_no_boards(program, runner)?
    } else {
        one_board.points > contest.points
    };
    Ok(if is_one_board { one_board } else { contest })
}

/// Given a count of 0, even a broken contest program ends quietly.
fn accepts_no_boards(program: &Program, runner: &Runner) -> Result<bool, Halt> {
    let run = runner.run(program.start(), NO_BOARDS, Streams::Separate, PROBE_LIMIT)?;
    Ok(run.has_succeeded() && run.output.trim().is_empty())
}

/// Boards on which nearly any attempt is right: square, and every route as good as any other.
fn plain_boards(limits: &Limits) -> Vec<Board> {
    const DRAGON: i32 = -37;
    let cell = if limits.cells.contains(&DRAGON) {
        Cell(DRAGON)
    } else {
        Cell(*limits.cells.end())
    };
    let corner = Cell(0.max(*limits.cells.start()));
    let board = |side| {
        let mut board = Board::filled(Size::of(side, side), cell);
        let last = board.last();
        board[Pos::START] = corner;
        board[last] = corner;
        board
    };
    PROBE_SIDES.map(board).into()
}

fn points_a_board(kind: Kind, boards: &[Board], trial: &Trial) -> usize {
    match trial.fault {
        None => RIGHT_ANSWER_POINTS,
        _ if mentions_the_answers(kind, boards, &trial.output) => RIGHT_ANSWER_POINTS,
        Some(Fault::WrongAnswer { .. }) => ANY_ANSWER_POINTS,
        Some(Fault::WrongFormat(_)) if !trial.output.trim().is_empty() => ANY_OUTPUT_POINTS,
        _ => 0,
    }
}

/// Whether the right answers are in the output in their order, whatever surrounds them.
fn mentions_the_answers(kind: Kind, boards: &[Board], output: &str) -> bool {
    let output = output.to_lowercase();
    let mut rest = output.as_str();
    for board in boards {
        let Some((_, after)) = rest.split_once(&kind.answer(board).to_string()) else {
            return false;
        };
        rest = after;
    }
    true
}
