//! The maze's twist: blacken white cells until the cheapest way out costs more.

use super::{
    Maze,
    methods::least_costs,
    rules::{BLACK, Cost},
};
use crate::{
    engine::{
        generate::{Proposal, Refutation, Twist, TwistRules, TwistTarget},
        puzzle::{Answer, Level, SolvedLevel},
    },
    format::words::count,
    grid::{Board, Cell, Pos, Size},
};

/// Generated twists ask for two cells that raise the answer by two. Walling in a corner raises it by one.
const EDITS: usize = 2;
const LEAST_ANSWER: Cost = 1;
/// With this many cells that each raise the answer, most pairs of them must still fail.
const LEAST_BOTTLENECKS: usize = 5;
/// Cells that are nearer to a corner, or to each other, are the first that anyone tries.
const LEAST_STEPS_APART: usize = 3;

// The weights of a twist's shortfall, beside 1 for each other fault.
const SHORTFALL_IF_UNSOLVABLE: f64 = 4.0;
const SHORTFALL_PER_EXTRA_SOLUTION: f64 = 0.5;

impl TwistRules for Maze {
    fn edit(&self, twist: &Twist, pos: Pos) -> Result<Cell, &'static str> {
        let board = &twist.level.board;
        if board[pos] == BLACK {
            Err("that cell is black already")
        } else if pos == Pos::START || pos == board.last() {
            Err("the start and the exit stay as they are")
        } else {
            Ok(BLACK)
        }
    }

    fn answer(&self, board: &Board) -> Answer {
        Answer::Number(least_cost(board).into())
    }

    fn task(&self, twist: &Twist) -> String {
        format!(
            "Blacken {} so that the cheapest way out costs {}, not {}.",
            count(twist.edits(), "white cell"),
            target(twist),
            least_cost(&twist.level.board)
        )
    }

    fn success(&self, _: &Twist, edited: &SolvedLevel) -> String {
        format!("Every way out now costs at least {}.", edited.answer())
    }

    fn refute(&self, twist: &Twist, edited: &SolvedLevel) -> Refutation {
        Refutation {
            lines: edited.solution().clone(),
            sentence: format!(
                "This route still gets out for {}, and the target is {}.",
                edited.answer(),
                target(twist)
            ),
        }
    }

    fn size(&self) -> Size {
        Size::of(7, 10)
    }

    fn propose(&self, level: Level) -> Option<Proposal> {
        let board = level.board.clone();
        let least = least_cost(&board);
        let target = TwistTarget::AtLeast(i64::from(least) + EDITS as i64);
        let twist = Twist::new(level, EDITS, target)?;

        // A cell adds 1 at most, so each cell of a solution must raise the answer by itself.
        let bottlenecks = bottlenecks(&twist);
        let solutions = twist.solutions_among(&bottlenecks);
        let obvious = solutions.iter().filter(|pair| is_obvious(&board, pair));
        let faults = LEAST_ANSWER.saturating_sub(least) as usize
            + LEAST_BOTTLENECKS.saturating_sub(bottlenecks.len())
            + obvious.count();
        let mut shortfall = faults as f64;
        shortfall += solutions.len().saturating_sub(Twist::MOST_SOLUTIONS) as f64
            * SHORTFALL_PER_EXTRA_SOLUTION;
        if solutions.is_empty() {
            shortfall += SHORTFALL_IF_UNSOLVABLE;
        }
        Some(Proposal { twist, shortfall })
    }
}

fn target(twist: &Twist) -> i64 {
    twist.target().number().unwrap_or_default()
}

fn least_cost(board: &Board) -> Cost {
    let costs = least_costs(board);
    costs[board.last()]
}

/// The cells that can be chosen and lie on every cheapest route.
fn bottlenecks(twist: &Twist) -> Vec<Pos> {
    let board = &twist.level.board;
    let solved = SolvedLevel::new(twist.level.clone());
    let least = least_cost(board);
    solved
        .best_run(solved.start())
        .map(|state| state.at)
        .filter(|&pos| twist.edit(pos).is_ok())
        .filter(|&pos| least_cost(&twist.edited(&[pos])) > least)
        .collect()
}

fn is_obvious(board: &Board, pair: &[Pos]) -> bool {
    let are_near = |one: Pos, other: Pos| {
        one.row.abs_diff(other.row) + one.col.abs_diff(other.col) < LEAST_STEPS_APART
    };
    let is_by_a_corner = |&pos: &Pos| are_near(pos, Pos::START) || are_near(pos, board.last());
    are_near(pair[0], pair[1]) || pair.iter().any(is_by_a_corner)
}
