//! A game with all that goes with it: where it came from, its view, its time.

use std::{sync::Arc, time::Duration};

use super::start;
use crate::{
    engine::{BoardRequest, Game, Kind, Level, SolvedLevel, Terms},
    format::printable,
    store::{Origin, Snapshot, Unfinished, campaign},
    tui::{
        context::{Context, Place, Save},
        widgets::Viewport,
    },
};

#[derive(Clone)]
pub struct ScoredGame {
    pub game: Game,
    pub origin: Origin,
    pub view: Viewport,
    pub time: Duration,
    pub called: Option<String>,
    /// Whether the level has been finished once already.
    pub(super) retried: bool,
    pub(super) first_terms: Terms,
    /// The boards of the source, and which of them this is.
    pub(super) cases: (Arc<[Level]>, usize),
}

impl ScoredGame {
    pub fn new(level: Level, origin: Origin) -> Self {
        Self::of(Game::new(SolvedLevel::new(level).into()), origin)
    }

    fn of(game: Game, origin: Origin) -> Self {
        let (view, first_terms) = (Viewport::new(&game.solved.level), game.solved.terms());
        Self {
            game,
            origin,
            view,
            time: Duration::ZERO,
            called: None,
            retried: false,
            first_terms,
            cases: (Arc::default(), 0),
        }
    }

    pub fn resumed(solved: &Unfinished) -> Result<Self, String> {
        let Snapshot {
            origin,
            retried,
            called,
            ms,
            ..
        } = Snapshot::clone(&solved.snapshot);
        let called = called.as_deref().map(printable);
        Ok(Self {
            time: Duration::from_millis(ms),
            called,
            retried,
            ..Self::of(solved.resume()?, origin)
        })
    }

    /// For a player who has seen the solution.
    pub fn aided(mut self) -> Self {
        self.game.aided = true;
        self
    }

    pub fn among(self, cases: Arc<[Level]>, case: usize) -> Self {
        Self {
            cases: (cases, case),
            ..self
        }
    }

    /// Plays the same board from the start, on other terms.
    pub fn restart_on(mut self, terms: Terms, cx: &mut Context) {
        start(Place::Instead, "Solving", cx, move |_| {
            let solved = SolvedLevel::new(self.solved().level.clone().on(terms));
            self.game = Game {
                seats: self.game.seats,
                aided: self.game.aided,
                ..Game::new(solved.into())
            };
            Ok(self)
        });
    }

    pub fn solved(&self) -> &Arc<SolvedLevel> {
        &self.game.solved
    }

    pub fn kind(&self) -> Kind {
        self.solved().level.kind
    }

    pub fn stage(&self) -> Option<&'static campaign::CourseLevel> {
        if let Origin::Campaign(id) = &self.origin {
            campaign::find(id)
        } else {
            None
        }
    }

    pub fn label(&self) -> String {
        let (title, (cases, case)) = (&self.solved().level.title, &self.cases);
        let what = match &self.origin {
            Origin::Campaign(_) => format!(
                "{} {title}",
                self.stage().map_or("", |stage| stage.number())
            ),
            Origin::Generated(BoardRequest {
                tier: None,
                size: Some(size),
                seed,
                ..
            }) => format!("{size} · seed {seed}"),
            Origin::Generated(BoardRequest { tier, seed, .. }) => {
                format!(
                    "{} {} · seed {seed}",
                    tier.unwrap_or_default(),
                    self.solved().board().size()
                )
            }
            Origin::Daily(date) => format!("Daily {date}"),
            Origin::Practice { returned: true, .. } => "Practice · a board that you missed".into(),
            Origin::Practice { tier, .. } => format!("Practice · {tier}"),
            Origin::Other(name) if title.is_empty() => {
                printable(name.rsplit(['/', '\\']).next().unwrap_or(name))
            }
            Origin::Other(_) => title.clone(),
        };
        let place = if cases.len() > 1 {
            format!(" · {} of {}", case + 1, cases.len())
        } else {
            String::new()
        };
        format!("{} · {what}{place}", self.kind().profile().title)
    }

    /// Saves the game as unfinished, once there is something to resume.
    pub fn keep(&self, cx: &mut Context) {
        let Game {
            solved,
            history,
            seats,
            aided,
        } = &self.game;
        if history.letters().is_empty() || self.game.is_over() {
            return;
        }
        let snapshot = Snapshot {
            label: self.label(),
            title: solved.level.title.clone(),
            lesson: solved.level.lesson.clone(),
            origin: self.counted_origin(),
            moves: history.letters().into(),
            played: history.played(),
            seats: *seats,
            aided: *aided,
            retried: self.retried,
            called: self.called.clone(),
            ms: self.time.as_millis() as u64,
        };
        cx.save(Save::Game(
            solved.level.clone(),
            self.counted_origin(),
            Some(snapshot.into()),
        ));
    }
}
