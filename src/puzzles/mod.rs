//! The registry, through which commands and screens find the puzzles.

pub mod arrows;
pub mod coins;
#[cfg(test)]
pub mod conformance;
pub mod duel;
pub mod harry;
pub mod hills;
pub mod maze;

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use crate::{
    engine::puzzle::{Kind, Terms, TermsChoice},
    format::words,
};

/// Every puzzle, in the order of lists and tabs. A new puzzle adds its line here.
pub const ALL: [Kind; 6] = [
    Kind(&maze::Maze),
    Kind(&harry::Harry),
    Kind(&duel::Duel),
    Kind(&arrows::Arrows),
    Kind(&hills::Hills),
    Kind(&coins::Coins),
];

/// The puzzles that an unnamed board can be, and that the daily, the mixed storm and the menu's cards
/// hold. Users rely on all of those staying the same, so this list never grows.
pub const FIRST_THREE: [Kind; 3] = [Kind(&maze::Maze), Kind(&harry::Harry), Kind(&duel::Duel)];

const UNKNOWN_TERMS: &str = "no puzzle takes these terms";

/// The other puzzles, in the menu's order from this one on and going round.
pub fn after(kind: Kind) -> impl Iterator<Item = Kind> {
    let from_this_one = ALL
        .into_iter()
        .cycle()
        .skip_while(move |&other| other != kind);
    from_this_one.take(ALL.len()).skip(1)
}

/// The puzzle that follows this one, with one rule changed.
pub fn sequel_of(kind: Kind) -> Option<Kind> {
    let follows_it = |other: &Kind| other.profile().sequel_of == Some(kind.name());
    ALL.into_iter().find(follows_it)
}

/// The puzzle that this one is the sequel of.
pub fn elder_of(kind: Kind) -> Option<Kind> {
    named(kind.profile().sequel_of?).ok()
}

/// The place of a puzzle in [`ALL`].
pub fn index_of(kind: Kind) -> usize {
    ALL.iter().position(|&other| other == kind).unwrap_or(0)
}

/// The puzzle of this name, in any case.
pub fn named(name: &str) -> Result<Kind, String> {
    let is_named = |kind: &Kind| kind.name().eq_ignore_ascii_case(name.trim());
    let kind = ALL.into_iter().find(is_named);
    kind.ok_or_else(|| format!("the puzzle must be {}", words::list(&ALL, "or")))
}

/// Every sort of terms that some puzzle takes, once each.
pub fn terms_choices() -> Vec<TermsChoice> {
    let mut choices: Vec<TermsChoice> = Vec::new();
    for choice in ALL.iter().filter_map(|kind| kind.profile().terms) {
        if choices.iter().all(|known| known.option != choice.option) {
            choices.push(choice);
        }
    }
    choices
}

/// Terms as a save holds them: `"open"`, `{"pledge": 4}` or `{"goal": "win"}`. Only the registry
/// knows those names, which is why this is here.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum SavedTerms {
    Number(BTreeMap<String, i64>),
    Word(BTreeMap<String, String>),
    Open(OpenTerms),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum OpenTerms {
    Open,
}

impl SavedTerms {
    fn of(terms: Terms) -> Option<Self> {
        let name_of = |option: &str| {
            let mut choices = terms_choices().into_iter();
            let choice = choices.find(|choice| choice.option == option)?;
            Some(choice.name.to_owned())
        };
        Some(match terms {
            Terms::Open => Self::Open(OpenTerms::Open),
            Terms::Number { option, number } => Self::Number([(name_of(option)?, number)].into()),
            Terms::Word { option, word } => Self::Word([(name_of(option)?, word.into())].into()),
        })
    }

    fn terms(&self) -> Option<Terms> {
        let as_choice = |choice: TermsChoice| match self {
            Self::Open(_) => Some(Terms::Open),
            Self::Number(numbers) => Some(choice.with_number(*numbers.get(choice.name)?)),
            Self::Word(words) => choice.parse(words.get(choice.name)?).ok(),
        };
        terms_choices().into_iter().find_map(as_choice)
    }
}

impl Serialize for Terms {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let saved = SavedTerms::of(*self).ok_or_else(|| ser::Error::custom(UNKNOWN_TERMS))?;
        saved.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Terms {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let terms = SavedTerms::deserialize(deserializer)?.terms();
        terms.ok_or_else(|| de::Error::custom(UNKNOWN_TERMS))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::puzzle::Goal;

    #[test]
    fn terms_are_saved_as_they_always_were() {
        for (terms, saved) in [
            (Terms::Open, r#""open""#),
            (harry::pledge(4), r#"{"pledge":4}"#),
            (Goal::Lose.terms(), r#"{"goal":"lose"}"#),
        ] {
            assert_eq!(serde_json::to_string(&terms).unwrap(), saved);
            assert_eq!(serde_json::from_str::<Terms>(saved).unwrap(), terms);
        }
        for unknown in [r#""shut""#, r#"{"lamp":4}"#, r#"{"goal":"tie"}"#, "{}"] {
            assert!(serde_json::from_str::<Terms>(unknown).is_err(), "{unknown}");
        }
    }
}
