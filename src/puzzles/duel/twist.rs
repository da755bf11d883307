//! The duel's twist: place a letter that gives Alice her goal, or one that takes it from her.
//!
//! A letter that a player wants, next to the start, would decide any game. So it must go in the way
//! of the player who does not want it, where it works as a wall.

use std::{
    collections::{HashSet, VecDeque},
    sync::Arc,
};

use super::{
    Duel,
    methods::{can_force, forces},
    rules::{self, A, ALICE, B, BOB, OPEN, ending, mover},
    swerves,
};
use crate::{
    engine::{
        generate::{Proposal, Refutation, Tier, Twist, TwistRules, TwistTarget},
        puzzle::{Answer, Goal, Level, Side, SolvedLevel, Terms},
        scene::Lines,
    },
    grid::{Board, Cell, Dir, Grid, Pos, Size},
};

/// What a tier asks of a twist.
struct Demands {
    size: Size,
    target: TwistTarget,
    most_solutions: usize,
    /// A letter that is nearer to the start would be the first that anyone tries.
    least_depth: usize,
    /// The swerves that Alice's winning play must take, so that mirroring Bob does not find it.
    swerves: u32,
}

/// Every tier takes one letter. Two could make a fork at the start, which decides any game.
fn demands(tier: Tier) -> Demands {
    match tier {
        // Stop the way in which Bob escapes.
        Tier::Easy => Demands {
            size: Size::of(5, 6),
            target: TwistTarget::Forced,
            most_solutions: 2,
            least_depth: 3,
            swerves: 0,
        },
        // The same, for a plan that mirroring does not find.
        Tier::Medium => Demands {
            size: Size::of(7, 8),
            target: TwistTarget::Forced,
            most_solutions: 2,
            least_depth: 4,
            swerves: 1,
        },
        // Take Bob's side: find all of her plans, and the cell that they share.
        Tier::Hard => Demands {
            size: Size::of(8, 9),
            target: TwistTarget::Denied,
            most_solutions: 2,
            least_depth: 5,
            swerves: 1,
        },
        // See a long plan that almost works, and the only cell, deep in it, that mends it.
        Tier::Expert => Demands {
            size: Size::of(9, 12),
            target: TwistTarget::Forced,
            most_solutions: 1,
            least_depth: 8,
            swerves: 1,
        },
    }
}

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
        let forces = forces(board);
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

    fn size(&self, tier: Tier) -> Size {
        demands(tier).size
    }

    fn terms_to_deal(&self) -> &'static [Terms] {
        const GOALS: [Terms; 3] = [Goal::Win.terms(), Goal::Win.terms(), Goal::Lose.terms()];
        &GOALS
    }

    /// It starts from a board on which the goal can be forced. Where the player is to help Alice, it
    /// takes off a letter that she needs.
    fn propose(&self, mut level: Level, tier: Tier) -> Option<Proposal> {
        let demands = demands(tier);
        let goal = rules::goal(level.terms);
        let swerves = swerves::count(&level.board, goal, swerves::SHORT_SIGHT)?;
        if demands.target == TwistTarget::Forced {
            let letter = last_needed_letter(&level.board, goal)?;
            Arc::make_mut(&mut level.board)[letter] = OPEN;
        }
        let twist = Twist::new(level, 1, demands.target)?;
        let solutions = twist.solutions_among(&cells_that_matter(&twist));

        let is_obvious = |solution: &&Vec<Pos>| {
            let swerves_after = swerves::count(&twist.edited(solution), goal, swerves::SHORT_SIGHT);
            solution[0].depth() < demands.least_depth
                || swerves_after.is_some_and(|count| count < demands.swerves)
        };
        let faults = solutions.iter().filter(is_obvious).count()
            + solutions.len().saturating_sub(demands.most_solutions)
            + demands.swerves.saturating_sub(swerves) as usize;
        (!solutions.is_empty()).then_some(Proposal {
            twist,
            shortfall: faults as f64,
        })
    }
}

/// The last of the letters in Bob's way that Alice cannot do without.
fn last_needed_letter(board: &Board, goal: Goal) -> Option<Pos> {
    let is_hers = |&cell: &Pos| mover(cell) == ALICE && ending(board, cell) == Some(goal);
    let is_needed = |&cell: &Pos| {
        let mut without = board.clone();
        without[cell] = OPEN;
        !can_force(&without, goal)
    };
    board.positions().rev().filter(is_hers).find(is_needed)
}

/// The cells on which a letter could change who succeeds.
///
/// A change reaches the start only through cells that it turns too, so those must all stand as the
/// start does now.
fn cells_that_matter(twist: &Twist) -> Vec<Pos> {
    let board = &twist.level.board;
    let forces = forces(board);
    let is_to_turn =
        |cell| forces[cell].has(goal(twist)) == (twist.target() == TwistTarget::Denied);
    let mut matters = Grid::filled(board.size(), false);
    for cell in board.positions() {
        let mut before = board.neighbours(cell, Dir::BACKWARD);
        let is_reached = cell == Pos::START || before.any(|from| matters[from]);
        matters[cell] = is_reached && board[cell] == OPEN && is_to_turn(cell);
    }
    board.positions().filter(|&cell| matters[cell]).collect()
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
