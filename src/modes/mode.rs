//! What a mode must say, and what it is told.

use std::{sync::Arc, time::Duration};

use jiff::civil::Date;

use crate::{
    engine::{BoardRequest, Dice, Game, Kind, Level, Seats, Terms, Tier},
    store::{Event, Origin, Outcome, Progress},
};

/// A way to play, as it stands at one of its boards. It never changes: [`Mode::next`] deals the next
/// board with a new value, which carries whatever the mode must remember.
pub trait Mode: Send + Sync {
    /// How an unfinished game of this mode is saved. `None` if it cannot be resumed.
    fn origin(&self) -> Option<Origin>;

    /// What the board is called, after its puzzle's name.
    fn title(&self, level: &Level) -> String;

    /// What follows this game, whether it was finished or skipped.
    fn next(&self, report: &Report, player: Player) -> Next;

    /// What a finished game counts for here. The statistics count it in any case.
    fn score(&self, _report: &Report, _progress: &Progress) -> Scoring {
        Scoring::default()
    }

    /// What it counts for if the player moves on from an unfinished game. With any event, it is over.
    fn score_skipped(&self, _report: &Report, _progress: &Progress) -> Scoring {
        Scoring::default()
    }

    /// How the player stands, for the corner of the screen.
    fn standing(&self, _report: &Report, _progress: &Progress) -> Option<String> {
        None
    }

    /// What to tell the player during the game. Keys are written as `{undo}`.
    fn tip(&self) -> Option<&str> {
        None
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
    pub dice: &'a mut Dice,
}

/// A board to play in a mode.
#[derive(Clone)]
pub struct Deal {
    pub board: DealtBoard,
    pub mode: Arc<dyn Mode>,
    pub seats: Seats,
    /// Whether the player has seen its solution already.
    pub is_aided: bool,
}

/// Generating takes time, so a mode only asks for it.
#[derive(Clone)]
pub enum DealtBoard {
    Ready(Level),
    ToGenerate(Kind, BoardRequest),
}

impl Deal {
    pub fn new(board: DealtBoard, mode: Arc<dyn Mode>) -> Self {
        Self {
            board,
            mode,
            seats: Seats::default(),
            is_aided: false,
        }
    }
}

/// What follows a game.
pub struct Next {
    /// `None` if the mode has come to its end.
    pub deal: Option<Deal>,
    pub message: Option<String>,
}

impl From<Deal> for Next {
    fn from(deal: Deal) -> Self {
        Self {
            deal: Some(deal),
            message: None,
        }
    }
}

/// A game as its mode sees it.
pub struct Report<'a> {
    pub game: &'a Game,
    pub time: Duration,
    pub today: Date,
    /// Whether the level has been finished once already.
    pub is_retry: bool,
    /// `None` if no answer was called.
    pub is_call_right: Option<bool>,
}

impl Report<'_> {
    pub fn kind(&self) -> Kind {
        self.game.kind()
    }

    pub fn outcome(&self) -> Outcome {
        Outcome {
            stars: self.game.stars(),
            is_optimal: self.game.is_optimal(),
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
