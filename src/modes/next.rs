//! What follows a game.

use std::sync::Arc;

use super::Mode;
use crate::{
    engine::{
        generate::BoardRequest,
        play::{Match, Seats},
        puzzle::{Kind, Level},
    },
    store::{Save, Unfinished, campaign::CourseLevel, tutorial::TutorialStep},
};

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

    /// Whether a saved game must be finished in place of this one.
    pub fn yields_to(&self, saved: &Unfinished) -> bool {
        let kind = match &self.board {
            DealtBoard::Ready(level) => level.kind,
            DealtBoard::ToGenerate(kind, _) => *kind,
        };
        let is_same_puzzle = saved.level.as_ref().is_some_and(|level| level.kind == kind);
        is_same_puzzle && self.mode.yields_to(&saved.game)
    }
}

/// Which twist to play.
#[derive(Clone, Copy)]
pub enum TwistDeal {
    Course(&'static CourseLevel),
    ToGenerate(Kind, u64),
}

/// A board to play, one to change, or a step of a tutorial.
pub enum Upcoming {
    Game(Deal),
    Twist(TwistDeal),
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
