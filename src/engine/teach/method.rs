use super::{Narrated, Recorder, RouteCount, Step, Table};
use crate::{
    engine::puzzle::{Answer, Goal, Level, SolvedLevel, Terms},
    grid::{Board, Pos},
};

/// The most cells that an exponential method may have to visit: a few seconds' work.
const MOST_VISITS: f64 = 3e8;

/// What a method found on a board. A tempting method's finding can be wrong.
pub struct Finding {
    pub answer: Answer,
    /// Empty where the solution is a strategy.
    pub route: Vec<Pos>,
}

impl Finding {
    /// An answer that comes with a strategy, and not with one route.
    pub fn without_route(answer: Answer) -> Self {
        Self {
            answer,
            route: Vec::new(),
        }
    }
}

/// One way to solve a puzzle, with all that is taught about it. [`Method::new`] takes what is
/// required, and the other fields can be added with `..Method::new(name, solve)`.
pub struct Method {
    pub name: &'static str,
    /// Runs the algorithm with nobody watching.
    pub silent: fn(&Board) -> Finding,
    pub soundness: Soundness,
    /// `None` if it keeps no value for each cell.
    pub table: Option<Table>,
    pub pseudocode: &'static [&'static str],
    /// Three paragraphs: the idea, why it is right or wrong, and its cost. Only the first may be
    /// shown while people are still guessing whether it works.
    pub lesson: &'static str,
    /// Runs the same algorithm, and tells its steps. Without it, a demo only walks the route found.
    pub narrated: Option<fn(&SolvedLevel, &mut Recorder) -> Narrated<Finding>>,
}

/// Whether a method can be trusted.
#[derive(Clone, Copy)]
pub enum Soundness {
    Exact,
    /// Exact, but it walks every route.
    Exponential {
        routes: fn(&Board) -> RouteCount,
    },
    /// An idea that people often have, and that is wrong.
    Tempting {
        /// What the idea is and why it fails, as a sentence to a player who followed it.
        flaw: &'static str,
        /// Whether someone with this idea would take a route.
        would_play: fn(&Board, &[Pos]) -> bool,
        /// For a method that fills a table, in which the mistake is made before any move.
        wrong_cell: Option<fn(&Board) -> Option<WrongCell>>,
        /// The rows of a small board that defeats it.
        counterexample: &'static [&'static [i32]],
    },
    /// As wrong, but it only fills a table, so there is no route in which to show the mistake.
    TemptingTable {
        /// `None` on a board that it gets right.
        wrong_cell: fn(&Board) -> Option<WrongCell>,
        counterexample: &'static [&'static [i32]],
        /// A goal that it gets right on every board, and a clause that says why.
        always_right: Option<(Goal, &'static str)>,
    },
}

/// The cell of a method's table from which a wrong answer spreads.
pub struct WrongCell {
    pub cell: Pos,
    /// A sentence.
    pub why: String,
}

impl Method {
    /// An exact method of which nothing is taught.
    pub const fn new(name: &'static str, solve: fn(&Board) -> Finding) -> Self {
        Self {
            name,
            silent: solve,
            soundness: Soundness::Exact,
            table: None,
            pseudocode: &[],
            lesson: "",
            narrated: None,
        }
    }

    /// The first paragraph of its lesson, which does not tell whether it works.
    pub fn idea(&self) -> &'static str {
        self.lesson.lines().next().unwrap_or_default()
    }

    /// The second paragraph of its lesson: why it is right, or why it is wrong.
    pub fn reason(&self) -> &'static str {
        let mut paragraphs = self.lesson.lines().filter(|line| !line.is_empty());
        paragraphs.nth(1).unwrap_or_default()
    }

    /// Whether its demo counts its work, without which it cannot race.
    pub fn counts_work(&self) -> bool {
        self.narrated.is_some()
    }

    /// Runs the method, and tells the recorder its steps.
    pub fn narrate(&self, solved: &SolvedLevel, recorder: &mut Recorder) -> Narrated<Finding> {
        if let Some(narrated) = self.narrated {
            return narrated(solved, recorder);
        }
        let finding = self.run(solved.board());
        recorder.phase("route");
        recorder.step(|| Step::said(format!("Only the result of {} is shown.", self.name)))?;
        for (moves, &cell) in finding.route.iter().enumerate().skip(1) {
            recorder.step(|| {
                let step = Step::said(format!("Move {moves} of its route is to {cell}."));
                step.at(cell).tried(&finding.route[..=moves])
            })?;
        }
        Ok(finding)
    }

    pub fn is_tempting(&self) -> bool {
        matches!(
            self.soundness,
            Soundness::Tempting { .. } | Soundness::TemptingTable { .. }
        )
    }

    pub fn tempting_among(methods: &[&'static Self]) -> Vec<&'static Self> {
        let methods = methods.iter().copied();
        methods.filter(|method| method.is_tempting()).collect()
    }

    /// A small board that defeats the method, if it is a tempting one.
    pub fn counterexample(&self) -> Option<Board> {
        match self.soundness {
            Soundness::Tempting { counterexample, .. }
            | Soundness::TemptingTable { counterexample, .. } => {
                Some(Board::literal(counterexample))
            }
            _ => None,
        }
    }

    /// Why no board defeats a tempting method on these terms, if none does. It is a clause.
    pub fn why_always_right(&self, terms: Terms) -> Option<&'static str> {
        let Soundness::TemptingTable { always_right, .. } = self.soundness else {
            return None;
        };
        let (goal, why) = always_right?;
        (terms.goal() == Some(goal)).then_some(why)
    }

    /// Where the method's table goes wrong, if it has a table and its answer is wrong.
    pub fn wrong_cell(&self, board: &Board) -> Option<WrongCell> {
        match self.soundness {
            Soundness::Tempting { wrong_cell, .. } => wrong_cell?(board),
            Soundness::TemptingTable { wrong_cell, .. } => wrong_cell(board),
            _ => None,
        }
    }

    /// Runs the method however long it takes.
    pub fn run(&self, board: &Board) -> Finding {
        (self.silent)(board)
    }

    /// Runs the method, unless it could not finish.
    pub fn solve(&self, level: &Level) -> Result<Finding, String> {
        if let Soundness::Exponential { routes } = self.soundness {
            let count = routes(&level.board);
            if count.visits > MOST_VISITS {
                let name = self.name;
                let size = level.board.size();
                let default = level.kind.default_method().name;
                return Err(format!(
                    "{name} could not finish: this {size} board has {count} routes; use {default}"
                ));
            }
        }
        Ok(self.run(&level.board))
    }

    /// Whether it gets this level wrong.
    pub fn is_defeated_by(&self, solved: &SolvedLevel) -> bool {
        self.is_tempting() && self.run(solved.board()).answer != solved.answer()
    }
}
