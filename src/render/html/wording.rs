//! How each puzzle is put to someone who has only paper.

use std::{collections::HashMap, sync::LazyLock};

use serde::{Deserialize, Serialize};

use crate::{engine::puzzle::Kind, format::words::capitalised};

static WORDINGS: LazyLock<HashMap<String, Wording>> = LazyLock::new(|| {
    let text = include_str!("../../../assets/pages/puzzles.toml");
    toml::from_str(text).expect("a test renders every page")
});

/// A puzzle's words on a page.
#[derive(Clone, Deserialize, Serialize)]
pub struct Wording {
    /// Without what only the game has, such as scores.
    pub rules: String,
    /// What to do with each board of a worksheet.
    pub task: String,
    /// The words before the room for the answer.
    pub blank: String,
}

impl Wording {
    /// A puzzle that `puzzles.toml` leaves out gets the words of the game.
    pub fn of(kind: Kind) -> Self {
        if let Some(wording) = WORDINGS.get(kind.name()) {
            return wording.clone();
        }
        let profile = kind.profile();
        Self {
            rules: profile.rules.into(),
            task: format!("Find {}.", profile.question),
            blank: capitalised(profile.question),
        }
    }
}
