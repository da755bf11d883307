//! What a mode must say, what it is told, and what it can deal.

use std::{sync::Arc, time::Duration};

use jiff::civil::Date;

use crate::{
    engine::{
        generate::{BoardRequest, Random, Tier},
        play::{Game, Match, Seats, Stars},
        puzzle::{Kind, Level, Terms},
    },
    store::{
        Event, Fingerprint, Origin, Outcome, Progress, Save, Unfinished, campaign::CourseLevel,
        tutorial::TutorialStep,
    },
};

/// A way to play, as it stands at one of its boards. It never changes: [`Mode::next`] deals the next
/// board with a new value, which carries whatever the mode must remember.
pub trait Mode: Send + Sync {
    /// What the board is called, after its puzzle's name.
    fn title(&self, level: &Level) -> String;

    /// What follows this game, whether it was finished or skipped.
    fn next(&self, report: &Report, player: Player) -> Next;

    /// It is asked once for each game, off the drawing thread.
    fn rules(&self) -> ModeRules {
        ModeRules::default()
    }

    /// What a game counts for here. The statistics count it in any case.
    fn score(&self, _report: &Report, _progress: &Progress) -> Scoring {
        Scoring::default()
    }

    fn standing(&self, _kind: Kind, _progress: &Progress) -> Standing {
        Standing::default()
    }
}

/// How a game is played in its mode. By default, nothing is at stake and nothing is saved.
#[derive(Clone, Default)]
pub struct ModeRules {
    /// How an unfinished game is saved. `None` if it cannot be resumed.
    pub origin: Option<Origin>,
    /// The level of a file that the game's stars go to.
    pub fingerprint: Option<Fingerprint>,
    /// Whether help, a restart or a second undo forfeits the game.
    pub is_rated: bool,
    /// Whether a game that is given up is scored too, as a miss.
    pub scores_forfeits: bool,
    /// Whether par is shown during the game, and a miss keeps the solution back.
    pub plays_for_par: bool,
    /// Whether the player must give the board's answer before the first move.
    pub asks_for_call: bool,
    /// Whether the result shows a picture of the next board.
    pub previews_next_board: bool,
    /// Whether the board is a newcomer's first, on which only the keys that it needs are mentioned.
    pub is_introduction: bool,
    /// What to tell the player during the game. Keys are written as `{undo}`.
    pub tip: Option<&'static str>,
    /// The board's tier, if that is known without grading it.
    pub tier: Option<Tier>,
    /// The terms that a game must be on to count, if they are not those that it began on.
    pub required_terms: Option<Terms>,
    /// What to save when the player sees some of the solution, if that must outlast the game.
    pub help_event: Option<Event>,
}

/// What the player's progress says of the board in play.
#[derive(Default)]
pub struct Standing {
    /// For the corner of the screen, such as the rating.
    pub label: String,
    /// How many more finishes count, where there is a limit.
    pub tries_left: Option<u32>,
    /// Whether the [`ModeRules::help_event`] has been saved for this board.
    pub had_help: bool,
}

impl Standing {
    pub fn labelled(label: impl ToString) -> Self {
        Self {
            label: label.to_string(),
            ..Self::default()
        }
    }
}

/// A mode's button on the menu.
pub struct MenuEntry {
    pub name: &'static str,
    pub about: &'static str,
    pub group: MenuGroup,
    /// It gets the puzzle whose card was highlighted last.
    pub open: fn(Kind) -> Upcoming,
}

/// A row of the menu, by what people come for.
#[derive(Clone, Copy, PartialEq)]
pub enum MenuGroup {
    Play,
    Learn,
}

/// Cards from which the player picks how a mode starts.
pub struct Choices {
    pub title: &'static str,
    /// Empty if there is only one set of cards.
    pub tabs: &'static [&'static str],
    /// The cards of the tab with this index.
    pub cards: fn(usize, &Progress, Date) -> Vec<Choice>,
    /// What the card for a puzzle deals on that tab.
    pub start: fn(usize, Option<Kind>, Player) -> Upcoming,
}

/// One card to pick.
pub struct Choice {
    /// `None` if it mixes the puzzles.
    pub puzzle: Option<Kind>,
    pub name: &'static str,
    /// Stands on the card's bottom edge.
    pub score: String,
    pub about: String,
    pub boards: Vec<Level>,
}

impl Choice {
    /// A card that is named after a puzzle, and shows a sample of it.
    pub fn of_puzzle(kind: Kind, about: impl Into<String>) -> Self {
        Self {
            puzzle: Some(kind),
            name: kind.profile().title,
            score: String::new(),
            about: about.into(),
            boards: vec![Level::preview(kind)],
        }
    }
}

/// What a mode may look at to deal a board.
pub struct Player<'a> {
    pub progress: &'a Progress,
    pub today: Date,
    pub random: &'a mut Random,
    /// The game that Continue would resume.
    pub unfinished: Option<&'a Unfinished>,
}

impl Player<'_> {
    /// The unfinished game, if it is of this puzzle.
    pub fn unfinished_game(&self, kind: Kind) -> Option<&Unfinished> {
        let is_of_kind = |level: &Level| level.kind == kind;
        self.unfinished
            .filter(|game| game.level.as_ref().is_some_and(is_of_kind))
    }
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

/// A board to play in a mode.
#[derive(Clone)]
pub struct Deal {
    pub board: DealtBoard,
    pub mode: Arc<dyn Mode>,
    pub seats: Seats,
    pub two_players: Match,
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
            two_players: Match::default(),
            is_aided: false,
        }
    }
}

/// Which twist to play.
#[derive(Clone, Copy)]
pub enum TwistDeal {
    Course(&'static CourseLevel),
    ToGenerate(Kind, u64),
}

/// What a mode wants shown. A mode of ordinary games needs only `Game`, `Resume` and `Choices`.
pub enum Upcoming {
    Game(Deal),
    /// A saved game that must be finished first.
    Resume(Unfinished),
    /// With the puzzle whose card is highlighted.
    Choices(&'static Choices, Kind),

    Levels(Kind),
    Calendar(Kind),
    NewBoard(Kind),
    Twist(TwistDeal),
    /// Of one puzzle, or of the first three in turn.
    Storm(Option<Kind>),
    Steps(Kind),
    Step(TutorialStep),
}

/// Some cards to read, and then a board.
#[derive(Default)]
pub struct Next {
    pub cards: Vec<Card>,
    /// `None` if the mode has come to its end.
    pub upcoming: Option<Upcoming>,
    pub saves: Vec<Save>,
}

/// A page of words between two boards.
pub struct Card {
    /// Whose picture it shows.
    pub puzzle: Kind,
    pub title: String,
    pub text: String,
    /// What the player has earned.
    pub score: String,
    /// Whether it marks a great moment, and so is framed in gold.
    pub is_festive: bool,
}

impl From<Upcoming> for Next {
    fn from(upcoming: Upcoming) -> Self {
        Self {
            upcoming: Some(upcoming),
            ..Self::default()
        }
    }
}

impl From<Deal> for Next {
    fn from(deal: Deal) -> Self {
        Upcoming::Game(deal).into()
    }
}
