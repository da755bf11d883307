//! A solved level. Hints, opponents, overlays and reviews all ask it, so they cannot disagree.

use std::{
    collections::{HashSet, VecDeque},
    sync::OnceLock,
};

use super::{Answer, Level, Lines, Oracle, Terms, Tier};
use crate::{
    format::words::list,
    grid::{Board, Dir, Pos},
};

/// A position, with all that matters of the way there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub at: Pos,
    /// The sum of the cells entered, the start included.
    pub total: i64,
    /// The lowest that the total has been, or 0.
    pub dip: i64,
}

impl State {
    pub fn start(board: &Board) -> Self {
        Self {
            at: Pos::START,
            total: 0,
            dip: 0,
        }
        .enter(board, Pos::START)
    }

    pub fn enter(self, board: &Board, at: Pos) -> Self {
        let total = self.total + board[at].value();
        Self {
            at,
            total,
            dip: self.dip.min(total),
        }
    }

    /// The state at the end of a route from the start.
    pub fn after(board: &Board, route: &[Pos]) -> Self {
        route[1..]
            .iter()
            .fold(Self::start(board), |state, &at| state.enter(board, at))
    }
}

/// A result for the hero: less is better. A goal that is reached is `Made(0)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Score {
    Made(i64),
    Failed,
}

impl Score {
    pub fn points(self) -> Option<i64> {
        if let Self::Made(points) = self {
            Some(points)
        } else {
            None
        }
    }
}

/// The hero plays for the least score, and the rival for the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Hero,
    Rival,
}

pub struct SolvedLevel {
    pub level: Level,
    pub oracle: Box<dyn Oracle>,
    solution: OnceLock<Lines>,
    unpledged: OnceLock<Box<Self>>,
}

impl SolvedLevel {
    pub fn new(level: Level) -> Self {
        let oracle = level.kind.oracle(level.board.clone(), level.terms);
        Self {
            level,
            oracle,
            solution: OnceLock::new(),
            unpledged: OnceLock::new(),
        }
    }

    pub fn board(&self) -> &Board {
        &self.level.board
    }

    pub fn terms(&self) -> Terms {
        self.oracle.terms()
    }

    pub fn start(&self) -> State {
        State::start(self.board())
    }

    pub fn forecast(&self, state: State) -> Score {
        self.oracle.forecast(state)
    }

    /// The score that counts as optimal, whatever was pledged.
    pub fn best(&self) -> Score {
        Score::Made(match self.oracle.answer() {
            Answer::Least(least) => least,
            Answer::Forces(_) => 0,
        })
    }

    /// The game whose best play is the best there is; a pledge may be too low to show that.
    pub fn unpledged(&self) -> &Self {
        match self.terms() {
            Terms::Pledge(_) => self
                .unpledged
                .get_or_init(|| Self::new(self.level.clone().on(Terms::Open)).into()),
            _ => self,
        }
    }

    pub fn is_hopeless(&self) -> bool {
        self.forecast(self.start()) == Score::Failed
    }

    pub fn tier(&self) -> Option<Tier> {
        Tier::ALL
            .into_iter()
            .rfind(|&tier| self.level.kind.shortfall(self.board(), self.terms(), tier) == 0.0)
    }

    pub fn player(&self, side: Side) -> &'static str {
        self.level.kind.profile().players[side as usize]
    }

    /// The state after a move, or why the move is illegal.
    pub fn step(&self, state: State, dir: Dir) -> Result<State, String> {
        if self.oracle.is_over(state) {
            return Err("the game is over".into());
        }
        self.moves(state)
            .find(|&(legal, _)| legal == dir)
            .map(|(_, after)| after)
            .ok_or_else(|| {
                if self.level.kind.profile().dirs.contains(&dir) {
                    format!("going {dir} would leave the board")
                } else {
                    format!(
                        "{} moves only {}",
                        self.player(self.oracle.mover(state)),
                        list(self.level.kind.profile().dirs, "or")
                    )
                }
            })
    }

    /// The legal moves, each with the state that it leads to.
    pub fn moves(&self, state: State) -> impl Iterator<Item = (Dir, State)> {
        let dirs = if self.oracle.is_over(state) {
            &[]
        } else {
            self.level.kind.profile().dirs
        };
        dirs.iter().filter_map(move |&dir| {
            Some((
                dir,
                state.enter(self.board(), self.board().size().step(state.at, dir)?),
            ))
        })
    }

    /// Every move that keeps the forecast, the one that a perfect player picks first.
    pub fn right_moves(&self, state: State) -> Vec<(Dir, State)> {
        let forecast = self.forecast(state);
        let mut right: Vec<_> = self
            .moves(state)
            .filter(|&(_, after)| self.forecast(after) == forecast)
            .collect();
        right.sort_by_key(|&(_, after)| self.oracle.tie_break(after));
        right
    }

    pub fn best_move(&self, state: State) -> Option<(Dir, State)> {
        self.right_moves(state).first().copied()
    }

    /// The states of perfect play by both sides, starting with `state`.
    pub fn best_run(&self, state: State) -> impl Iterator<Item = State> {
        std::iter::successors(Some(state), |&state| {
            self.best_move(state).map(|(_, after)| after)
        })
    }

    /// The hero's best move on every cell that a rival can steer them to; without one, a route.
    pub fn solution(&self) -> &Lines {
        if self.terms().pledge().is_some() {
            return self.unpledged().solution();
        }
        self.solution.get_or_init(|| {
            let mut lines = Lines::default();
            let has_strategy = !(self.level.kind.has_rival() && self.is_hopeless());
            let (mut queue, mut seen) = (
                VecDeque::from_iter(has_strategy.then(|| self.start())),
                HashSet::new(),
            );
            while let Some(state) = queue.pop_front() {
                let moves: Vec<_> = match self.oracle.mover(state) {
                    Side::Hero => self.best_move(state).into_iter().collect(),
                    Side::Rival => self.moves(state).collect(),
                };
                for (_, after) in moves {
                    lines.join(state.at, after.at);
                    queue.extend(seen.insert(after.at).then_some(after));
                }
            }
            lines
        })
    }
}
