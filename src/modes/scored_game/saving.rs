//! What Continue keeps of a game, and how it is picked up again.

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
    store::{Save, SavedGame, SavedMark},
};

impl ScoredGame {
    /// `None` if the saved moves do not fit the board.
    pub fn resume(mut level: Level, mode: Arc<dyn Mode>, saved: &SavedGame) -> Option<Self> {
        level.title = printable(&saved.title);
        level.lesson = printable(&saved.lesson);
        let mut scored = Self::new(level, mode);
        scored.game.history = History::replay(scored.solved(), &saved.moves).ok()?;
        scored.game.history.seek(saved.played);
        scored.game.seats = saved.seats.fitted_to(scored.kind());
        scored.game.aided = saved.aided;
        for &SavedMark { row, col, mark } in &saved.pencil {
            scored.game.pencil.insert(Pos { row, col }, mark);
        }
        scored.time = Duration::from_millis(saved.ms);
        scored.call = saved.called.as_deref().map(printable);
        scored.two_players = saved.two_players;
        scored.misses = saved.misses;
        scored.undos = saved.undos;
        scored.is_retry = saved.retried;
        scored.is_forfeited = saved.forfeited;
        scored.is_saved = true;
        Some(scored)
    }

    /// The game as it stands, for Continue, once there is something to resume.
    pub fn keep(&mut self) -> Vec<Save> {
        let mut saves = self.forget_outdated();
        let is_worth_keeping = !self.game.is_over() && (self.is_saved || self.is_touched());
        if is_worth_keeping && let Some(game) = self.saved_game() {
            self.is_saved = true;
            saves.push(Save::KeepGame {
                level: self.level().clone(),
                game: game.into(),
            });
        }
        saves
    }

    /// Takes the game out of Continue.
    pub(super) fn forget(&mut self) -> Vec<Save> {
        self.is_saved = false;
        let mut saves = self.forget_outdated();
        if let Some(origin) = self.origin() {
            let level = self.level().clone();
            saves.push(Save::ForgetGame { level, origin });
        }
        saves
    }

    fn forget_outdated(&mut self) -> Vec<Save> {
        let level = self.level().clone();
        match self.outdated_origin.take() {
            Some(origin) => vec![Save::ForgetGame { level, origin }],
            None => Vec::new(),
        }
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
            label: self.label(),
            title: self.level().title.clone(),
            lesson: self.level().lesson.clone(),
            origin: self.origin()?,
            fingerprint: self.rules.fingerprint.clone(),
            moves: self.game.history.letters().into(),
            played: self.game.history.played(),
            seats: self.game.seats,
            aided: self.game.aided,
            retried: self.is_retry,
            called: self.call.clone(),
            ms: self.time.as_millis() as u64,
            misses: self.misses,
            undos: self.undos,
            forfeited: self.is_forfeited,
            pencil,
            two_players: self.two_players,
            ..SavedGame::default()
        })
    }
}
