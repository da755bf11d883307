//! What a player has noted in the cells while thinking.

use std::{collections::HashMap, fmt};

use serde::{Deserialize, Serialize};

use crate::grid::Pos;

/// The marks of one game. They are the player's own, and so are never help.
pub type PencilMarks = HashMap<Pos, PencilMark>;

/// A note in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PencilMark {
    Number(i64),
    Yes,
    No,
}

impl From<bool> for PencilMark {
    fn from(is_yes: bool) -> Self {
        if is_yes { Self::Yes } else { Self::No }
    }
}

impl fmt::Display for PencilMark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Yes => f.write_str("Y"),
            Self::No => f.write_str("N"),
        }
    }
}
