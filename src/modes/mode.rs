//! What a mode must say, what it is told, and what it can deal.

use std::sync::Arc;

use jiff::civil::Date;

use super::twist::NewTwist;
use crate::{
    engine::{
        generate::{BoardRequest, Idea, Random, Tier, Twist},
        play::{Game, Match, Seats},
        puzzle::{Kind, Level, Terms},
    },
    store::{
        BoardId, Event, Fingerprint, Origin, Outcome, Progress, Save, TwistTask, Unfinished, code,
        practice::RatedBoard, tutorial::TutorialStep,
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
    /// Whether the first try at the board is rated, as one of its `tier`.
    pub is_rated: bool,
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
    /// A twist that may come next. It is generated while this board is played.
    pub twist_ahead: Option<NewTwist>,
}

impl ModeRules {
    /// What puts the rating at stake on a board, if the mode is rated.
    pub(super) fn stake(
        &self,
        level: &Level,
        twist: Option<TwistTask>,
        idea: Option<&Idea>,
    ) -> Option<Save> {
        let tier = self.tier.filter(|_| self.is_rated)?;
        let rated = RatedBoard {
            board: BoardId::of(level),
            code: code::encode(level),
            tier,
            twist,
            idea: idea.map(|idea| idea.name.into()),
        };
        Some(Save::Event(level.kind, Event::Staked(rated)))
    }
}

/// What the player's progress says of the board in play.
#[derive(Default)]
pub struct Standing {
    /// For the corner of the screen, such as the rating.
    pub label: String,
    /// How many more finishes count, where there is a limit.
    pub tries_left: Option<u32>,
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
    Study,
    /// What a newcomer can do without.
    More,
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

impl Choices {
    /// On its first tab.
    pub fn at(&'static self, puzzle: Kind) -> Upcoming {
        Upcoming::Choices {
            choices: self,
            puzzle,
            tab: 0,
        }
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
    pub level: &'a Level,
    /// `None` for a twist, which has no moves.
    pub game: Option<&'a Game>,
    pub outcome: Outcome,
    pub today: Date,
}

impl Report<'_> {
    pub fn kind(&self) -> Kind {
        self.level.kind
    }

    /// Whether the game was optimal, and any call right.
    pub fn is_success(&self) -> bool {
        self.outcome.is_optimal
    }
}

/// What a game counts for in its mode.
#[derive(Default)]
pub struct Scoring {
    pub events: Vec<Event>,
    /// A line for the result.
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
    /// Whether to pass over a game that was left unfinished on the board.
    pub starts_afresh: bool,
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
            starts_afresh: false,
        }
    }
}

/// A twist to solve in a mode.
#[derive(Clone)]
pub struct TwistDeal {
    pub twist: DealtTwist,
    pub mode: Arc<dyn Mode>,
}

/// As with a board, a mode only asks for a new one.
#[derive(Clone)]
pub enum DealtTwist {
    Ready(Twist),
    ToGenerate(NewTwist),
}

/// What a mode wants shown. A mode of ordinary games needs only `Game` and `Choices`.
pub enum Upcoming {
    Game(Deal),
    /// A saved game, in the mode that it was played in.
    Resume(Unfinished),
    Choices {
        choices: &'static Choices,
        /// Whose card is highlighted.
        puzzle: Kind,
        tab: usize,
    },

    Levels(Kind),
    Calendar(Kind),
    NewBoard(Kind),
    Twist(TwistDeal),
    /// Of one puzzle, or of the first three in turn.
    Storm(Option<Kind>),
    Steps(Kind),
    Step(TutorialStep),
}

impl Upcoming {
    /// The same board from its first cell, whatever game was left on it.
    pub fn afresh(mut self) -> Self {
        if let Self::Game(deal) = &mut self {
            deal.starts_afresh = true;
        }
        self
    }
}

/// Some cards to read, and then a board.
#[derive(Default)]
pub struct Next {
    pub cards: Vec<Card>,
    /// `None` if the mode has come to its end.
    pub upcoming: Option<Upcoming>,
    /// What a button calls it, where "a new board" or its title would not do.
    pub name: Option<String>,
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
