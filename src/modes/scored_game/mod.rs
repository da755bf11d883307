//! A game in a mode. `saving` is what is kept of an unfinished one, and `scoring` what it counts for.
//!
//! Each question about what a game is worth narrows the one before:
//!
//! - `Game::counts`: is the player the hero, against the computer? Then it is in the statistics.
//! - `counts_in_mode`: is it on the terms that it was dealt on? Then its mode scores it.
//! - `is_at_stake`: is it the first try at a rated board? Then whatever ends that try rates it.

mod saving;
mod scoring;

use std::{sync::Arc, time::Duration};

use jiff::civil::Date;

use super::{Deal, DealtBoard, Mode, ModeRules, Next, Player, Report, Standing, Upcoming};
use crate::{
    engine::{
        generate::{ProgressMeter, ShownIdea},
        play::{Game, Match, Seats, Stars},
        puzzle::{Kind, Level, SolvedLevel, Terms},
    },
    format::words::capitalised,
    grid::{Dir, Pos},
    store::{BoardEvent, BoardId, BoardRecord, Grade, Origin, Outcome, Progress},
};

/// A game, with all else that its score depends on.
#[derive(Clone)]
pub struct ScoredGame {
    pub game: Game,
    pub board: BoardId,
    pub mode: Arc<dyn Mode>,
    pub rules: ModeRules,
    pub time: Duration,
    /// The answer that the player called before the first move, as `solve` prints it.
    pub call: Option<String>,
    pub two_players: Match,
    /// How often it has been finished short of par.
    pub misses: u32,
    idea: Option<ShownIdea>,
    /// Whether the level has been finished once already.
    is_retry: bool,
    /// Whether a move has been made, even if it has been undone since.
    has_begun: bool,
    /// The board's record, as it was last read.
    record: BoardRecord,
    /// What a save from before the records has to add to it.
    unrecorded: Option<BoardEvent>,
    /// Whether a rating hung on the board when the record was read.
    is_at_stake: bool,
    /// On other terms than these, the game does not count in its mode.
    required_terms: Terms,
    /// Whether it is among the unfinished games.
    is_saved: bool,
}

/// Where and how a route fails.
pub struct Fall {
    pub at: Pos,
    pub sentence: String,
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
        scored.two_players = deal.two_players;
        Ok(scored)
    }

    fn new(level: Level, mode: Arc<dyn Mode>) -> Self {
        let solved = solve(level);
        let rules = mode.rules();
        Self {
            required_terms: rules.required_terms.unwrap_or(solved.terms()),
            rules,
            board: BoardId::of(&solved.level),
            game: Game::new(solved.clone()),
            mode,
            time: Duration::ZERO,
            call: None,
            two_players: Match::default(),
            misses: 0,
            idea: solved.level.idea(),
            is_retry: false,
            has_begun: false,
            record: BoardRecord::default(),
            unrecorded: None,
            is_at_stake: false,
            is_saved: false,
        }
    }

    /// The same board from the start, on other terms. It is solved again, which may take long.
    pub fn restarted_on(mut self, terms: Terms) -> Self {
        self.game.solved = solve(self.level().clone().on(terms));
        self.idea = self.level().idea();
        self.game.start_over();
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

    /// What to say of the board once the game is over: its own lesson, or else the idea that it turns on.
    pub fn lesson(&self) -> &str {
        match &self.idea {
            Some(idea) if self.level().lesson.is_empty() => &idea.line,
            _ => &self.level().lesson,
        }
    }

    /// What the heading and Continue call it.
    pub fn label(&self) -> String {
        let puzzle = self.kind().profile().title;
        format!("{puzzle} · {}", self.mode.title(self.level()))
    }

    pub fn awaits_call(&self) -> bool {
        self.rules.asks_for_call && self.call.is_none() && !self.has_begun
    }

    pub fn is_call_right(&self) -> Option<bool> {
        let call = self.call.as_ref()?;
        Some(*call == self.solved().answer().to_string())
    }

    /// What would have become of the player's route, had a wrong call been its pledge.
    pub fn fall_on_call(&self) -> Option<Fall> {
        let choice = self.kind().profile().terms?;
        let call = self
            .call
            .as_ref()
            .filter(|_| self.is_call_right() == Some(false))?;
        let terms = choice.parse(call).ok()?;
        let mut pledged = Game::new(solve(self.level().clone().on(terms)));
        for pair in self.game.history.run().windows(2) {
            if !pledged.is_over() {
                pledged.play(Dir::between(pair[0].at, pair[1].at)?).ok()?;
            }
        }
        let has_fallen = pledged.is_over() && pledged.summary().is_fall();
        has_fallen.then(|| Fall {
            at: pledged.now().at,
            sentence: format!("With a start of {call}, {}", pledged.ending()),
        })
    }

    /// Whether par is shown, and a miss keeps the solution back.
    pub fn plays_for_par(&self) -> bool {
        self.rules.plays_for_par && self.counts_in_mode() && self.game.counts()
    }

    /// Whether a finished game should be tried again before its solution is shown. A level's own goal or
    /// pledge can put par out of reach, and another try would then do no better.
    pub fn is_miss(&self) -> bool {
        let solved = self.solved();

        let is_as_dealt = solved.terms() == self.required_terms;
        self.plays_for_par()
            && !self.game.is_optimal()
            && !(self.game.is_best_possible() && is_as_dealt)
    }

    /// Whether stars are worth showing: on other terms, a level that keeps its stars gets none.
    pub fn earns_stars(&self) -> bool {
        self.game.counts() && (self.counts_in_mode() || !self.rules.plays_for_par)
    }

    /// The stars of a finished game. A wrong call leaves one at most.
    pub fn stars(&self) -> Stars {
        match self.is_call_right() {
            Some(false) => self.game.stars().min(Stars::ONE),
            _ => self.game.stars(),
        }
    }

    /// The same, with the first-sight mark.
    pub fn grade(&self) -> Grade {
        Grade::new(self.stars(), self.record)
    }

    pub fn dealt_terms(&self) -> Terms {
        self.required_terms
    }

    pub fn standing(&self, progress: &Progress) -> Standing {
        self.mode.standing(self.kind(), progress)
    }

    /// What the mode deals next. Two players stay in their seats, and keep their score.
    pub fn next(&self, player: Player) -> Next {
        let mut next = self.mode.next(&self.report(player.today), player);
        if let Some(Upcoming::Game(deal)) = &mut next.upcoming
            && self.game.seats == Seats::TwoPlayers
        {
            deal.seats = Seats::TwoPlayers;
            deal.two_players = self.two_players.next_round();
        }
        next
    }

    pub fn report(&self, today: Date) -> Report<'_> {
        let outcome = Outcome {
            grade: self.grade(),
            is_optimal: self.game.is_optimal() && self.is_call_right() != Some(false),
            is_retry: self.is_retry,
            ms: self.time.as_millis() as u64,
        };
        Report {
            level: self.level(),
            game: Some(&self.game),
            outcome,
            today,
        }
    }

    /// With the goal or the pledge that its mode has set changed, the game is another one.
    fn counts_in_mode(&self) -> bool {
        self.required_terms == Terms::Open || self.required_terms == self.solved().terms()
    }

    fn origin(&self) -> Option<Origin> {
        let origin = self.rules.origin.clone()?;
        if self.counts_in_mode() {
            Some(origin)
        } else {
            Some(Origin::Other("on other terms".into()))
        }
    }
}
