//! What a mode must say, and what it is told.

use std::time::Duration;

use jiff::civil::Date;

use super::Next;
use crate::{
    engine::{
        generate::{Random, Tier},
        play::{Game, Stars},
        puzzle::{Kind, Level, Terms},
    },
    store::{Event, Fingerprint, Origin, Outcome, Progress, SavedGame},
};

/// A way to play, as it stands at one of its boards. It never changes: [`Mode::next`] deals the next
/// board with a new value, which carries whatever the mode must remember.
pub trait Mode: Send + Sync {
    /// How an unfinished game of this mode is saved. `None` if it cannot be resumed.
    fn origin(&self) -> Option<Origin>;

    /// The level of a file that this game's stars go to.
    fn fingerprint(&self) -> Option<&Fingerprint> {
        None
    }

    /// What the board is called, after its puzzle's name.
    fn title(&self, level: &Level) -> String;

    /// What follows this game, whether it was finished or skipped.
    fn next(&self, report: &Report, player: Player) -> Next;

    /// What a finished game counts for here. The statistics count it in any case.
    fn score(&self, _report: &Report, _progress: &Progress) -> Scoring {
        Scoring::default()
    }

    /// What it counts for if the player gives a game up, or breaks the rules of a rated one.
    fn score_forfeit(&self, _report: &Report, _progress: &Progress) -> Scoring {
        Scoring::default()
    }

    /// Whether entering the mode picks this saved game of the same puzzle up, instead of dealing.
    fn yields_to(&self, _saved: &SavedGame) -> bool {
        false
    }

    /// Whether help, a restart or a second undo forfeits the game.
    fn is_rated(&self) -> bool {
        false
    }

    /// Whether par is shown during the game, and a miss keeps the solution back.
    fn plays_for_par(&self) -> bool {
        false
    }

    /// How many more finishes count, where there is a limit.
    fn tries_left(&self, _kind: Kind, _progress: &Progress) -> Option<u32> {
        None
    }

    /// What to save when the player sees some of the solution, if that must outlast the game.
    fn help_event(&self) -> Option<Event> {
        None
    }

    /// Whether such an event has been saved for this board.
    fn had_help(&self, _kind: Kind, _progress: &Progress) -> bool {
        false
    }

    /// How the player stands, for the corner of the screen.
    fn standing(&self, _report: &Report, _progress: &Progress) -> Option<String> {
        None
    }

    /// What to tell the player during the game. Keys are written as `{undo}`.
    fn tip(&self) -> Option<&str> {
        None
    }

    /// Whether its boards are the levels of a course.
    fn is_course(&self) -> bool {
        false
    }

    /// Whether the board is a newcomer's first, on which no key is mentioned that it does not need.
    fn is_introduction(&self) -> bool {
        false
    }

    /// Whether the player must give the board's answer before the first move.
    fn asks_for_call(&self) -> bool {
        false
    }

    /// The board's tier, if that is known without grading it.
    fn tier(&self) -> Option<Tier> {
        None
    }

    /// The terms that a game must be on to count here, if they are not those that it began on.
    fn required_terms(&self) -> Option<Terms> {
        None
    }
}

/// What a mode may look at to deal a board.
pub struct Player<'a> {
    pub progress: &'a Progress,
    pub today: Date,
    pub random: &'a mut Random,
}

/// A game as its mode sees it.
pub struct Report<'a> {
    pub game: &'a Game,
    pub time: Duration,
    pub today: Date,
    /// Whether the level has been finished once already.
    pub is_retry: bool,
    /// Whether it has been counted as a miss before its end.
    pub is_forfeited: bool,
    /// `None` if no answer was called.
    pub is_call_right: Option<bool>,
}

impl Report<'_> {
    pub fn kind(&self) -> Kind {
        self.game.kind()
    }

    /// Whether the game was optimal, and any call right.
    pub fn is_success(&self) -> bool {
        self.game.is_optimal() && self.is_call_right != Some(false)
    }

    pub fn stars(&self) -> Stars {
        let most = if self.is_success() {
            Stars::THREE
        } else {
            Stars::ONE
        };
        self.game.stars().min(most)
    }

    pub fn outcome(&self) -> Outcome {
        Outcome {
            stars: self.stars(),
            is_optimal: self.is_success(),
            is_retry: self.is_retry,
            ms: self.time.as_millis() as u64,
        }
    }
}

/// What a game counts for in its mode.
#[derive(Default)]
pub struct Scoring {
    pub events: Vec<Event>,
    /// A line for the result, such as the new rating.
    pub note: Option<String>,
}

impl From<Event> for Scoring {
    fn from(event: Event) -> Self {
        Self {
            events: vec![event],
            note: None,
        }
    }
}
