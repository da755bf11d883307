//! How each puzzle is put to someone who has only paper.

use serde::Serialize;

use crate::{engine::puzzle::Kind, format::words::capitalised};

/// A puzzle's words on a page.
#[derive(Serialize)]
pub struct Wording {
    /// Without what only the game has, such as scores.
    pub rules: String,
    /// What to do with each board of a worksheet.
    pub task: String,
    /// The words before the room for the answer.
    pub blank: String,
}

impl Wording {
    /// A puzzle with no words for paper gets those of the game.
    pub fn of(kind: Kind) -> Self {
        let profile = kind.profile();
        match profile.on_paper {
            Some(words) => Self {
                rules: words.rules.into(),
                task: words.task.into(),
                blank: words.blank.into(),
            },
            None => Self {
                rules: profile.rules.into(),
                task: format!("Find {}.", profile.question),
                blank: format!("{}:", capitalised(profile.question)),
            },
        }
    }
}
