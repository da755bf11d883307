use std::fmt;

use crate::engine::puzzle::{Answer, Goal};

/// A set of goals: those that Alice can force from a cell. It is one bit for each, so that an OR or
/// an AND answers all three questions at once, without one touching another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Forces(u8);

impl Forces {
    pub const NONE: Self = Self(0b000);
    pub const ALL: Self = Self(0b111);

    pub fn only(goal: Goal) -> Self {
        Self(1 << goal as u8)
    }

    pub fn has(self, goal: Goal) -> bool {
        self.and(Self::only(goal)) != Self::NONE
    }

    /// The goals that are in either set.
    pub fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The goals that are in both sets.
    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn answer(self) -> Answer {
        Answer::Forces(Goal::ALL.map(|goal| self.has(goal)))
    }
}

/// The initials of the goals, such as `WL`.
impl fmt::Display for Forces {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (goal, initial) in Goal::ALL.into_iter().zip(["W", "D", "L"]) {
            if self.has(goal) {
                f.write_str(initial)?;
            }
        }
        Ok(())
    }
}
