//! What a game is played for. A puzzle declares the terms that it takes as a [`TermsChoice`], and
//! options, level files, codes and saves all spell them from that.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::format::words::list;

/// An amount of strength, wide enough for the sum along any route.
pub type Strength = i64;

/// What is fixed before the first move, besides the board. `option` is that of a [`TermsChoice`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Terms {
    /// The puzzle's default.
    #[default]
    Open,
    Number {
        option: &'static str,
        number: i64,
    },
    Word {
        option: &'static str,
        word: &'static str,
    },
}

impl Terms {
    /// The ending that these terms play for, if they name one.
    pub fn goal(self) -> Option<Goal> {
        Goal::ALL.into_iter().find(|goal| goal.terms() == self)
    }

    pub fn number(self) -> Option<i64> {
        match self {
            Self::Number { number, .. } => Some(number),
            _ => None,
        }
    }

    pub fn word(self) -> Option<&'static str> {
        match self {
            Self::Word { word, .. } => Some(word),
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
            Self::Number { option, .. } | Self::Word { option, .. } => Some(option),
        }
    }

    /// What that option is set to.
    pub fn value(self) -> Option<String> {
        match self {
            Self::Open => None,
            Self::Number { number, .. } => Some(number.to_string()),
            Self::Word { word, .. } => Some(word.into()),
        }
    }
}

/// What a puzzle lets a player choose before the first move. Two puzzles may share one.
#[derive(Clone, Copy)]
pub struct TermsChoice {
    /// Such as "pledge". Screens show it, and saves keep it for good.
    pub name: &'static str,
    /// The option of a command and the key of a level file, such as "strength".
    pub option: &'static str,
    /// What stands for its value in `--help`, such as "N".
    pub placeholder: &'static str,
    /// What `--help` says of that option.
    pub help: &'static str,
    /// What its key does, to follow the key's name: "pledges a strength".
    pub invitation: &'static str,
    pub input: TermsInput,
}

/// How a player chooses terms.
#[derive(Clone, Copy)]
pub enum TermsInput {
    /// By typing a whole number from 1 to `most`.
    Typed {
        prompt: &'static str,
        most: i64,
        /// What to say of anything else.
        refusal: &'static str,
    },
    /// By going round a list of at most 14 words. Share codes hold a place in it, so its order is
    /// for good.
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

    /// The words of the listed terms.
    pub fn words(self) -> Vec<&'static str> {
        let listed = self.listed().iter();
        listed.filter_map(|terms| terms.word()).collect()
    }

    /// The listed terms that come after these, going round.
    pub fn after(self, terms: Terms) -> Option<Terms> {
        let list = self.listed();
        let index = list.iter().position(|&listed| listed == terms).unwrap_or(0);
        list.iter().cycle().nth(index + 1).copied()
    }

    /// The terms of this number, which [`Self::check`] may still refuse.
    pub const fn with_number(self, number: i64) -> Terms {
        Terms::Number {
            option: self.option,
            number,
        }
    }

    /// The terms that a number or a word stands for, in any case.
    pub fn parse(self, text: &str) -> Result<Terms, String> {
        let text = text.trim();
        let terms = match self.input {
            TermsInput::Typed { .. } => text.parse().ok().map(|number| self.with_number(number)),
            TermsInput::Listed(list) => {
                let is_meant = |terms: &Terms| {
                    let word = terms.word();
                    word.is_some_and(|word| word.eq_ignore_ascii_case(text))
                };
                list.iter().copied().find(is_meant)
            }
        };
        self.check(terms.ok_or_else(|| self.refusal())?)
    }

    /// Gives the terms back if they are among those to choose from.
    pub fn check(self, terms: Terms) -> Result<Terms, String> {
        let is_allowed = match self.input {
            TermsInput::Typed { most, .. } => {
                let number = terms.number();
                number.is_some_and(|number| (1..=most).contains(&number))
            }
            TermsInput::Listed(list) => list.contains(&terms),
        };
        if is_allowed {
            Ok(terms)
        } else {
            Err(self.refusal())
        }
    }

    /// Says what can be chosen, to someone who chose something else.
    pub fn refusal(self) -> String {
        match self.input {
            TermsInput::Typed { refusal, .. } => refusal.into(),
            TermsInput::Listed(_) => {
                format!("the {} must be {}", self.option, list(&self.words(), "or"))
            }
        }
    }
}

/// One of the three endings of a game for two, as the hero sees it.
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
    /// The option that chooses a goal.
    pub const OPTION: &str = "goal";

    pub const fn name(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Draw => "draw",
            Self::Lose => "lose",
        }
    }

    /// The terms on which the hero plays for this ending.
    pub const fn terms(self) -> Terms {
        Terms::Word {
            option: Self::OPTION,
            word: self.name(),
        }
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
