//! What a game counts for: when it is finished, given up, or played with help.

use jiff::civil::Date;

use super::ScoredGame;
use crate::{
    engine::{
        generate::Tier,
        play::{Review, Seats},
    },
    modes::Scoring,
    store::{Event, Progress, Save},
};

/// Grading a larger board at the end of a game would be a wait.
const MOST_GRADED_CELLS: usize = 2500;
/// Keys slip, even in a rated game.
const FREE_UNDOS: u32 = 1;

/// What to save of a game that has been counted, and the mode's line about it.
#[derive(Default)]
pub struct Counted {
    pub saves: Vec<Save>,
    pub note: Option<String>,
}

impl ScoredGame {
    /// Whether a rating still hangs on this game.
    pub fn is_at_stake(&self) -> bool {
        let is_first_try = !self.is_retry && !self.is_forfeited;
        let has_perfect_rival = self.game.seats == Seats::PerfectRival;
        self.rules.is_rated && self.counts_in_mode() && is_first_try && has_perfect_rival
    }

    pub fn has_free_undo(&self) -> bool {
        self.undos < FREE_UNDOS
    }

    /// Undoes a move, and tells whether there was one.
    pub fn undo(&mut self) -> bool {
        let is_undone = self.game.undo();
        self.undos = self.undos.saturating_add(is_undone.into());
        is_undone
    }

    /// Notes that the player has seen some of the solution.
    pub fn help_saves(&self) -> Vec<Save> {
        self.as_saves(self.rules.help_event.clone())
    }

    /// Counts a finished game. Any further finish is a retry.
    pub fn finish(&mut self, review: &Review, progress: &Progress, today: Date) -> Counted {
        let mut saves = self.forget();
        if self.game.seats == Seats::TwoPlayers {
            self.two_players.count_round(self.game.winner());
        }
        if !self.game.counts() || self.game.history.played() == 0 {
            return Counted { saves, note: None };
        }
        self.game.aided |= self.standing(progress).had_help;
        self.misses = self.misses.saturating_add((!self.game.is_optimal()).into());

        let report = self.report(today);
        let mut events = vec![Event::Finished {
            outcome: report.outcome(),
            tier: self.tier(),
            temptation: review.temptation.map(|temptation| temptation.method.name),
        }];
        if let Some(is_right) = report.is_call_right
            && !self.is_retry
        {
            events.push(Event::Called { is_right });
        }
        let scoring = if self.counts_in_mode() {
            self.mode.score(&report, progress)
        } else {
            Scoring::default()
        };
        events.extend(scoring.events);
        saves.extend(self.as_saves(events));
        self.is_retry = true;
        Counted {
            saves,
            note: scoring.note,
        }
    }

    /// Counts an unfinished game as a miss now, in a mode that minds. It can still be played on.
    pub fn forfeit(&mut self, progress: &Progress, today: Date) -> Counted {
        if !self.rules.scores_forfeits || !self.game.counts() || !self.counts_in_mode() {
            return Counted::default();
        }
        let scoring = self.mode.score(&self.report(today), progress);
        self.is_forfeited |= !scoring.events.is_empty();
        Counted {
            saves: self.as_saves(scoring.events),
            note: scoring.note,
        }
    }

    /// Moving on from a game that one has begun forfeits it.
    pub fn skip(&mut self, progress: &Progress, today: Date) -> Counted {
        let mut counted = Counted::default();
        if !self.game.history.letters().is_empty() {
            counted = self.forfeit(progress, today);
        }
        if self.is_forfeited {
            counted.saves.extend(self.forget());
        }
        counted
    }

    fn as_saves(&self, events: impl IntoIterator<Item = Event>) -> Vec<Save> {
        let save = |event| Save::Event(self.kind(), event);
        events.into_iter().map(save).collect()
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
