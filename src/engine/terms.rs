//! What a game is played for, and what a board's answer is.

use std::fmt;

use serde::{Deserialize, Serialize, ser::SerializeMap};

use crate::format::words::yes_no;

pub type Strength = i64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    #[default]
    Win,
    Draw,
    Lose,
}

impl Goal {
    pub const ALL: [Self; 3] = [Self::Win, Self::Draw, Self::Lose];

    pub fn name(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Draw => "draw",
            Self::Lose => "lose",
        }
    }

    /// The goal of this name, in any case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|goal| goal.name().eq_ignore_ascii_case(name.trim()))
    }

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % 3]
    }

    /// "a win", "a draw" or "a loss".
    pub fn noun(self) -> &'static str {
        ["a win", "a draw", "a loss"][self as usize]
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Terms {
    /// The puzzle's default.
    #[default]
    Open,
    /// A starting strength fixed beforehand.
    Pledge(Strength),
    Goal(Goal),
}

impl Terms {
    /// More than any board within the limits can need, and far from overflow.
    pub const MAX_PLEDGE: Strength = 10_000_000_000_000_000;

    pub fn goal(self) -> Option<Goal> {
        if let Self::Goal(goal) = self {
            Some(goal)
        } else {
            None
        }
    }

    pub fn pledge(self) -> Option<Strength> {
        if let Self::Pledge(strength) = self {
            Some(strength)
        } else {
            None
        }
    }

    pub fn or(self, other: Self) -> Self {
        if self == Self::Open { other } else { self }
    }
}

/// What the contest asks about a board. It displays as the contest wants it printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Least(i64),
    /// Whether each of [`Goal::ALL`] can be forced.
    Forces([bool; 3]),
}

impl Answer {
    /// The answer in words that need no key.
    pub fn spelled_out(self) -> String {
        match self {
            Self::Least(number) => number.to_string(),
            Self::Forces(forces) => Goal::ALL
                .map(|goal| format!("{goal} {}", yes_no(forces[goal as usize])))
                .join(", "),
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Least(number) => number.fmt(f),
            Self::Forces(forces) => f.write_str(&forces.map(yes_no).join(" ")),
        }
    }
}

impl Serialize for Answer {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Least(number) => number.serialize(serializer),
            Self::Forces(forces) => {
                let mut map = serializer.serialize_map(Some(3))?;
                Goal::ALL
                    .iter()
                    .zip(forces)
                    .try_for_each(|(goal, forced)| map.serialize_entry(goal, forced))?;
                map.end()
            }
        }
    }
}
