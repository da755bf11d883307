//! What a game is played for. Options, level files and share codes all spell terms, so the words are
//! shared; what they mean, and whether a puzzle takes them, is for its rules to say.

use std::fmt;

use serde::{Deserialize, Serialize};

/// An amount of strength, wide enough for the sum along any route.
pub type Strength = i64;

/// The ending that the hero wants.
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
        let mut goals = Self::ALL.into_iter();
        goals.find(|goal| goal.name().eq_ignore_ascii_case(name.trim()))
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Win => "a win",
            Self::Draw => "a draw",
            Self::Lose => "a loss",
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// What is fixed before the first move, besides the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Terms {
    /// The puzzle's default.
    #[default]
    Open,
    /// A starting strength.
    Pledge(Strength),
    Goal(Goal),
}

impl Terms {
    pub fn goal(self) -> Option<Goal> {
        match self {
            Self::Goal(goal) => Some(goal),
            _ => None,
        }
    }

    pub fn pledge(self) -> Option<Strength> {
        match self {
            Self::Pledge(strength) => Some(strength),
            _ => None,
        }
    }

    /// These terms, or `other` if they are open.
    pub fn or(self, other: Self) -> Self {
        if self == Self::Open { other } else { self }
    }

    /// The option, and the key of a level file, that sets such terms.
    pub fn option_name(self) -> Option<&'static str> {
        match self {
            Self::Open => None,
            Self::Pledge(_) => Some("strength"),
            Self::Goal(_) => Some("goal"),
        }
    }

    /// What that option is set to.
    pub fn value(self) -> Option<String> {
        match self {
            Self::Open => None,
            Self::Pledge(strength) => Some(strength.to_string()),
            Self::Goal(goal) => Some(goal.to_string()),
        }
    }
}

/// Why a puzzle cannot be played on some terms.
pub enum TermsError {
    /// It has no terms of that sort.
    NotTaken,
    /// The sort is right, but not the value, for this reason.
    Invalid(&'static str),
}

/// What a puzzle lets a player choose, in a form that any screen can offer.
#[derive(Clone, Copy)]
pub struct TermsChoice {
    /// Such as "pledge".
    pub name: &'static str,
    /// What its key does, to follow the key's name: "pledges a strength".
    pub invitation: &'static str,
    pub input: TermsInput,
}

/// How a player chooses terms.
#[derive(Clone, Copy)]
pub enum TermsInput {
    /// By answering a prompt.
    Typed {
        prompt: &'static str,
        parse: fn(&str) -> Terms,
    },
    /// By going round a list.
    Listed(&'static [Terms]),
}

impl TermsChoice {
    /// The terms to go round, or none if they are typed.
    pub fn listed(self) -> &'static [Terms] {
        match self.input {
            TermsInput::Typed { .. } => &[],
            TermsInput::Listed(list) => list,
        }
    }

    /// The listed terms that come after these, going round.
    pub fn after(self, terms: Terms) -> Option<Terms> {
        let list = self.listed();
        let index = list.iter().position(|&listed| listed == terms).unwrap_or(0);
        list.iter().cycle().nth(index + 1).copied()
    }
}
