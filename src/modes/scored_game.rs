//! A game in a mode: what is saved of it as it goes, and what it counts for in the end.

use std::{sync::Arc, time::Duration};

use jiff::civil::Date;

use super::{Deal, DealtBoard, Mode, Next, Player, Report, Scoring};
use crate::{
    engine::{Game, History, Kind, Level, ProgressMeter, Review, Seats, SolvedLevel, Terms, Tier},
    format::{printable, words::capitalised},
    store::{Event, Origin, Progress, Save, SavedGame},
};

/// Grading a larger board at the end of a game would be a wait.
const MOST_GRADED_CELLS: usize = 2500;

/// A game, with all else that its score depends on.
#[derive(Clone)]
pub struct ScoredGame {
    pub game: Game,
    pub mode: Arc<dyn Mode>,
    pub time: Duration,
    /// The answer that the player called before the first move, as `solve` prints it.
    pub call: Option<String>,
    /// Whether the level has been finished once already.
    is_retry: bool,
    /// On other terms than these, the game does not count in its mode.
    required_terms: Terms,
    /// Whether Continue knows of it.
    is_saved: bool,
    /// The origin that it was saved under, if other terms have changed that since.
    outdated_origin: Option<Origin>,
}

/// What to save of a game that has ended, and the mode's line about it.
#[derive(Default)]
pub struct Ending {
    pub saves: Vec<Save>,
    pub note: Option<String>,
}

/// Solves a level, and traces its solution now so that the overlay never waits for that.
fn solve(level: Level) -> Arc<SolvedLevel> {
    let solved = SolvedLevel::new(level);
    solved.solution();
    Arc::new(solved)
}

impl ScoredGame {
    /// Generates and solves the board, which may take long.
    pub fn start(deal: Deal, meter: &ProgressMeter) -> Result<Self, String> {
        let level = match deal.board {
            DealtBoard::Ready(level) => level,
            DealtBoard::ToGenerate(kind, request) => {
                request.generate(kind, meter).map_err(capitalised)?
            }
        };
        let mut scored = Self::new(level, deal.mode);
        scored.game.seats = deal.seats.fitted_to(scored.kind());
        scored.game.aided = deal.is_aided;
        Ok(scored)
    }

    fn new(level: Level, mode: Arc<dyn Mode>) -> Self {
        let solved = solve(level);
        Self {
            required_terms: mode.required_terms().unwrap_or(solved.terms()),
            game: Game::new(solved),
            mode,
            time: Duration::ZERO,
            call: None,
            is_retry: false,
            is_saved: false,
            outdated_origin: None,
        }
    }

    /// `None` if the saved moves do not fit the board.
    pub(super) fn resume(mut level: Level, mode: Arc<dyn Mode>, saved: &SavedGame) -> Option<Self> {
        level.title = printable(&saved.title);
        level.lesson = printable(&saved.lesson);
        let mut scored = Self::new(level, mode);
        scored.game.history = History::replay(scored.solved(), &saved.moves).ok()?;
        scored.game.history.seek(saved.played);
        scored.game.seats = saved.seats.fitted_to(scored.kind());
        scored.game.aided = saved.aided;
        scored.time = Duration::from_millis(saved.ms);
        scored.call = saved.called.as_deref().map(printable);
        scored.is_retry = saved.retried;
        scored.is_saved = true;
        Some(scored)
    }

    /// The same board from the start, on other terms. It is solved again, which may take long.
    pub fn restarted_on(mut self, terms: Terms) -> Self {
        let origin = self.origin();
        self.game.solved = solve(self.level().clone().on(terms));
        self.game.history = History::new(self.solved());
        if self.is_saved && self.origin() != origin {
            self.outdated_origin = origin;
        }
        self
    }

    pub fn solved(&self) -> &Arc<SolvedLevel> {
        &self.game.solved
    }

    pub fn level(&self) -> &Level {
        &self.game.solved.level
    }

    pub fn kind(&self) -> Kind {
        self.game.kind()
    }

    /// What the heading and Continue call it.
    pub fn label(&self) -> String {
        format!(
            "{} · {}",
            self.kind().profile().title,
            self.mode.title(self.level())
        )
    }

    pub fn awaits_call(&self) -> bool {
        self.mode.asks_for_call() && self.call.is_none()
    }

    pub fn is_call_right(&self) -> Option<bool> {
        let call = self.call.as_ref()?;
        Some(*call == self.solved().answer().to_string())
    }

    pub fn standing(&self, progress: &Progress, today: Date) -> Option<String> {
        self.mode.standing(&self.report(today), progress)
    }

    pub fn next(&self, player: Player) -> Next {
        self.mode.next(&self.report(player.today), player)
    }

    /// The game as it stands, for Continue, once there is something to resume.
    pub fn keep(&mut self) -> Vec<Save> {
        let mut saves = self.forget_outdated();
        saves.extend(self.saved_state());
        saves
    }

    fn forget_outdated(&mut self) -> Vec<Save> {
        match self.outdated_origin.take() {
            Some(origin) => vec![Save::ForgetGame {
                level: self.level().clone(),
                origin,
            }],
            None => Vec::new(),
        }
    }

    fn saved_state(&mut self) -> Option<Save> {
        let Game {
            history,
            seats,
            aided,
            ..
        } = &self.game;
        let is_untouched = history.letters().is_empty() && *seats == Seats::default();
        if self.game.is_over() || (is_untouched && !self.is_saved) {
            return None;
        }
        let level = self.level().clone();
        let game = SavedGame {
            label: self.label(),
            title: level.title.clone(),
            lesson: level.lesson.clone(),
            origin: self.origin()?,
            moves: history.letters().into(),
            played: history.played(),
            seats: *seats,
            aided: *aided,
            retried: self.is_retry,
            called: self.call.clone(),
            ms: self.time.as_millis() as u64,
            ..SavedGame::default()
        };
        self.is_saved = true;
        Some(Save::KeepGame {
            level,
            game: game.into(),
        })
    }

    /// Takes the game out of Continue.
    fn forget(&mut self) -> Vec<Save> {
        self.is_saved = false;
        let mut saves = self.forget_outdated();
        if let Some(origin) = self.origin() {
            saves.push(Save::ForgetGame {
                level: self.level().clone(),
                origin,
            });
        }
        saves
    }

    /// Counts a finished game. Any further finish is a retry.
    pub fn finish(&mut self, review: &Review, progress: &Progress, today: Date) -> Ending {
        let mut saves = self.forget();
        if !self.game.counts() || self.game.history.played() == 0 {
            return Ending { saves, note: None };
        }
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
        saves.extend(
            events
                .into_iter()
                .map(|event| Save::Event(self.kind(), event)),
        );
        self.is_retry = true;
        Ending {
            saves,
            note: scoring.note,
        }
    }

    /// Counts moving on from an unfinished game, in a mode that minds.
    pub fn skip(&mut self, progress: &Progress, today: Date) -> Vec<Save> {
        if !self.game.counts() || !self.counts_in_mode() {
            return Vec::new();
        }
        let events = self
            .mode
            .score_skipped(&self.report(today), progress)
            .events;
        let mut saves: Vec<_> = events
            .into_iter()
            .map(|event| Save::Event(self.kind(), event))
            .collect();
        if !saves.is_empty() {
            saves.extend(self.forget());
            self.is_retry = true;
        }
        saves
    }

    fn report(&self, today: Date) -> Report<'_> {
        Report {
            game: &self.game,
            time: self.time,
            today,
            is_retry: self.is_retry,
            is_call_right: self.is_call_right(),
        }
    }

    /// With the goal or the pledge that its mode has set changed, the game is another one.
    fn counts_in_mode(&self) -> bool {
        self.required_terms == Terms::Open || self.required_terms == self.solved().terms()
    }

    fn origin(&self) -> Option<Origin> {
        let origin = self.mode.origin()?;
        Some(if self.counts_in_mode() {
            origin
        } else {
            Origin::Other("on other terms".into())
        })
    }

    fn tier(&self) -> Option<Tier> {
        if let Some(tier) = self.mode.tier()
            && self.counts_in_mode()
        {
            return Some(tier);
        }
        let is_small = self.level().board.size().cells() <= MOST_GRADED_CELLS;
        if is_small { self.solved().tier() } else { None }
    }
}
