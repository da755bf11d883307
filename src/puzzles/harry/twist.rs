//! Harry's twists: slay dragons so that a lower start survives, or spill potions so that it takes a
//! higher one.
//!
//! To spill well is to play against Harry. He then takes his next best route, so that has to be found too.

use super::{Harry, methods::least_start, rules::Walk};
use crate::{
    engine::{
        generate::{Proposal, Refutation, Tier, Twist, TwistRules, TwistTarget},
        puzzle::{Answer, Level, SolvedLevel, Strength},
        scene::Lines,
    },
    format::words::count,
    grid::{Board, Cell, Grid, Pos, Size},
};

const EMPTY: Cell = Cell(0);

const MOST_SOLUTIONS: usize = 2;
/// A cell that is nearer to the start is the first that anyone tries.
const LEAST_MOVES_FROM_START: usize = 3;
const LEAST_CHANGE: Strength = 2;
/// With a start of 1 there would be little to weigh.
const LEAST_START: Strength = 2;
/// So many cells should each help a little by themselves, as decoys.
const LEAST_HELPFUL_CELLS: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Deed {
    Slay,
    Spill,
}

impl Deed {
    fn of(twist: &Twist) -> Self {
        match twist.target() {
            TwistTarget::AtLeast(_) => Self::Spill,
            _ => Self::Slay,
        }
    }

    fn target(self, start: Strength) -> TwistTarget {
        match self {
            Self::Slay => TwistTarget::AtMost(start),
            Self::Spill => TwistTarget::AtLeast(start),
        }
    }
}

/// The size of a tier's twists, what is done on them, and to how many cells.
fn demands(tier: Tier) -> (Size, Deed, usize) {
    match tier {
        Tier::Easy => (Size::of(4, 5), Deed::Spill, 1),
        Tier::Medium => (Size::of(5, 5), Deed::Slay, 2),
        Tier::Hard => (Size::of(6, 6), Deed::Spill, 2),
        Tier::Expert => (Size::of(6, 8), Deed::Spill, 3),
    }
}

impl TwistRules for Harry {
    fn edit(&self, twist: &Twist, pos: Pos) -> Result<Cell, &'static str> {
        let cell = twist.level.board[pos];
        match Deed::of(twist) {
            Deed::Slay if cell >= EMPTY => Err("there is no dragon on that cell"),
            Deed::Spill if cell <= EMPTY => Err("there is no potion on that cell"),
            _ => Ok(EMPTY),
        }
    }

    fn answer(&self, board: &Board) -> Answer {
        Answer::Number(least_start(board))
    }

    fn task(&self, twist: &Twist) -> String {
        let start = target(twist);
        let before = least_start(&twist.level.board);
        match Deed::of(twist) {
            Deed::Slay => format!(
                "Slay {} so that a start of {start} reaches the Stone. Now it takes {before}.",
                count(twist.edits(), "dragon")
            ),
            Deed::Spill => format!(
                "Spill {} so that Harry needs a start of {start}. Now he needs {before}.",
                count(twist.edits(), "potion")
            ),
        }
    }

    fn success(&self, twist: &Twist, edited: &SolvedLevel) -> String {
        let start = edited.answer();
        match Deed::of(twist) {
            Deed::Slay => format!("A start of {start} now reaches the Stone."),
            Deed::Spill => format!("Every route now needs a start of at least {start}."),
        }
    }

    /// After a spilling, the route that is still too easy. After a slaying, the best route for as
    /// long as the target's strength lasts.
    fn refute(&self, twist: &Twist, edited: &SolvedLevel) -> Refutation {
        let start = target(twist);
        if Deed::of(twist) == Deed::Spill {
            return Refutation {
                lines: edited.solution().clone(),
                sentence: format!(
                    "This route still needs only {}, and the target is {start}.",
                    edited.answer()
                ),
            };
        }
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

    fn size(&self, tier: Tier) -> Size {
        demands(tier).0
    }

    /// The target is the most that so many cells can achieve.
    fn propose(&self, level: Level, tier: Tier) -> Option<Proposal> {
        let (_, deed, edits) = demands(tier);
        let board = level.board.clone();
        let before = least_start(&board);
        let cells: Vec<_> = board.positions().collect();
        let trial = |edits| Twist::new(level.clone(), edits, deed.target(before));
        let change = |answer| match answer {
            Answer::Number(start) => (start - before).abs(),
            Answer::Forces(_) => 0,
        };

        let mut alone = Grid::filled(board.size(), 0);
        let mut largest = 0;
        trial(1)?.try_all(&cells, |chosen, answer| {
            alone[chosen[0]] = change(answer);
            largest = largest.max(board[chosen[0]].value().abs());
        });
        let most_alone = alone.cells().iter().copied().max()?;
        let helpful = alone.cells().iter().filter(|&&change| change > 0).count();

        // Going for the largest numbers, or for the cell that does most by itself, must fail.
        let is_obvious = |chosen: &[Pos]| {
            let is_best_alone = |cell: Pos| edits > 1 && alone[cell] == most_alone;
            let is_early = |cell: Pos| cell.depth() < LEAST_MOVES_FROM_START;
            chosen
                .iter()
                .all(|&cell| board[cell].value().abs() == largest)
                || chosen
                    .iter()
                    .any(|&cell| is_best_alone(cell) || is_early(cell))
        };
        let mut obvious = 0;
        let mut hidden = Vec::new();
        trial(edits)?.try_all(&cells, |chosen, answer| {
            if is_obvious(chosen) {
                obvious = obvious.max(change(answer));
            } else {
                hidden.push(change(answer));
            }
        });
        let best = hidden.iter().copied().max()?;
        let solutions = hidden.iter().filter(|&&change| change == best).count();
        let start = match deed {
            Deed::Slay => before - best.max(obvious),
            Deed::Spill => before + best.max(obvious),
        };

        let faults =
            usize::from(solutions > MOST_SOLUTIONS) + LEAST_HELPFUL_CELLS.saturating_sub(helpful);
        let missing_strength = (obvious + 1 - best).max(0)
            + (LEAST_CHANGE - best).max(0)
            + (LEAST_START - start.min(before)).max(0);
        Some(Proposal {
            shortfall: faults as f64 + missing_strength as f64,
            twist: Twist::new(level, edits, deed.target(start))?,
        })
    }
}

fn target(twist: &Twist) -> Strength {
    twist.target().number().unwrap_or_default()
}
