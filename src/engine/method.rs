use super::{Answer, Goal, Level, RouteCount, Silent, SolvedLevel, Traced, trace::Camera};
use crate::grid::{Board, Pos};

/// The most cells that an exponential method may have to visit: a few seconds' work.
const MOST_VISITS: f64 = 3e8;

pub struct Finding {
    pub answer: Answer,
    /// Empty where the solution is a strategy.
    pub route: Vec<Pos>,
}

/// One way to solve a puzzle. `silent` and `filmed` are the same generic function; the goal only
/// picks what its steps show.
pub struct Method {
    pub name: &'static str,
    pub soundness: Soundness,
    pub pseudocode: &'static [&'static str],
    pub lesson: &'static str,
    pub silent: fn(&Board, Goal, &mut Silent) -> Traced<Silent, Finding>,
    pub filmed: fn(&Board, Goal, &mut Camera) -> Traced<Camera, Finding>,
}

#[derive(Clone, Copy)]
pub enum Soundness {
    Exact,
    /// Exact, but it walks every route.
    Exponential {
        routes: fn(&Board) -> RouteCount,
    },
    Tempting {
        /// What the idea is and why it fails, as a sentence to a player who followed it.
        flaw: &'static str,
        would_play: fn(&Board, &[Pos]) -> bool,
        counterexample: &'static [&'static [i32]],
    },
}

impl Method {
    pub fn is_tempting(&self) -> bool {
        matches!(self.soundness, Soundness::Tempting { .. })
    }

    /// A small board that defeats the method, if it is a tempting one.
    pub fn counterexample(&self) -> Option<Board> {
        if let Soundness::Tempting { counterexample, .. } = self.soundness {
            Some(Board::literal(counterexample))
        } else {
            None
        }
    }

    /// Runs the method however long it takes.
    pub fn run(&self, board: &Board) -> Finding {
        let Ok(finding) = (self.silent)(board, Goal::Win, &mut Silent);
        finding
    }

    /// Runs the method, unless it could not finish.
    pub fn solve(&self, level: &Level) -> Result<Finding, String> {
        if let Soundness::Exponential { routes } = self.soundness
            && let count = routes(&level.board)
            && count.visits > MOST_VISITS
        {
            let (size, default) = (level.board.size(), level.kind.default_method().name);
            return Err(format!(
                "{} could not finish: this {size} board has {count} routes; use {default}",
                self.name
            ));
        }
        Ok(self.run(&level.board))
    }

    pub fn is_defeated_by(&self, solved: &SolvedLevel) -> bool {
        self.is_tempting() && self.run(solved.board()).answer != solved.answer()
    }
}
