//! What a player has done on one board, and been shown of it. Every mode and every window goes by this
//! record, so none needs a defence of its own against a restart.

use jiff::{ToSpan, civil::Date};
use serde::{Deserialize, Serialize};

/// After so long, a solution that was seen counts as forgotten.
pub const DAYS_TO_FORGET: i32 = 3;

/// The record of one board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BoardRecord {
    pub first_try: FirstTry,
    /// The last day on which the player saw some of its solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub helped_on: Option<Date>,
}

/// The first game on a board, for as long as it has had no help and at most one undo. Only a first try
/// earns the first-sight mark, and only a first try is rated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FirstTry {
    #[default]
    NotBegun,
    Begun,
    /// Keys slip, so one undo is free.
    UndoUsed,
    Over,
}

/// Something that a player has done on a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardEvent {
    /// The first move of a game.
    Began,
    Undid,
    /// A game was restarted or skipped.
    GaveUp,
    /// Some of the solution was shown.
    Helped,
    Finished {
        /// Whether it earned three stars.
        is_perfect: bool,
    },
}

impl BoardRecord {
    pub fn apply(&mut self, event: BoardEvent, today: Date) {
        self.first_try = match (self.first_try, event) {
            (FirstTry::NotBegun, BoardEvent::Began) => FirstTry::Begun,
            (FirstTry::NotBegun | FirstTry::Begun, BoardEvent::Undid) => FirstTry::UndoUsed,
            _ => FirstTry::Over,
        };
        if event == BoardEvent::Helped {
            self.helped_on = Some(today);
        }
    }

    pub fn is_first_try(self) -> bool {
        self.first_try != FirstTry::Over
    }

    /// The day from which three stars can be earned again, if help still stands in their way.
    pub fn helped_until(self, today: Date) -> Option<Date> {
        let forgotten = self.helped_on?.saturating_add(DAYS_TO_FORGET.days());
        (today < forgotten).then_some(forgotten)
    }
}
