use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::engine::{BoardRequest, Tier};

/// Where a level came from, in the form that is saved. It tells which mode a game is played in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    /// A level of a course, by its id.
    Campaign(String),
    Generated(BoardRequest),
    Daily(Date),
    Practice {
        tier: Tier,
        /// Whether the answer is asked for before the first move.
        #[serde(default)]
        calling: bool,
        /// Whether the board was missed once, and has come back.
        #[serde(default)]
        returned: bool,
    },
    /// A file, a code, a paste or the editor, by name.
    Other(String),
}

impl Default for Origin {
    fn default() -> Self {
        Self::Other(String::new())
    }
}
