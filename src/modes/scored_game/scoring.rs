//! What a game counts for: what it adds to its board's record, and what it takes from there.

use jiff::civil::Date;

use super::ScoredGame;
use crate::{
    engine::{
        generate::Tier,
        play::{Review, Seats, Stars},
    },
    modes::Scoring,
    store::{BoardEvent, Event, FirstTry, Progress, Save},
};

/// Grading a larger board at the end of a game would be a wait.
const MOST_GRADED_CELLS: usize = 2500;

/// What to save of a game that has been counted, and the mode's line about it.
#[derive(Default)]
pub struct Counted {
    pub saves: Vec<Save>,
    pub note: Option<String>,
}

impl ScoredGame {
    /// What to save as soon as the player sees the board.
    pub fn opened(&mut self, today: Date) -> Vec<Save> {
        let mut saves = Vec::new();
        if let Some(event) = self.unrecorded.take() {
            saves.push(self.on_board(event, today));
            saves.extend(self.keep());
        }
        let idea = self.idea.as_ref().map(|shown| shown.idea);
        saves.extend(self.rules.stake(self.level(), None, idea));
        saves
    }

    /// Reads the board's record, which another mode or another window may have changed.
    pub fn read_record(&mut self, progress: &Progress, today: Date) {
        self.record = progress.on_board(&self.board);
        self.game.aided = self.record.helped_until(today).is_some();
        let practice = &progress.record(self.kind()).practice;
        self.is_at_stake = practice.is_at_stake(&self.board);
    }

    /// Adds to the board's record.
    pub fn on_board(&self, event: BoardEvent, today: Date) -> Save {
        Save::on_board(self.kind(), &self.board, event, today)
    }

    /// Whether a rating still hangs on this game.
    pub fn is_at_stake(&self) -> bool {
        self.is_at_stake
    }

    pub fn is_first_try(&self) -> bool {
        self.record.is_first_try()
    }

    pub fn has_free_undo(&self) -> bool {
        matches!(self.record.first_try, FirstTry::NotBegun | FirstTry::Begun)
    }

    /// Tells, just once, that the player has made a move.
    pub fn has_just_begun(&mut self) -> bool {
        let is_news = !self.has_begun && self.game.has_begun();
        self.has_begun |= is_news;
        is_news
    }

    /// Counts a finished game. Any further finish is a retry.
    pub fn finish(&mut self, review: &Review, progress: &Progress, today: Date) -> Counted {
        let is_perfect = self.stars() == Stars::THREE;
        let mut saves = vec![self.on_board(BoardEvent::Finished { is_perfect }, today)];
        saves.extend(self.forget());
        if self.game.seats == Seats::TwoPlayers {
            self.two_players.count_round(self.game.winner());
        }
        if !self.game.counts() || self.game.history.played() == 0 {
            return Counted { saves, note: None };
        }
        self.misses = self.misses.saturating_add((!self.game.is_optimal()).into());

        let report = self.report(today);
        let mut events = vec![Event::Finished {
            outcome: report.outcome,
            tier: self.tier(),
            temptation: review.temptation.map(|temptation| temptation.method.name),
        }];
        if let Some(is_right) = self.is_call_right()
            && !self.is_retry
        {
            events.push(Event::Called { is_right });
        }
        let scoring = if self.counts_in_mode() {
            self.mode.score(&report, progress)
        } else {
            Scoring::default()
        };
        for event in events.into_iter().chain(scoring.events) {
            saves.push(Save::Event(self.kind(), event));
        }
        self.is_retry = true;
        Counted {
            saves,
            note: scoring.note,
        }
    }

    /// Gives a rated game up for good.
    pub fn give_up(&mut self, today: Date) -> Vec<Save> {
        let mut saves = vec![self.on_board(BoardEvent::GaveUp, today)];
        saves.extend(self.forget());
        saves
    }

    fn tier(&self) -> Option<Tier> {
        if let Some(tier) = self.rules.tier
            && self.counts_in_mode()
        {
            return Some(tier);
        }
        let is_small = self.level().board.size().cells() <= MOST_GRADED_CELLS;
        if is_small { self.solved().tier() } else { None }
    }
}
