//! How the values of options are spelled. It is here so that no other layer needs clap.

use clap::{ValueEnum, builder::PossibleValue};

use crate::{
    engine::{generate::Tier, puzzle::Kind},
    format::Layout,
    puzzles,
};

impl ValueEnum for Kind {
    fn value_variants<'a>() -> &'a [Self] {
        &puzzles::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()).help(self.profile().pitch))
    }
}

impl ValueEnum for Tier {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}

impl ValueEnum for Layout {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Auto, Self::Contest, Self::Sizes, Self::Rows]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (name, help) = match self {
            Self::Auto => (
                "auto",
                "Sizes where they fit the cells, and cells otherwise",
            ),
            Self::Contest => (
                "contest",
                "A count of boards, then the sizes and rows of each",
            ),
            Self::Sizes => ("sizes", "The sizes, then the rows"),
            Self::Rows => ("rows", "Nothing but cells"),
        };
        Some(PossibleValue::new(name).help(help))
    }
}
