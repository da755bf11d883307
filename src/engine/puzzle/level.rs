//! A level, and the same level solved. Hints, opponents, overlays and reviews all ask the solved
//! level, so they cannot disagree.

use std::{
    collections::{HashSet, VecDeque},
    iter,
    sync::{Arc, OnceLock},
};

use super::{Answer, IllegalMove, Kind, Move, Oracle, Score, Side, State, Terms};
use crate::{
    engine::{generate::Tier, scene::Lines},
    grid::{Board, Dir},
};

/// How far a coach follows best play. A review explains every mistake of a game, so following each
/// to the end would take quadratic time.
const MOST_MOVES_FOLLOWED: usize = 100;

/// A board to play. Its cells are in the puzzle's alphabet, and the puzzle admits its terms.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub kind: Kind,
    pub board: Arc<Board>,
    pub terms: Terms,
    /// Empty if there is none, as is the lesson.
    pub title: String,
    pub lesson: String,
}

impl Level {
    pub fn new(kind: Kind, board: Board) -> Self {
        Self {
            kind,
            board: Arc::new(board),
            terms: Terms::Open,
            title: String::new(),
            lesson: String::new(),
        }
    }

    /// The puzzle's small board for menus.
    pub fn preview(kind: Kind) -> Self {
        match kind.profile().preview {
            [] => Self::example(kind),
            rows => Self::new(kind, Board::literal(rows)),
        }
    }

    /// The puzzle's board on which the methods are worth watching.
    pub fn example(kind: Kind) -> Self {
        Self::new(kind, Board::literal(kind.profile().example))
    }

    /// Whether both have the same terms and share one board. It never compares cells, so it is quick.
    pub fn is_same_problem_as(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.board, &other.board) && self.terms == other.terms
    }

    /// The same level on other terms.
    pub fn on(self, terms: Terms) -> Self {
        Self { terms, ..self }
    }
}

/// A level that has been solved. It never changes, so any number of games can share it.
pub struct SolvedLevel {
    pub level: Level,
    pub oracle: Box<dyn Oracle>,
    answer: OnceLock<Answer>,
    solution: OnceLock<Lines>,
    on_solution_terms: OnceLock<Box<Self>>,
}

impl SolvedLevel {
    pub fn new(level: Level) -> Self {
        Self {
            oracle: level.kind.oracle(level.board.clone(), level.terms),
            level,
            answer: OnceLock::new(),
            solution: OnceLock::new(),
            on_solution_terms: OnceLock::new(),
        }
    }

    pub fn kind(&self) -> Kind {
        self.level.kind
    }

    pub fn board(&self) -> &Board {
        &self.level.board
    }

    /// The terms in force, with any default filled in.
    pub fn terms(&self) -> Terms {
        self.level.terms.or(self.oracle.default_terms())
    }

    pub fn answer(&self) -> Answer {
        let by_method = || self.kind().answer(self.board());
        *self
            .answer
            .get_or_init(|| self.oracle.answer().unwrap_or_else(by_method))
    }

    /// The score that counts as optimal.
    pub fn par(&self) -> Score {
        let at_the_start = || self.forecast(self.start());
        self.oracle.par().unwrap_or_else(at_the_start)
    }

    /// The final result under best play from a state.
    pub fn forecast(&self, state: State) -> Score {
        self.oracle.forecast(state)
    }

    pub fn start(&self) -> State {
        self.kind().start(self.board())
    }

    pub fn mover(&self, state: State) -> Side {
        self.kind().mover(state)
    }

    pub fn is_over(&self, state: State) -> bool {
        let score = self.kind().final_score(self.board(), self.terms(), state);
        score.is_some()
    }

    /// Whether the hero plays for one ending, and not for points.
    pub fn has_goal(&self) -> bool {
        self.terms().goal().is_some()
    }

    /// Whether even best play fails.
    pub fn is_hopeless(&self) -> bool {
        self.forecast(self.start()) == Score::Failed
    }

    /// The hardest tier that the board meets.
    pub fn tier(&self) -> Option<Tier> {
        let is_met = |&tier: &Tier| self.kind().shortfall(self.board(), self.terms(), tier) == 0.0;
        Tier::ALL.into_iter().rfind(is_met)
    }

    /// The name of a side.
    pub fn player(&self, side: Side) -> &'static str {
        let profile = self.kind().profile();
        match side {
            Side::Hero => profile.hero,
            Side::Rival => profile.rival.unwrap_or_default(),
        }
    }

    /// The state after a move.
    pub fn step(&self, state: State, dir: Dir) -> Result<State, IllegalMove> {
        if self.is_over(state) {
            return Err(IllegalMove::GameOver);
        }
        self.kind().step(self.board(), state, dir)
    }

    /// The legal moves.
    pub fn moves(&self, state: State) -> impl Iterator<Item = Move> {
        self.kind().profile().dirs.iter().filter_map(move |&dir| {
            let after = self.step(state, dir).ok()?;
            Some(Move { dir, after })
        })
    }

    /// Every move that keeps the forecast, the one that a perfect player picks first.
    pub fn right_moves(&self, state: State) -> Vec<Move> {
        let forecast = self.forecast(state);
        let keeps_forecast = |step: &Move| self.forecast(step.after) == forecast;
        let mut right: Vec<_> = self.moves(state).filter(keeps_forecast).collect();
        right.sort_by_key(|step| self.oracle.tie_break(state, step.after));
        right
    }

    /// `None` once the game is over.
    pub fn best_move(&self, state: State) -> Option<Move> {
        self.right_moves(state).first().copied()
    }

    /// The states of perfect play by both sides, starting with `state`.
    pub fn best_run(&self, state: State) -> impl Iterator<Item = State> {
        iter::successors(Some(state), |&state| Some(self.best_move(state)?.after))
    }

    /// The start of [`Self::best_run`], which is short enough to follow for every move of a review.
    pub fn look_ahead(&self, state: State) -> Vec<State> {
        self.best_run(state).take(MOST_MOVES_FOLLOWED + 1).collect()
    }

    /// The same board on the terms whose best play is shown as the solution.
    pub fn on_solution_terms(&self) -> &Self {
        let terms = self.oracle.solution_terms().unwrap_or(self.terms());
        if terms == self.terms() {
            return self;
        }
        self.on_solution_terms
            .get_or_init(|| Box::new(Self::new(self.level.clone().on(terms))))
    }

    /// The hero's best move in every state that a rival can steer them to, if the puzzle has
    /// strategies, and otherwise one route of best play. It is empty if the hero cannot succeed.
    pub fn solution(&self) -> &Lines {
        self.solution
            .get_or_init(|| self.on_solution_terms().trace_solution())
    }

    fn trace_solution(&self) -> Lines {
        let mut lines = Lines::default();
        if self.is_hopeless() {
            return lines;
        }
        let mut queue = VecDeque::from([self.start()]);
        let mut seen = HashSet::new();
        while let Some(state) = queue.pop_front() {
            let moves: Vec<_> = match self.mover(state) {
                Side::Rival if self.kind().has_strategies() => self.moves(state).collect(),
                _ => self.best_move(state).into_iter().collect(),
            };
            for Move { after, .. } in moves {
                lines.join(state.at, after.at);
                if seen.insert(after) {
                    queue.push_back(after);
                }
            }
        }
        lines
    }
}
