use std::fmt;

use serde::{Serialize, Serializer, ser::SerializeMap};

use super::Goal;
use crate::format::words::yes_no;

/// What the contest asks about a board. It displays as the contest wants it printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The least score.
    Least(i64),
    /// Whether each of [`Goal::ALL`] can be forced.
    Forces([bool; 3]),
}

impl Answer {
    /// The answer as a cell of a table shows it: a number, or initials such as `WL`, or `-` for none.
    pub fn abbreviated(self) -> String {
        match self {
            Self::Least(number) => number.to_string(),
            Self::Forces([false, false, false]) => "-".into(),
            Self::Forces(forces) => {
                let initials = forces.into_iter().zip(['W', 'D', 'L']);
                initials
                    .filter_map(|(is_forced, initial)| is_forced.then_some(initial))
                    .collect()
            }
        }
    }

    /// The answer in words that need no key.
    pub fn spelled_out(self) -> String {
        match self {
            Self::Least(number) => number.to_string(),
            Self::Forces(forces) => {
                let verdict = |goal| format!("{goal} {}", yes_no(forces[goal as usize]));
                Goal::ALL.map(verdict).join(", ")
            }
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
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Least(number) => number.serialize(serializer),
            Self::Forces(forces) => {
                let mut map = serializer.serialize_map(Some(forces.len()))?;
                for (goal, is_forced) in Goal::ALL.iter().zip(forces) {
                    map.serialize_entry(goal, is_forced)?;
                }
                map.end()
            }
        }
    }
}
