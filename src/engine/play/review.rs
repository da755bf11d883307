//! The exact verdict on every move of a game.

use crate::{
    engine::{
        puzzle::{Goal, Side, SolvedLevel, State},
        teach::{Method, Soundness},
    },
    grid::Dir,
};

/// On a larger board, running the tempting methods would hold up the result.
const MOST_COMPARED_CELLS: usize = 250_000;
/// A route that ends in a fall may agree with a method by chance, unless it has made this many choices.
const LEAST_TELLING_CHOICES: usize = 3;

/// What went wrong in a game.
#[derive(Clone)]
pub struct Review {
    pub mistakes: Vec<Mistake>,
    pub temptation: Option<Temptation>,
}

/// A move that worsened the forecast for the side that made it.
#[derive(Clone, Debug)]
pub struct Mistake {
    /// Counts from 1, over both sides' moves.
    pub number: usize,
    pub before: State,
    pub after: State,
    pub played: Dir,
    /// The move just before it, by either side.
    previous: Option<Dir>,
    /// The points that it lost for its side. It is `None` where the move turned success into failure.
    pub cost: Option<i64>,
    /// At least one.
    pub better: Vec<Dir>,
}

/// What a mistake did to the side that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Harm {
    /// The best score that was left got worse by this much.
    Points(i64),
    /// It ended the game in failure.
    Fell,
    /// The game went on, but had to end in failure.
    NoWayThrough,
    /// The hero could no longer force the goal. A slip of the rival's may still have given it back.
    GaveUp(Goal),
    /// The rival let the hero force the goal.
    Allowed(Goal),
}

/// A tempting method that would have played the same losing route.
#[derive(Clone, Copy)]
pub struct Temptation {
    pub method: &'static Method,
    /// Why its idea fails.
    pub flaw: &'static str,
}

impl Review {
    /// Reviews the moves that the `judged` sides made in a run from the start.
    pub fn of(solved: &SolvedLevel, run: &[State], judged: impl Fn(Side) -> bool) -> Self {
        let mut mistakes = Vec::new();
        for number in 1..run.len() {
            if judged(solved.mover(run[number - 1])) {
                mistakes.extend(Mistake::find(solved, run, number));
            }
        }
        let is_small = solved.board().size().cells() <= MOST_COMPARED_CELLS;
        let temptation = if is_small && !mistakes.is_empty() {
            Temptation::find(solved, run)
        } else {
            None
        };
        Self {
            mistakes,
            temptation,
        }
    }
}

impl Mistake {
    /// `None` if the move kept the forecast.
    fn find(solved: &SolvedLevel, run: &[State], number: usize) -> Option<Self> {
        let before = run[number - 1];
        let after = run[number];
        let old = solved.forecast(before);
        let new = solved.forecast(after);
        if old == new {
            return None;
        }
        let cost = match (old.cost(), new.cost()) {
            (Some(old), Some(new)) => Some((new - old).abs()),
            _ => None,
        };
        let earlier = run[..number - 1].last();
        Some(Self {
            number,
            previous: earlier.and_then(|earlier| Dir::between(earlier.at, before.at)),
            before,
            after,
            played: Dir::between(before.at, after.at)?,
            cost,
            better: solved
                .right_moves(before)
                .iter()
                .map(|step| step.dir)
                .collect(),
        })
    }

    pub fn harm(&self, solved: &SolvedLevel) -> Harm {
        if let Some(cost) = self.cost {
            return Harm::Points(cost);
        }
        match (solved.terms().goal(), solved.mover(self.before)) {
            (Some(goal), Side::Hero) => Harm::GaveUp(goal),
            (Some(goal), Side::Rival) => Harm::Allowed(goal),
            (None, _) if solved.is_over(self.after) => Harm::Fell,
            (None, _) => Harm::NoWayThrough,
        }
    }

    /// What the move did, as a sentence without its full stop.
    pub fn heading(&self, solved: &SolvedLevel) -> String {
        format!("Move {} {}", self.number, self.effect(solved))
    }

    /// The same without its subject, such as "added 2 to your score".
    pub fn effect(&self, solved: &SolvedLevel) -> String {
        let hero = solved.player(Side::Hero);
        match self.harm(solved) {
            Harm::Points(cost) if solved.mover(self.before) == Side::Rival => {
                format!("let {hero} do better by {cost}")
            }
            Harm::Points(cost) if solved.kind().profile().is_more_better => {
                format!("took {cost} off your score")
            }
            Harm::Points(cost) => format!("added {cost} to your score"),
            Harm::Fell => format!("made {hero} fall"),
            Harm::NoWayThrough => "left no way through".into(),
            Harm::GaveUp(goal) => format!("gave up the chance to force {}", goal.noun()),
            Harm::Allowed(goal) => format!("let {hero} force {}", goal.noun()),
        }
    }

    /// Why the move was worse than the better one.
    pub fn explain(&self, solved: &SolvedLevel) -> String {
        let kind = solved.kind();
        let blame = kind.blame(solved, self.before, self.played, self.better[0]);
        let habit = self
            .previous
            .and_then(|previous| kind.habit(self.before, previous, self.played));
        match habit {
            Some(habit) => format!("{habit} {blame}"),
            None => blame,
        }
    }
}

impl Temptation {
    fn find(solved: &SolvedLevel, run: &[State]) -> Option<Self> {
        let is_whole = run.last()?.at == solved.board().last();
        let offers_choice = |&&state: &&State| solved.moves(state).count() > 1;
        if !is_whole && run.iter().filter(offers_choice).count() < LEAST_TELLING_CHOICES {
            return None;
        }
        let route: Vec<_> = run.iter().map(|state| state.at).collect();
        for method in solved.kind().profile().methods {
            let Soundness::Tempting {
                flaw, would_play, ..
            } = method.soundness
            else {
                continue;
            };
            if would_play(solved.board(), &route) && method.is_defeated_by(solved) {
                return Some(Self { method, flaw });
            }
        }
        None
    }
}
