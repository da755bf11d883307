//! The ways in which a solver takes its boards, and how to tell which one a source has.

use std::{slice, time::Duration};

use super::{
    Fault, Halt, Problem, Source, Verdict,
    program::Program,
    runner::{Ending, Runner, Streams},
    tester::{Tester, Trial},
};
use crate::{
    engine::puzzle::Kind,
    format::write,
    grid::{Board, Cell, Pos, Size},
};

/// A program that is given the wrong style of input may well loop, and should not hold things up.
const PROBE_LIMIT: Duration = Duration::from_secs(2);
const PROBE_SIDES: [usize; 3] = [3, 2, 4];

/// What one board of a probe is worth, by what the solver makes of it.
const RIGHT_ANSWER_POINTS: usize = 3;
const ANY_ANSWER_POINTS: usize = 2;
const ANY_OUTPUT_POINTS: usize = 1;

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

/// A source that has been built in one style.
pub struct Built {
    pub style: Style,
    pub program: Result<Program, Verdict>,
}

/// Builds a source as what it seems to be.
///
/// A file that has the puzzle's function and reads no input is a function. Any other is tried as a
/// program on a few plain boards, with a count and without. If it has the function too, it is taken
/// for a program only if that gives answers.
pub fn recognise(
    problem: &Problem,
    asked: Option<Style>,
    source: &Source,
    runner: &mut Runner,
) -> Result<Built, Halt> {
    let kind = problem.kind;
    let build = |style, runner: &mut Runner| {
        let program =
            Program::build(source, problem, style, runner)?.map_err(Verdict::DoesNotCompile);
        Ok(Built { style, program })
    };
    let has_function = source.function_name(problem).is_some();
    let is_meant_as_function = match asked {
        Some(Style::Function) => true,
        Some(style) => return build(style, runner),
        None => !source.reads_input() && (has_function || source.has_solution_class()),
    };
    if is_meant_as_function && has_function {
        return build(Style::Function, runner);
    }
    if is_meant_as_function {
        let name = &problem.signature.name;
        return Ok(Built {
            style: Style::Function,
            program: Err(Verdict::NoFunction(format!(
                "There is no function named {name}, which the {kind} puzzle needs."
            ))),
        });
    }

    let mut built = build(Style::Contest, runner)?;
    let mut answers_input = false;
    if let Ok(program) = &built.program {
        let best = best_fit(problem, program, runner)?;
        built.style = best.style;
        answers_input = best.points >= ANY_ANSWER_POINTS * PROBE_SIDES.len();
    }
    if has_function && !answers_input {
        return build(Style::Function, runner);
    }
    Ok(built)
}

/// How well a program does when it is taken to have a style.
struct Fit {
    style: Style,
    points: usize,
}

/// The contest's style, unless the program does better without the count.
fn best_fit(problem: &Problem, program: &Program, runner: &mut Runner) -> Result<Fit, Halt> {
    let kind = problem.kind;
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
fn accepts_no_boards(program: &Program, runner: &mut Runner) -> Result<bool, Halt> {
    let run = runner.run(program.start(), "0\n", Streams::Separate, PROBE_LIMIT)?;
    let has_succeeded = matches!(run.ending, Ending::Exited(status) if status.success());
    Ok(has_succeeded && run.output.trim().is_empty())
}

/// Boards on which nearly any attempt is right: square, and every route as good as any other.
fn plain_boards(limits: &super::Limits) -> Vec<Board> {
    const DRAGON: i32 = -37;
    let cell = if limits.cells.contains(&DRAGON) {
        Cell(DRAGON)
    } else {
        Cell(*limits.cells.end())
    };
    let board = |side| {
        let mut board = Board::filled(Size::of(side, side), cell);
        let last = board.last();
        board[Pos::START] = Cell(0);
        board[last] = Cell(0);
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
