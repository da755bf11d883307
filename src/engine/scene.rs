//! What is at each cell, in meanings and not in colours. The terminal, `--show` and SVG all draw this.

use std::collections::HashMap;

use serde::Deserialize;

use super::{Level, Lines, Oracle, SolvedLevel};
use crate::grid::{Dir, Pos, Size};

/// Something that stands on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Piece {
    White,
    Black,
    Exit,
    Walker,
    Empty,
    /// An empty cell on which the rival moves.
    Shaded,
    Dragon,
    Potion,
    Stone,
    Harry,
    Alice,
    Bob,
    Draw,
    Token,
}

/// A cell as its puzzle shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Face {
    /// What colours the cell.
    pub ground: Piece,
    pub figure: Option<Piece>,
    pub text: String,
    /// Whether the figure is a small one of its kind.
    pub is_slight: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// The player's own moves.
    Trail,
    Best,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A mistake led here, at this cost.
    Mistake(Option<i64>),
    /// The move to make leads here.
    Advice(Dir),
    /// The strategy's move from here.
    Plan(Dir),
    /// The computer's last move, from here.
    Reply(Dir),
    /// A place to look at.
    Look,
    /// The goal cannot be forced from here.
    Lost,
    /// The cell being worked on.
    Current,
    Read,
    Waiting,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Spot {
    pub face: Face,
    pub token: Option<Piece>,
    /// By [`Dir`]. The best route hides a trail that runs along it.
    pub arms: [Option<Stroke>; 4],
    pub mark: Option<Mark>,
    pub value: Option<String>,
}

type Values<'a> = Box<dyn Fn(Pos) -> Option<String> + 'a>;

/// Answers for one cell at a time, so that drawing costs only what is visible.
pub struct Scene<'a> {
    pub level: &'a Level,
    pub token: Option<Pos>,
    /// The player's moves, and how many of them are shown.
    pub trail: Option<(&'a Lines, usize)>,
    /// The solution, and how many of its moves are drawn yet.
    pub best: Option<(&'a Lines, usize)>,
    pub marks: HashMap<Pos, Mark>,
    pub values: Option<Values<'a>>,
    losses: Option<&'a dyn Oracle>,
}

impl<'a> Scene<'a> {
    pub fn new(level: &'a Level) -> Self {
        Self {
            level,
            token: None,
            trail: None,
            best: None,
            marks: HashMap::new(),
            values: None,
            losses: None,
        }
    }

    /// A level as it looks before the first move.
    pub fn opening(level: &'a Level) -> Self {
        Self {
            token: Some(Pos::START),
            ..Self::new(level)
        }
    }

    pub fn with_best(self, lines: &'a Lines, shown: usize) -> Self {
        Self {
            best: Some((lines, shown)),
            ..self
        }
    }

    pub fn with_solution(self, solved: &'a SolvedLevel, shown: usize) -> Self {
        Self {
            losses: Some(&*solved.oracle),
            ..self.with_best(solved.solution(), shown)
        }
    }

    pub fn with_values(self, values: impl Fn(Pos) -> Option<String> + 'a) -> Self {
        Self {
            values: Some(Box::new(values)),
            ..self
        }
    }

    pub fn with_solver_values(self, solved: &'a SolvedLevel) -> Self {
        // A letter that ends a duel is its own value.
        let is_plain = |pos| {
            !(solved.level.kind.has_rival()
                && solved.level.kind.face(solved.board(), pos).figure.is_some())
        };
        self.with_values(move |pos| is_plain(pos).then(|| solved.oracle.value(pos)))
    }

    pub fn size(&self) -> Size {
        self.level.board.size()
    }

    pub fn at(&self, pos: Pos) -> Spot {
        let [best, trail] = [self.best, self.trail]
            .map(|lines| lines.map_or([false; 4], |(lines, shown)| lines.arms(pos, shown)));
        let face = self.level.kind.face(&self.level.board, pos);
        let is_lost =
            face.figure.is_none() && self.losses.is_some_and(|oracle| oracle.is_lost(pos));
        let is_heros = self.level.kind.has_rival() && face.ground == Piece::Empty;
        let plan = Dir::FORWARD
            .iter()
            .find(|&&dir| is_heros && best[dir as usize])
            .map(|&dir| Mark::Plan(dir));
        Spot {
            face,
            token: (self.token == Some(pos)).then(|| self.level.kind.profile().token),
            arms: std::array::from_fn(|dir| {
                best[dir]
                    .then_some(Stroke::Best)
                    .or(trail[dir].then_some(Stroke::Trail))
            }),
            mark: self.marks.get(&pos).copied().or(is_lost
                .then_some(Mark::Lost)
                .or(plan)
                .filter(|_| self.values.is_none())),
            value: self.values.as_ref().and_then(|values| values(pos)),
        }
    }
}
