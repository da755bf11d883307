//! Harry's twist: slay a dragon, so that a lower start survives.

use super::{Harry, methods::backward_dp, rules::Walk};
use crate::{
    algorithms::Silent,
    engine::{
        generate::{Proposal, Refutation, Twist, TwistRules, TwistTarget},
        puzzle::{Answer, Level, SolvedLevel, Strength, Terms},
        scene::Lines,
    },
    format::words::count,
    grid::{Board, Cell, Dir, Grid, Pos, Size},
};

const SLAIN: Cell = Cell(0);

const MOST_SOLUTIONS: usize = 2;
/// A dragon that is nearer to the start is the first that anyone tries.
const LEAST_MOVES_FROM_START: usize = 3;

impl TwistRules for Harry {
    fn edit(&self, twist: &Twist, pos: Pos) -> Result<Cell, &'static str> {
        if twist.level.board[pos] < SLAIN {
            Ok(SLAIN)
        } else {
            Err("there is no dragon on that cell")
        }
    }

    fn answer(&self, board: &Board) -> Answer {
        Answer::Number(least_start(board))
    }

    fn task(&self, twist: &Twist) -> String {
        format!(
            "Slay {} so that a start of {} reaches the Stone. Now it takes {}.",
            count(twist.edits(), "dragon"),
            target(twist),
            least_start(&twist.level.board)
        )
    }

    fn success(&self, _: &Twist, edited: &SolvedLevel) -> String {
        format!("A start of {} now reaches the Stone.", edited.answer())
    }

    /// Follows the best route for as long as the target's strength lasts.
    fn refute(&self, twist: &Twist, edited: &SolvedLevel) -> Refutation {
        let start = target(twist);
        let mut route = Vec::new();
        for state in edited.best_run(edited.start()) {
            route.push(state.at);
            if Walk::from(state).need() > start {
                break;
            }
        }
        let fall = route.last().unwrap_or(&Pos::START);
        Refutation {
            lines: Lines::through(&route),
            sentence: format!(
                "Harry still needs {}. On a best route, a start of {start} falls at {fall}.",
                edited.answer()
            ),
        }
    }

    fn size(&self) -> Size {
        Size::of(6, 6)
    }

    /// Each pledge is the least target for a search. With a start of 1 there would be little to weigh.
    fn terms_to_deal(&self) -> &'static [Terms] {
        const PLEDGES: [Terms; 3] = [
            super::rules::pledge(2),
            super::rules::pledge(3),
            super::rules::pledge(4),
        ];
        &PLEDGES
    }

    /// The target is the most that one slaying can achieve.
    fn propose(&self, level: Level) -> Option<Proposal> {
        let board = level.board.clone();
        let before = least_start(&board);
        let slayings = slayings(&board);
        let best_of = |is_obvious: bool| {
            let alike = slayings
                .iter()
                .filter(|slaying| slaying.is_obvious == is_obvious);
            alike.map(|slaying| slaying.least_start).min()
        };
        let obvious = best_of(true)?;
        let hidden = best_of(false)?;
        let target = hidden.min(obvious);
        let best_slayings = slayings
            .iter()
            .filter(|slaying| slaying.least_start == hidden);

        // An obvious dragon should help, as a decoy, but a hidden one should help more.
        let faults = (obvious + 1 - before).max(0)
            + (hidden + 1 - obvious).max(0)
            + (level.terms.number()? - hidden).max(0);
        let has_too_many = best_slayings.count() > MOST_SOLUTIONS;
        Some(Proposal {
            twist: Twist::new(level.on(Terms::Open), 1, TwistTarget::AtMost(target))?,
            shortfall: (faults + i64::from(has_too_many)) as f64,
        })
    }
}

fn target(twist: &Twist) -> Strength {
    twist.target().number().unwrap_or_default()
}

fn least_start(board: &Board) -> Strength {
    let Ok(need) = backward_dp::needs(board, &mut Silent);
    need[Pos::START]
}

/// What comes of slaying one dragon.
struct Slaying {
    least_start: Strength,
    /// Whether the dragon is as big as any, on a best route, or near the start.
    is_obvious: bool,
}

fn slayings(board: &Board) -> Vec<Slaying> {
    let biggest = board.cells().iter().min();
    let on_a_best_route = cells_of_best_routes(board);
    let mut edited = board.clone();
    let mut slayings = Vec::new();
    for dragon in board.positions().filter(|&pos| board[pos] < SLAIN) {
        edited[dragon] = SLAIN;
        slayings.push(Slaying {
            least_start: least_start(&edited),
            is_obvious: Some(&board[dragon]) == biggest
                || on_a_best_route[dragon]
                || dragon.depth() < LEAST_MOVES_FROM_START,
        });
        edited[dragon] = board[dragon];
    }
    slayings
}

/// Whether each cell lies on any of the tied best routes.
fn cells_of_best_routes(board: &Board) -> Grid<bool> {
    let Ok(need) = backward_dp::needs(board, &mut Silent);
    // The most strength with which a best route enters each cell, or 0 if none does.
    let mut strength = Grid::filled(board.size(), 0);
    strength[Pos::START] = need[Pos::START];
    for cell in board.positions() {
        let after = strength[cell] + board[cell].value();
        for next in board.neighbours(cell, Dir::FORWARD) {
            if strength[cell] > 0 && after >= need[next] {
                strength[next] = strength[next].max(after);
            }
        }
    }
    Grid::from_fn(board.size(), |cell| strength[cell] > 0)
}
