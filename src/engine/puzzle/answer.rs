use std::fmt;

use serde::{Serialize, Serializer, ser::SerializeMap};

use super::{Goal, Terms};
use crate::format::words::{list, yes_no};

/// What the contest asks about a board. It displays as the contest wants it printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The best score: the least, unless more is better in the puzzle.
    Number(i64),
    /// Whether each of [`Goal::ALL`] can be forced.
    Forces([bool; 3]),
}

impl Answer {
    /// What follows "Alice can force", such as "a win and also a loss". A number stays a number.
    pub fn endings(self) -> String {
        let Self::Forces(forces) = self else {
            return self.to_string();
        };
        let nouns = nouns_where(forces, true);
        match nouns[..] {
            [] => "no ending at all".into(),
            [only] => format!("only {only}"),
            _ => list(&nouns, "and also"),
        }
    }

    /// Terms on which a game shows that two answers differ: a goal that they disagree on, if any.
    pub fn disputed_terms(self, other: Self) -> Terms {
        let (Self::Forces(one), Self::Forces(other)) = (self, other) else {
            return Terms::Open;
        };
        let mut goals = Goal::ALL.into_iter();
        let goal = goals.find(|&goal| one[goal as usize] != other[goal as usize]);
        goal.map_or(Terms::Open, Goal::terms)
    }

    /// The answer as a cell of a table shows it: a number, or initials such as `WL`, or `-` for none.
    pub fn abbreviated(self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Forces([false, false, false]) => "-".into(),
            Self::Forces(forces) => {
                let initials = forces.into_iter().zip(['W', 'D', 'L']);
                initials
                    .filter_map(|(is_forced, initial)| is_forced.then_some(initial))
                    .collect()
            }
        }
    }

    /// The answer as a person would say it, of the hero with this name.
    pub fn in_words(self, hero: &str) -> String {
        let forces = match self {
            Self::Number(number) => return format!("Answer: {number}"),
            Self::Forces(forces) => forces,
        };
        let forced = list(&nouns_where(forces, true), "and");
        let others = list(&nouns_where(forces, false), "or");
        if forced.is_empty() {
            format!("{hero} cannot force {others}.")
        } else if others.is_empty() {
            format!("{hero} can force {forced}.")
        } else {
            format!("{hero} can force {forced}, but not {others}.")
        }
    }
}

/// The endings that can be forced, or those that cannot, such as "a win".
fn nouns_where(forces: [bool; 3], is_forced: bool) -> Vec<&'static str> {
    let goals = Goal::ALL.into_iter();
    let chosen = goals.filter(|&goal| forces[goal as usize] == is_forced);
    chosen.map(Goal::noun).collect()
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Forces(forces) => f.write_str(&forces.map(yes_no).join(" ")),
        }
    }
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Number(number) => number.serialize(serializer),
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

#[cfg(test)]
mod tests {
    use super::Answer;

    #[test]
    fn what_can_be_forced_is_said_in_a_sentence() {
        let said = |forces| Answer::Forces(forces).in_words("Alice");
        assert_eq!(
            said([true, false, true]),
            "Alice can force a win and a loss, but not a draw."
        );
        assert_eq!(
            said([false, true, false]),
            "Alice can force a draw, but not a win or a loss."
        );
        assert_eq!(said([true; 3]), "Alice can force a win, a draw and a loss.");
        assert_eq!(
            said([false; 3]),
            "Alice cannot force a win, a draw or a loss."
        );
    }
}
