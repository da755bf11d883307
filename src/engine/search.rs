//! Finds a board of a tier by hill climbing. It is bounded by tries, never by time, so a seed always
//! gives the same board.

use std::{
    fmt,
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
};

use serde::{Deserialize, Serialize};

use super::{Dice, Goal, Kind, Level, Stake, Terms};
use crate::{
    format::words::grouped,
    grid::{Board, Size},
};

/// Cells that one search may look at, over all its tries.
const EFFORT: usize = 20_000_000;
const MOST_TRIES: usize = 60_000;
/// Tries without progress before starting on a fresh sketch.
const PATIENCE: usize = 500;
/// Tries to spend on the looks of a board before any that meets its tier will do.
const POLISH: usize = 800;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tier {
    Easy,
    #[default]
    Medium,
    Hard,
    Expert,
}

impl Tier {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }
}

impl fmt::Display for Tier {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// How far some long work has come, and whether it is still wanted.
#[derive(Default)]
pub struct ProgressMeter {
    percent: AtomicUsize,
    cancelled: AtomicBool,
}

impl ProgressMeter {
    pub fn percent(&self) -> usize {
        self.percent.load(Relaxed)
    }

    pub fn report(&self, done: usize, total: usize) {
        self.percent.store(
            (done as f64 * 100.0 / total.max(1) as f64).min(100.0) as usize,
            Relaxed,
        );
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }
}

#[derive(Debug, thiserror::Error)]
pub enum SearchError {
    #[error("{tier} cannot be reached at {size}: {reason}. Its usual size is {usual}")]
    OutOfReach {
        tier: Tier,
        size: Size,
        usual: Size,
        reason: String,
    },
    #[error("the search was cancelled")]
    Cancelled,
}

/// What to generate. A size without a tier always gives a board: the nearest to medium that is found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BoardRequest {
    pub tier: Option<Tier>,
    pub size: Option<Size>,
    pub terms: Terms,
    pub seed: u64,
}

impl BoardRequest {
    /// The usual board of a tier, with a goal that the seed picks where the puzzle has goals.
    pub fn varied(kind: Kind, tier: Tier, seed: u64) -> Self {
        let goal = Dice::new(seed).pick(&[Goal::Win, Goal::Win, Goal::Draw, Goal::Lose]);
        let terms = if kind.profile().stake == Stake::Goal {
            Terms::Goal(goal)
        } else {
            Terms::Open
        };
        Self {
            tier: Some(tier),
            size: None,
            terms,
            seed,
        }
    }

    pub fn size(&self, kind: Kind) -> Size {
        self.size
            .unwrap_or(kind.profile().sizes[self.tier.unwrap_or_default() as usize])
    }

    pub fn generate(&self, kind: Kind, meter: &ProgressMeter) -> Result<Level, SearchError> {
        let (size, tier) = (self.size(kind), self.tier.unwrap_or_default());
        let terms = if kind.profile().stake == Stake::Goal {
            self.terms.or(Terms::Goal(Goal::Win))
        } else {
            self.terms
        };
        let insists = self.tier.is_some() || self.size.is_none();
        let refusal = |reason| SearchError::OutOfReach {
            tier,
            size,
            usual: kind.profile().sizes[tier as usize],
            reason,
        };
        let tries = (EFFORT / size.cells()).min(MOST_TRIES);
        let tries = match kind.obstacle(size, tier) {
            Some(reason) if insists => return Err(refusal(reason)),
            None if insists => tries.max(100),
            _ => tries / 8,
        };
        let mut climb = Climb {
            kind,
            terms,
            tier,
            dice: Dice::new(self.seed),
        };
        let best = climb.run(size, tries, meter)?;
        if insists && best.shortfall > 0.0 {
            return Err(refusal(format!(
                "none of {} boards tried was hard enough",
                grouped(tries as u64)
            )));
        }
        Ok(Level::new(kind, best.board).on(terms))
    }
}

struct Climb {
    kind: Kind,
    terms: Terms,
    tier: Tier,
    dice: Dice,
}

#[derive(Clone)]
struct Candidate {
    board: Board,
    shortfall: f64,
    looks_penalty: f64,
}

impl Climb {
    fn run(
        &mut self,
        size: Size,
        tries: usize,
        meter: &ProgressMeter,
    ) -> Result<Candidate, SearchError> {
        let first = self.kind.sketch(size, self.terms, &mut self.dice);
        if tries == 0 {
            return Ok(Candidate {
                board: first,
                shortfall: f64::INFINITY,
                looks_penalty: 0.0,
            });
        }
        let mut current = self.judge(first);
        let (mut best, mut stale) = (current.clone(), 0);
        for tried in 0..tries {
            let polishing = tried < POLISH.min(tries / 20);
            if best.shortfall == 0.0 && (best.looks_penalty == 0.0 || !polishing) {
                break;
            } else if meter.is_cancelled() {
                return Err(SearchError::Cancelled);
            }
            meter.report(tried, tries);
            let restart = stale > PATIENCE.min(tries / 10);
            let board = if restart {
                self.kind.sketch(size, self.terms, &mut self.dice)
            } else {
                self.tweaked(&current.board)
            };
            let candidate = self.judge(board);
            let fault = |candidate: &Candidate| {
                candidate.shortfall
                    + candidate.looks_penalty * if tried < tries / 2 { 1.0 } else { 0.0 }
            };
            stale = if restart || fault(&candidate) < fault(&current) {
                0
            } else {
                stale + 1
            };
            if (candidate.shortfall, candidate.looks_penalty) < (best.shortfall, best.looks_penalty)
            {
                best = candidate.clone();
            }
            if restart || fault(&candidate) <= fault(&current) {
                current = candidate;
            }
        }
        Ok(best)
    }

    fn tweaked(&mut self, board: &Board) -> Board {
        let (mut board, size) = (board.clone(), board.size());
        // On a large board, the opening is where a few cells can still change the tier.
        let near_start = size.cells() > 1000 && self.dice.percent(70);
        let at = self.dice.pos(if near_start {
            Size::of(size.rows.min(6), size.cols.min(6))
        } else {
            size
        });
        self.kind.tweak(&mut board, at, &mut self.dice);
        board
    }

    fn judge(&self, board: Board) -> Candidate {
        Candidate {
            shortfall: self.kind.shortfall(&board, self.terms, self.tier),
            looks_penalty: self.kind.looks_penalty(&board, self.terms),
            board,
        }
    }
}
