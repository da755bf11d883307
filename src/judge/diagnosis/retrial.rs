//! Lets the shrinker try a solver on smaller inputs.

use std::time::Duration;

use crate::{
    engine::generate::{Shrinker, Suspect},
    grid::Board,
    judge::{Failing, Fault, Halt, problem::Limits, running::Tester},
};

/// How long an input is shrunk for.
pub const PATIENCE: Duration = Duration::from_secs(25);

/// Whether to look for a smaller input than the one that failed.
#[derive(Clone, Copy, PartialEq)]
pub enum Shrinking {
    Shrink,
    Leave,
}

/// Runs a solver again on smaller inputs, and keeps the last on which it fails in the same way.
pub struct Retrial<'a, 'tester> {
    pub tester: &'a mut Tester<'tester>,
    pub limits: &'a Limits,
    pub smallest: Failing,
    /// For each try.
    pub time_limit: Duration,
    /// What is left of the time for all tries. A slow solver gets a larger counterexample rather
    /// than a long wait.
    pub patience: Duration,
}

impl Retrial<'_, '_> {
    pub fn shrink(&mut self) -> Result<(), Halt> {
        if let Fault::WrongAnswer { board, .. } = self.smallest.fault
            && self.smallest.only_board().is_none()
        {
            self.still_fails(&[self.smallest.boards[board].clone()])?;
        }
        self.shrinker().shrink()
    }

    pub fn shrinker(&mut self) -> Shrinker<'_, Self> {
        Shrinker::new(self.smallest.boards.clone(), self)
    }
}

impl Suspect for Retrial<'_, '_> {
    type Error = Halt;

    fn allowed(&self, board: Board) -> Option<Board> {
        Some(self.limits.with_corners(board)).filter(|board| self.limits.allows(board))
    }

    fn is_worth_trying(&self) -> bool {
        !self.patience.is_zero()
    }

    fn still_fails(&mut self, boards: &[Board]) -> Result<bool, Halt> {
        let trial = self.tester.test(boards, self.time_limit)?;
        self.patience = self.patience.saturating_sub(trial.wall_time);
        if trial.fails_like(&self.smallest.fault)
            && let Some(failing) = trial.failing(boards.to_vec())
        {
            self.smallest = failing;
            return Ok(true);
        }
        Ok(false)
    }
}
