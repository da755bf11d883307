use std::fmt;

use super::{ending, mover};
use crate::{
    engine::{Answer, Goal, Side},
    grid::{Board, Pos},
};

/// The goals that Alice can force from a cell. The three questions share nothing but this byte.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Forces(u8);

impl Forces {
    pub const NONE: Self = Self(0);

    /// What a cell forces, given what the cells `ahead` of it do.
    #[inline]
    pub fn of(board: &Board, cell: Pos, ahead: impl Iterator<Item = Self>) -> Self {
        let joined = ahead.reduce(|right, below| right.join(below, mover(cell)));
        ending(board, cell)
            .map(Self::only)
            .or(joined)
            .unwrap_or(Self::NONE)
    }

    fn only(goal: Goal) -> Self {
        Self(1 << goal as u8)
    }

    pub fn has(self, goal: Goal) -> bool {
        self.0 & Self::only(goal).0 != 0
    }

    /// Alice needs one good move, so hers is an OR; she must survive both of Bob's, so his is an AND.
    fn join(self, other: Self, mover: Side) -> Self {
        Self(if mover == Side::Hero {
            self.0 | other.0
        } else {
            self.0 & other.0
        })
    }

    pub fn answer(self) -> Answer {
        Answer::Forces(Goal::ALL.map(|goal| self.has(goal)))
    }
}

impl fmt::Display for Forces {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["-", "W", "D", "WD", "L", "WL", "DL", "WDL"][usize::from(self.0)])
    }
}
