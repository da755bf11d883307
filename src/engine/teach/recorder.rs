//! How a method's work becomes the steps of a demo.
//!
//! A demo runs its method with a [`Watcher`](crate::algorithms::Watcher) that charges a [`Recorder`] for
//! each event, and offers it a description. Only the step that is wanted is ever described.

use std::ops::RangeInclusive;

use super::Step;
use crate::grid::Pos;

/// Why a narrated method stopped: it had come to the step that was wanted.
pub type WantedStep = Box<Step>;

/// A narrated method's result, unless it stopped first.
pub type Narrated<T = ()> = Result<T, WantedStep>;

/// A named stretch of a demo.
#[derive(Clone, Copy)]
pub struct Phase {
    pub first_step: usize,
    pub name: &'static str,
}

/// An amount of work, in the one unit that every method is measured in. A method is charged 1 for
/// each cell that it works on, 1 for each neighbour that it looks at from there, and 1 for each other
/// comparison that it makes, such as in a heap. Tracing a route once the answer is known is free.
pub type Work = usize;

/// Counts a method's steps and its work, and stops it at one of the steps.
pub struct Recorder {
    /// It stops at the first of these steps that has a quiz, or else at the last.
    wanted: RangeInclusive<usize>,
    pub steps_passed: usize,
    pub work: Work,
    /// The work done by the end of each step, if that is being noted.
    pub work_by_step: Option<Vec<Work>>,
    pub phases: Vec<Phase>,
    /// Whether the steps go through the goals in turn, instead of showing the level's own.
    pub shows_every_goal: bool,
}

impl Recorder {
    pub fn stopping_at(wanted: usize) -> Self {
        Self::seeking_quiz(wanted..=wanted)
    }

    pub fn seeking_quiz(wanted: RangeInclusive<usize>) -> Self {
        Self {
            wanted,
            steps_passed: 0,
            work: 0,
            work_by_step: None,
            phases: Vec::new(),
            shows_every_goal: false,
        }
    }

    /// For a first run, which notes the work of every step.
    pub fn measuring(most_steps: usize) -> Self {
        Self {
            work_by_step: Some(Vec::new()),
            ..Self::stopping_at(most_steps)
        }
    }

    /// Names the steps from here on.
    pub fn phase(&mut self, name: &'static str) {
        self.phases.push(Phase {
            first_step: self.steps_passed,
            name,
        });
    }

    /// Adds to the work of the coming step.
    pub fn charge(&mut self, work: Work) {
        self.work += work;
    }

    /// Charges for working on a cell, and for a look at each of these neighbours.
    pub fn charge_cell(&mut self, neighbours: impl Iterator<Item = Pos>) {
        self.charge(1 + neighbours.count());
    }

    /// Marks a step. `describe` is called only for one that is wanted.
    #[inline]
    pub fn step(&mut self, describe: impl FnOnce() -> Step) -> Narrated {
        if self.wanted.contains(&self.steps_passed) {
            let step = describe();
            if step.quiz.is_some() || self.steps_passed == *self.wanted.end() {
                return Err(Box::new(step));
            }
        }
        if let Some(work_by_step) = &mut self.work_by_step {
            work_by_step.push(self.work);
        }
        self.steps_passed += 1;
        Ok(())
    }
}
