//! Finds a hard board by hill climbing: change a few cells, and keep the change unless it makes
//! the board worse.

use super::{ProgressMeter, Random};
use crate::{
    engine::puzzle::{Kind, Terms},
    grid::{Board, Size},
};

/// Tries without progress before starting again from a fresh sketch.
const PATIENCE: usize = 500;
/// Tries to spend on the looks of a board before any that meets its tier will do.
const POLISHING_TRIES: usize = 800;
/// On a board with more cells, only changes near the start can still change the tier.
const LARGE_BOARD_CELLS: usize = 1000;
const OPENING_SIDE: usize = 6;
const PERCENT_OF_TWEAKS_IN_THE_OPENING: usize = 70;

/// Tells a search how far a board is from what is wanted.
pub trait Grader {
    /// How far a board is from being hard enough: 0 if it is.
    fn shortfall(&self, board: &Board) -> f64;

    /// How far a board is from looking inviting: 0 if it does.
    fn looks_penalty(&self, board: &Board) -> f64;
}

/// One search for a board.
pub struct HillClimb<'a> {
    pub kind: Kind,
    pub size: Size,
    pub terms: Terms,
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

impl HillClimb<'_> {
    /// The best board found in so many tries, or `None` if the search was cancelled.
    pub fn run(&mut self, tries: usize, meter: &ProgressMeter) -> Option<Candidate> {
        let first = self.sketch();
        self.run_from(first, tries, meter)
    }

    /// The same, from a given board.
    pub fn run_from(
        &mut self,
        first: Board,
        tries: usize,
        meter: &ProgressMeter,
    ) -> Option<Candidate> {
        if tries == 0 {
            return Some(Candidate {
                board: first,
                shortfall: f64::INFINITY,
                looks_penalty: 0.0,
            });
        }
        let patience = PATIENCE.min(tries / 10);
        let polishing_tries = POLISHING_TRIES.min(tries / 20);

        let mut current = self.grade(first);
        let mut best = current.clone();
        let mut tries_without_progress = 0;
        for tried in 0..tries {
            let looks_will_do = best.looks_penalty == 0.0 || tried >= polishing_tries;
            if best.shortfall == 0.0 && looks_will_do {
                break;
            }
            if meter.is_cancelled() {
                return None;
            }
            meter.report(tried, tries);

            let is_restart = tries_without_progress > patience;
            let board = if is_restart {
                self.sketch()
            } else {
                self.tweaked(&current.board)
            };
            let candidate = self.grade(board);
            if candidate.is_better_than(&best) {
                best = candidate.clone();
            }

            // In the second half, meeting the tier is all that matters.
            let looks_count = tried < tries / 2;
            let before = current.badness(looks_count);
            let after = candidate.badness(looks_count);
            if is_restart || after < before {
                tries_without_progress = 0;
            } else {
                tries_without_progress += 1;
            }
            if is_restart || after <= before {
                current = candidate;
            }
        }
        Some(best)
    }

    fn sketch(&mut self) -> Board {
        self.kind.sketch(self.size, self.terms, &mut self.random)
    }

    fn tweaked(&mut self, board: &Board) -> Board {
        let mut area = self.size;
        if area.cells() > LARGE_BOARD_CELLS && self.random.percent(PERCENT_OF_TWEAKS_IN_THE_OPENING)
        {
            area = Size::of(area.rows.min(OPENING_SIDE), area.cols.min(OPENING_SIDE));
        }
        let at = self.random.pos(area);
        let mut board = board.clone();
        self.kind.tweak(&mut board, at, &mut self.random);
        board
    }

    fn grade(&self, board: Board) -> Candidate {
        Candidate {
            shortfall: self.grader.shortfall(&board),
            looks_penalty: self.grader.looks_penalty(&board),
            board,
        }
    }
}
