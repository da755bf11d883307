//! Finds a hard board by hill climbing: change a few cells, and keep the change unless it makes
//! the board worse.

use super::{Plan, ProgressMeter, Random};
use crate::{
    engine::puzzle::{Kind, Terms},
    grid::{Board, Pos, Size},
};

/// Tries without progress before starting again from a fresh sketch.
const PATIENCE: usize = 400;
/// The cells to look at, over all tries, before any board that meets its tier will do however it looks.
const POLISHING_CELLS: usize = 40_000;
/// More than is lost by taking one penalty from a sum of them.
const ROUNDING: f64 = 1e-6;
/// On a board with more cells, only changes near the start can still change the tier.
const LARGE_BOARD_CELLS: usize = 1000;
const OPENING_SIDE: usize = 6;
const PERCENT_OF_TWEAKS_IN_THE_OPENING: usize = 70;

/// Tells a search how far a board is from what is wanted.
pub trait Grader {
    /// How far a board is from being hard enough: 0 if it is. Once that is known to be above
    /// `limit`, any such number will do.
    fn shortfall(&self, board: &Board, limit: f64) -> f64;

    /// How far a board is from looking inviting: 0 if it does.
    fn looks_penalty(&self, board: &Board) -> f64;
}

/// One search for a board.
pub struct HillClimb<'a> {
    pub kind: Kind,
    pub size: Size,
    pub terms: Terms,
    /// Gives a plan for each fresh start. Without one, any board of the puzzle may be tried.
    pub planner: &'a dyn Fn(&mut Random) -> Option<Box<dyn Plan>>,
    pub grader: &'a dyn Grader,
    pub random: Random,
}

/// A board that was tried, and what is wrong with it.
#[derive(Clone)]
pub struct Candidate {
    pub board: Board,
    pub shortfall: f64,
    looks_penalty: f64,
}

impl Candidate {
    fn badness(&self, looks_count: bool) -> f64 {
        if looks_count {
            self.shortfall + self.looks_penalty
        } else {
            self.shortfall
        }
    }

    /// The tier comes first, and looks only break a tie.
    fn is_better_than(&self, other: &Self) -> bool {
        (self.shortfall, self.looks_penalty) < (other.shortfall, other.looks_penalty)
    }
}

/// The plan of a board that has none: any sketch, and any change.
struct FreePlan {
    kind: Kind,
    size: Size,
    terms: Terms,
}

impl Plan for FreePlan {
    fn sketch(&self, random: &mut Random) -> Board {
        self.kind.sketch(self.size, self.terms, random)
    }

    fn tweak(&self, board: &mut Board, at: Pos, random: &mut Random) {
        self.kind.tweak(board, at, random);
    }
}

impl HillClimb<'_> {
    /// The best board found in so many tries, or `None` if the search was cancelled. It starts from
    /// `first`, or else from a sketch.
    pub fn run(
        &mut self,
        first: Option<Board>,
        tries: usize,
        meter: &ProgressMeter,
    ) -> Option<Candidate> {
        let mut plan = self.plan();
        let first = first.unwrap_or_else(|| plan.sketch(&mut self.random));
        if tries == 0 {
            return Some(Candidate {
                board: first,
                shortfall: f64::INFINITY,
                looks_penalty: 0.0,
            });
        }
        let patience = PATIENCE.min(tries / 10);
        let polishing_tries = (POLISHING_CELLS / self.size.cells()).min(tries / 20);

        let mut current = self.grade(first, f64::INFINITY, true)?;
        let mut best = current.clone();
        let mut tries_without_progress = 0;
        for tried in 0..tries {
            if meter.is_cancelled() {
                return None;
            }
            let looks_will_do = best.looks_penalty == 0.0 || tried >= polishing_tries;
            if best.shortfall == 0.0 && looks_will_do {
                break;
            }
            meter.report(tried, tries);

            // In the second half, meeting the tier is all that matters.
            let looks_count = tried < tries / 2;
            let (board, before) = if tries_without_progress > patience {
                plan = self.plan();
                (plan.sketch(&mut self.random), f64::INFINITY)
            } else {
                let board = self.tweaked(&*plan, &current.board);
                (board, current.badness(looks_count))
            };
            tries_without_progress += 1;
            if before.is_finite() && board == current.board {
                continue;
            }
            let Some(candidate) = self.grade(board, before, looks_count) else {
                continue;
            };
            if candidate.is_better_than(&best) {
                best = candidate.clone();
            }
            let after = candidate.badness(looks_count);
            if after < before {
                tries_without_progress = 0;
            }
            current = candidate;
        }
        Some(best)
    }

    fn plan(&mut self) -> Box<dyn Plan> {
        let Self {
            kind, size, terms, ..
        } = *self;
        let planned = (self.planner)(&mut self.random);
        planned.unwrap_or_else(|| Box::new(FreePlan { kind, size, terms }))
    }

    fn tweaked(&mut self, plan: &dyn Plan, board: &Board) -> Board {
        let mut area = self.size;
        if area.cells() > LARGE_BOARD_CELLS && self.random.percent(PERCENT_OF_TWEAKS_IN_THE_OPENING)
        {
            area = Size::of(area.rows.min(OPENING_SIDE), area.cols.min(OPENING_SIDE));
        }
        let at = self.random.pos(area);
        let mut board = board.clone();
        plan.tweak(&mut board, at, &mut self.random);
        board
    }

    /// `None` if the board's badness is above `limit`. Looks are quicker to judge, so they go first.
    fn grade(&self, board: Board, limit: f64, looks_count: bool) -> Option<Candidate> {
        let looks_penalty = self.grader.looks_penalty(&board);
        let from_looks = if looks_count { looks_penalty } else { 0.0 };
        if from_looks > limit {
            return None;
        }
        let shortfall = self.grader.shortfall(&board, limit - from_looks + ROUNDING);
        (shortfall + from_looks <= limit).then_some(Candidate {
            board,
            shortfall,
            looks_penalty,
        })
    }
}
