//! A game with all that goes with it: where it came from, what it counts for, and what comes next.

use std::{sync::Arc, time::Duration};

use super::{Resume, start};
use crate::{
    engine::{Game, Goal, Kind, Level, Order, Review, Seats, Session, Terms, Tier},
    format::printable,
    store::{Event, Origin, Outcome, Snapshot, Unfinished, campaign, code, practice::Attempt},
    tui::{
        context::{Context, Place, Save},
        screens::modes,
        widgets::Viewport,
    },
};

/// Grading a larger board at the end of a game would be a wait.
const MOST_GRADED_CELLS: usize = 2500;

#[derive(Clone)]
pub struct Sitting {
    pub session: Session,
    pub origin: Origin,
    pub view: Viewport,
    pub time: Duration,
    pub called: Option<String>,
    retried: bool,
    /// The goal that the origin set; under any other the game is a loose one.
    set_goal: Option<Goal>,
    /// The boards of the source, and which of them this is.
    cases: (Arc<[Level]>, usize),
}

impl Sitting {
    pub fn new(level: Level, origin: Origin) -> Self {
        Self::of(Session::new(Game::new(level).into()), origin)
    }

    fn of(session: Session, origin: Origin) -> Self {
        let (view, set_goal) = (Viewport::new(&session.game.level), session.game.terms().goal());
        Self {
            session,
            origin,
            view,
            time: Duration::ZERO,
            called: None,
            retried: false,
            set_goal,
            cases: (Arc::default(), 0),
        }
    }

    pub fn resumed(game: &Unfinished) -> Result<Self, String> {
        let Snapshot { origin, retried, called, ms, .. } = game.snapshot.clone();
        let called = called.as_deref().map(printable);
        Ok(Self { time: Duration::from_millis(ms), called, retried, ..Self::of(game.resume()?, origin) })
    }

    pub fn among(self, cases: Arc<[Level]>, case: usize) -> Self {
        Self { cases: (cases, case), ..self }
    }

    /// The same board from the start, on other terms.
    pub fn on(mut self, terms: Terms) -> Self {
        let game = Game::new(self.game().level.clone().on(terms));
        self.session = Session { seats: self.session.seats, aided: self.session.aided, ..Session::new(game.into()) };
        self
    }

    pub fn game(&self) -> &Arc<Game> {
        &self.session.game
    }

    pub fn kind(&self) -> Kind {
        self.game().level.kind
    }

    pub fn stage(&self) -> Option<&'static campaign::Stage> {
        if let Origin::Campaign(id) = &self.origin { campaign::find(id) } else { None }
    }

    pub fn label(&self) -> String {
        let (title, (cases, case)) = (&self.game().level.title, &self.cases);
        let what = match &self.origin {
            Origin::Campaign(_) => format!("{} {title}", self.stage().map_or("", |stage| stage.number())),
            Origin::Generated(Order { tier: None, size: Some(size), seed, .. }) => format!("{size} · seed {seed}"),
            Origin::Generated(Order { tier, seed, .. }) => {
                format!("{} {} · seed {seed}", tier.unwrap_or_default(), self.game().board().size())
            }
            Origin::Daily(date) => format!("Daily {date}"),
            Origin::Practice { returned: true, .. } => "Practice · a board that you missed".into(),
            Origin::Practice { tier, .. } => format!("Practice · {tier}"),
            Origin::Other(name) if title.is_empty() => printable(name.rsplit(['/', '\\']).next().unwrap_or(name)),
            Origin::Other(_) => title.clone(),
        };
        let place = if cases.len() > 1 { format!(" · {} of {}", case + 1, cases.len()) } else { String::new() };
        format!("{} · {what}{place}", self.kind().profile().title)
    }

    fn counted_origin(&self) -> Origin {
        if self.game().terms().goal() == self.set_goal {
            self.origin.clone()
        } else {
            Origin::Other("another goal".into())
        }
    }

    /// Saves the game as unfinished, once there is something to resume.
    pub fn keep(&self, cx: &mut Context) {
        let (Session { history, seats, aided, .. }, moves) = (&self.session, self.session.history.letters());
        if moves.is_empty() || self.session.is_over() {
            return;
        }
        let snapshot = Snapshot {
            origin: self.counted_origin(),
            moves,
            played: history.played(),
            seats: *seats,
            aided: *aided,
            retried: self.retried,
            called: self.called.clone(),
            ms: self.time.as_millis() as u64,
        };
        cx.save(Save::Game(self.game().level.clone(), Some((self.label(), snapshot.into()))));
        cx.resume = Some(Resume::Live(self.clone().into()));
    }

    pub fn is_call_right(&self) -> Option<bool> {
        self.called.as_ref().map(|call| *call == self.game().oracle.answer().to_string())
    }

    /// Counts a finished game, and gives the practice rating before and after if it was rated.
    pub fn record(&mut self, review: &Review, cx: &mut Context) -> Option<[i64; 2]> {
        let is_retry = std::mem::replace(&mut self.retried, true);
        let (session, kind, origin) = (&self.session, self.kind(), self.counted_origin());
        let rating = |cx: &Context| cx.progress.record(kind).practice.rating();
        let (before, mut rated) = (rating(cx), false);
        if session.counts() {
            if let (Origin::Practice { tier, returned, .. }, false) = (origin.clone(), is_retry) {
                let is_fair = !session.aided && session.seats == Seats::PerfectRival;
                let solved = is_fair && session.is_optimal() && self.is_call_right() != Some(false);
                rated = is_fair && !returned;
                cx.save(Save::Event(
                    kind,
                    Event::Practised(Attempt {
                        code: code::encode(&self.game().level),
                        tier,
                        date: cx.today,
                        solved,
                        rated,
                    }),
                ));
            }
            if let (Some(right), false) = (self.is_call_right(), is_retry) {
                cx.save(Save::Event(kind, Event::Called { right }));
            }
            let (stars, optimal, ms) = (session.stars(), session.is_optimal(), self.time.as_millis() as u64);
            let temptation = review.temptation.map(|(method, _)| method.name);
            cx.save(Save::Event(
                kind,
                Event::Finished(Outcome { tier: self.tier(&origin), origin, stars, optimal, is_retry, ms, temptation }),
            ));
        }
        cx.save(Save::Game(self.game().level.clone(), None));
        cx.resume.take_if(|resume| matches!(resume, Resume::Live(live) if live.game().level == self.game().level));
        rated.then(|| [before, rating(cx)])
    }

    fn tier(&self, origin: &Origin) -> Option<Tier> {
        match *origin {
            Origin::Generated(Order { tier: Some(tier), .. }) | Origin::Practice { tier, .. } => Some(tier),
            Origin::Generated(Order { size: None, .. }) => Some(Tier::default()),
            _ => (self.game().board().size().cells() <= MOST_GRADED_CELLS).then(|| self.game().tier()).flatten(),
        }
    }

    pub fn next(&self, cx: &mut Context) {
        let (kind, seats, (cases, case), origin) =
            (self.kind(), self.session.seats, self.cases.clone(), self.origin.clone());
        if let Some(level) = cases.get(case + 1).cloned() {
            return start(Place::Instead, "Solving", cx, move |_| Ok(Self::new(level, origin).among(cases, case + 1)));
        }
        let order = match (origin, self.stage().and_then(|stage| stage.next())) {
            (_, Some(stage)) => return super::stage(stage, Place::Instead, cx),
            (Origin::Daily(_), _) => return modes::daily_after(kind, cx),
            (Origin::Practice { calling, .. }, _) => {
                return modes::practise_after(Some(&self.game().level), kind, calling, Place::Instead, cx);
            }
            (Origin::Generated(order), _) => Order { seed: cx.dice.seed(), ..order },
            (Origin::Campaign(_), _) => {
                cx.say("That was the last level of the course. From here on, the boards are new.");
                Order::varied(kind, Tier::Expert, cx.dice.seed())
            }
            (Origin::Other(_), _) => Order { seed: cx.dice.seed(), ..Order::default() },
        };
        start(Place::Instead, "Generating", cx, move |meter| {
            let mut sitting =
                Self::new(order.fill(kind, meter).map_err(|error| error.to_string())?, Origin::Generated(order));
            sitting.session.seats = seats;
            Ok(sitting)
        });
    }
}
