//! What is kept of an unfinished game, and how it is picked up again.

use std::{sync::Arc, time::Duration};

use super::ScoredGame;
use crate::{
    engine::{
        play::{History, Seats},
        puzzle::Level,
    },
    format::printable,
    grid::Pos,
    modes::Mode,
    store::{BoardEvent, Save, SavedGame, SavedMark, Unfinished},
};

impl ScoredGame {
    /// `None` if the saved moves do not fit the board.
    pub fn resume(mut level: Level, mode: Arc<dyn Mode>, saved: &SavedGame) -> Option<Self> {
        level.title = printable(&saved.title);
        level.lesson = printable(&saved.lesson);
        let mut scored = Self::new(level, mode);
        scored.game.history = History::replay(scored.solved(), &saved.moves).ok()?;
        scored.game.history.restore_walks(&saved.walks);
        scored.game.history.seek(saved.played);
        scored.game.seats = saved.seats.fitted_to(scored.kind());

        for &SavedMark { row, col, mark } in &saved.pencil {
            scored.game.pencil.insert(Pos { row, col }, mark);
        }
        scored.time = Duration::from_millis(saved.ms);
        scored.call = saved.called.as_deref().map(printable);
        scored.two_players = saved.two_players;
        scored.misses = saved.misses;
        scored.has_begun = !saved.moves.is_empty();
        scored.is_retry = saved.retried;
        if saved.aided {
            scored.unrecorded = Some(BoardEvent::Helped);
        } else if saved.forfeited {
            scored.unrecorded = Some(BoardEvent::GaveUp);
        }
        scored.is_saved = true;
        Some(scored)
    }

    /// In place of a new game, the one that was left on its board, if that can count in this mode.
    pub fn or_left_among(self, unfinished: &[Unfinished]) -> Self {
        let left = unfinished
            .iter()
            .find(|left| left.is_on(&self.board) && left.game.twist.is_none());
        left.and_then(|left| self.take_up(left)).unwrap_or(self)
    }

    fn take_up(&self, left: &Unfinished) -> Option<Self> {
        let mut left = left.clone();
        left.read_level();
        let level = self.level().clone().on(left.level?.terms);
        let mut resumed = Self::resume(level, self.mode.clone(), &left.game)?;
        resumed.required_terms = self.required_terms;
        resumed.counts_in_mode().then_some(resumed)
    }

    /// The game as it stands, once there is something to resume.
    pub fn keep(&mut self) -> Option<Save> {
        let is_worth_keeping = !self.game.is_over() && (self.is_saved || self.is_touched());
        if !is_worth_keeping {
            return None;
        }
        let game = self.saved_game()?;
        self.is_saved = true;
        Some(Save::KeepGame {
            level: self.level().clone(),
            game: game.into(),
        })
    }

    /// Takes it out of the unfinished games.
    pub(super) fn forget(&mut self) -> Option<Save> {
        self.is_saved = false;
        let can_be_saved = self.rules.origin.is_some();
        can_be_saved.then(|| Save::ForgetGame(self.board.clone()))
    }

    fn is_touched(&self) -> bool {
        !self.game.history.letters().is_empty()
            || self.call.is_some()
            || !self.game.pencil.is_empty()
            || self.game.seats != Seats::default()
    }

    fn saved_game(&self) -> Option<SavedGame> {
        let mut pencil = Vec::new();
        for (&Pos { row, col }, &mark) in &self.game.pencil {
            pencil.push(SavedMark { row, col, mark });
        }
        pencil.sort_by_key(|mark| (mark.row, mark.col));
        Some(SavedGame {
            board: Some(self.board.clone()),
            label: self.label(),
            title: self.level().title.clone(),
            lesson: self.level().lesson.clone(),
            origin: self.origin()?,
            fingerprint: self.rules.fingerprint.clone(),
            moves: self.game.history.letters().into(),
            played: self.game.history.played(),
            walks: self.game.history.walks().into(),
            seats: self.game.seats,
            retried: self.is_retry,
            called: self.call.clone(),
            ms: self.time.as_millis() as u64,
            misses: self.misses,
            pencil,
            two_players: self.two_players,
            ..SavedGame::default()
        })
    }
}
