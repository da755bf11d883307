//! The duel's twist: place a letter that gives Alice her goal, or one that takes it from her.
//!
//! A letter that a player wants, next to the start, would decide any game. So it must go in the way
//! of the player who does not want it, where it works as a wall.

use std::collections::{HashSet, VecDeque};

use super::{
    Duel,
    methods::backward_dp,
    rules::{self, A, ALICE, B, BOB, OPEN, mover},
    swerves,
};
use crate::{
    algorithms::Silent,
    engine::{
        generate::{Proposal, Refutation, Twist, TwistRules, TwistTarget},
        puzzle::{Answer, Goal, Level, Side, SolvedLevel, Terms},
        scene::Lines,
    },
    grid::{Board, Cell, Pos, Size},
};

/// In a generated twist, a letter that is nearer to the start would be the first that anyone tries.
const LEAST_MOVES_TO_A_SOLUTION: usize = 4;
const MOST_SOLUTIONS: usize = 2;

impl TwistRules for Duel {
    fn edit(&self, twist: &Twist, pos: Pos) -> Result<Cell, &'static str> {
        if twist.level.board[pos] != OPEN {
            Err("that cell has a letter already")
        } else if pos == Pos::START {
            Err("the token starts on that cell")
        } else if mover(pos) == blocked_side(twist) {
            // Whoever moves from a cell has not moved into it.
            Err(match mover(pos) {
                BOB => "only Alice ever steps on that cell",
                ALICE => "only Bob ever steps on that cell",
            })
        } else {
            Ok(letter(twist))
        }
    }

    fn answer(&self, board: &Board) -> Answer {
        let Ok(forces) = backward_dp::forces(board, &mut Silent);
        forces[Pos::START].answer()
    }

    fn task(&self, twist: &Twist) -> String {
        let letter = if letter(twist) == A { "an A" } else { "a B" };
        let wanted = goal(twist).noun();
        match blocked_side(twist) {
            BOB => format!(
                "Place {letter} on a cell that Bob could step on, so that Alice can force {wanted}."
            ),
            ALICE => format!(
                "Place {letter} on a cell that Alice could step on, so she cannot force {wanted}."
            ),
        }
    }

    fn success(&self, twist: &Twist, _: &SolvedLevel) -> String {
        let wanted = goal(twist).noun();
        match twist.target() {
            TwistTarget::Denied => format!("Bob can now deny Alice {wanted}, whatever she does."),
            _ => format!("Alice can now force {wanted}, whatever Bob does."),
        }
    }

    fn refute(&self, twist: &Twist, edited: &SolvedLevel) -> Refutation {
        let wanted = goal(twist).noun();
        if twist.target() == TwistTarget::Denied {
            return Refutation {
                lines: edited.solution().clone(),
                sentence: format!("Alice still forces {wanted}, along these lines."),
            };
        }
        Refutation {
            lines: bobs_strategy(edited),
            sentence: format!(
                "Bob still denies her {wanted}: the lines show his reply to all her moves."
            ),
        }
    }

    fn size(&self) -> Size {
        Size::of(8, 9)
    }

    fn terms_to_deal(&self) -> &'static [Terms] {
        const GOALS: [Terms; 3] = [Goal::Win.terms(), Goal::Win.terms(), Goal::Lose.terms()];
        &GOALS
    }

    /// Takes a letter off a board on which the goal can be forced, for the player to put back.
    fn propose(&self, level: Level) -> Option<Proposal> {
        let whole = Twist::new(level, 1, TwistTarget::Forced)?;
        let board = &whole.level.board;
        if !can_force(board, goal(&whole)) {
            return None;
        }
        board
            .positions()
            .filter(|&pos| board[pos] == letter(&whole) && mover(pos) == ALICE)
            .filter_map(|pos| without_letter(&whole.level, pos))
            .min_by(|one, other| one.shortfall.total_cmp(&other.shortfall))
    }
}

/// The twist that is left when a letter is taken off, if the goal depended on it.
fn without_letter(level: &Level, pos: Pos) -> Option<Proposal> {
    let mut board = Board::clone(&level.board);
    board[pos] = OPEN;
    if can_force(&board, rules::goal(level.terms)) {
        return None;
    }
    let twist = Twist::new(
        Level::new(level.kind, board).on(level.terms),
        1,
        TwistTarget::Forced,
    )?;
    let solutions = twist.solutions();
    let obvious = solutions
        .iter()
        .filter(|cells| is_obvious(&twist, cells[0]));
    let faults = obvious.count() + solutions.len().saturating_sub(MOST_SOLUTIONS);
    (!solutions.is_empty()).then_some(Proposal {
        twist,
        shortfall: faults as f64,
    })
}

fn can_force(board: &Board, goal: Goal) -> bool {
    let Ok(forces) = backward_dp::forces(board, &mut Silent);
    forces[Pos::START].has(goal)
}

fn goal(twist: &Twist) -> Goal {
    rules::goal(twist.level.terms)
}

/// The player in whose way the letter goes.
fn blocked_side(twist: &Twist) -> Side {
    match twist.target() {
        TwistTarget::Denied => ALICE,
        _ => BOB,
    }
}

/// The letter to place: the one that the blocked player does not want.
fn letter(twist: &Twist) -> Cell {
    match (blocked_side(twist), goal(twist)) {
        (BOB, Goal::Win) | (ALICE, Goal::Lose) => A,
        _ => B,
    }
}

/// Whether the letter is near the start, or mirroring Bob is all that Alice then needs.
fn is_obvious(twist: &Twist, placed: Pos) -> bool {
    let swerves = swerves::count(&twist.edited(&[placed]), goal(twist), swerves::SHORT_SIGHT);
    placed.depth() < LEAST_MOVES_TO_A_SOLUTION || swerves == Some(0)
}

/// A reply that denies Alice her goal, for every move that she can make.
fn bobs_strategy(solved: &SolvedLevel) -> Lines {
    let mut lines = Lines::default();
    let mut queue = VecDeque::from([solved.start()]);
    let mut seen = HashSet::new();
    while let Some(state) = queue.pop_front() {
        for hers in solved.moves(state) {
            lines.join(state.at, hers.after.at);
            if !seen.insert(hers.after) {
                continue;
            }
            // Ending the game, or else mirroring her, keeps the drawing narrow.
            let replies = solved.right_moves(hers.after).into_iter();
            let reply = replies.min_by_key(|his| (!solved.is_over(his.after), his.dir == hers.dir));
            if let Some(his) = reply {
                lines.join(hers.after.at, his.after.at);
                if seen.insert(his.after) {
                    queue.push_back(his.after);
                }
            }
        }
    }
    lines
}
