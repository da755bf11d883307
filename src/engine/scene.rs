//! What is at each cell, in meanings and not in colours. The terminal, `--show` and SVG all draw this.

use std::collections::HashMap;

use serde::Deserialize;

use super::{Level, Lines, Oracle, PencilMarks, SolvedLevel};
use crate::grid::{Cell, Dir, Pos, Size};

/// Something that stands on a cell, or colours it. Each has a glyph, tones and perhaps a sprite.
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
    /// The number beside the figure, if it has one.
    pub text: String,
    /// Whether the figure is a small one of its kind.
    pub is_small: bool,
    /// Whether the solution's move from here gets an arrow, as a strategy's choices do.
    pub shows_plan: bool,
}

impl Face {
    pub fn new(ground: Piece, figure: Option<Piece>) -> Self {
        Self {
            ground,
            figure,
            text: String::new(),
            is_small: false,
            shows_plan: false,
        }
    }
}

/// What a solver's table holds for a cell.
#[derive(Clone, Debug, PartialEq)]
pub struct CellValue {
    pub text: String,
    /// Whether it only stands in for a value, and so should not catch the eye.
    pub is_placeholder: bool,
    /// A cost that tints the cell, so that equal costs form bands.
    pub cost: Option<u64>,
}

impl CellValue {
    pub fn new(text: impl ToString) -> Self {
        Self {
            text: text.to_string(),
            is_placeholder: false,
            cost: None,
        }
    }

    /// A cost on a floor of white and black cells, shown as a wave of colour.
    pub fn cost(cost: impl Into<u64>) -> Self {
        let cost = cost.into();
        Self {
            cost: Some(cost),
            ..Self::new(cost)
        }
    }

    pub fn placeholder(text: &str) -> Self {
        Self {
            is_placeholder: true,
            ..Self::new(text)
        }
    }
}

/// Whose line runs through a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// The player's own moves.
    Trail,
    Best,
}

/// What is said about a cell.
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
    /// The hero cannot succeed from here.
    Lost,
    /// The player has changed this cell.
    Changed,
    /// The cell being worked on.
    Current,
    /// A cell that a method's step reads.
    Read,
    /// A cell in a method's queue.
    Waiting,
}

/// Everything there is to draw on one cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Spot {
    pub face: Face,
    pub token: Option<Piece>,
    /// The line towards each [`Dir`]. The best route hides a trail that runs along it.
    pub arms: [Option<Stroke>; 4],
    pub mark: Option<Mark>,
    pub value: Option<CellValue>,
}

impl Spot {
    pub fn has_lines(&self) -> bool {
        self.arms.iter().any(Option::is_some)
    }
}

/// Lines, of which only the first moves may be drawn yet.
#[derive(Clone, Copy)]
pub struct Drawn<'a> {
    pub lines: &'a Lines,
    pub shown: usize,
}

impl<'a> Drawn<'a> {
    pub fn whole(lines: &'a Lines) -> Self {
        Self {
            lines,
            shown: lines.segments().len(),
        }
    }
}

type Values<'a> = Box<dyn Fn(Pos) -> Option<CellValue> + 'a>;

/// A board with all that is shown on it. It answers for one cell at a time, so that drawing costs
/// only what is visible.
pub struct Scene<'a> {
    pub level: &'a Level,
    /// Cells to show in place of the level's own.
    pub edits: Option<&'a HashMap<Pos, Cell>>,
    pub token: Option<Pos>,
    /// The player's moves.
    pub trail: Option<Drawn<'a>>,
    /// The solution.
    pub best: Option<Drawn<'a>>,
    pub marks: HashMap<Pos, Mark>,
    pub values: Option<Values<'a>>,
    /// Knows the lost cells, if they are to be marked.
    losses: Option<&'a dyn Oracle>,
}

impl<'a> Scene<'a> {
    /// The bare board.
    pub fn new(level: &'a Level) -> Self {
        Self {
            level,
            edits: None,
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

    pub fn with_best(mut self, lines: &'a Lines) -> Self {
        self.best = Some(Drawn::whole(lines));
        self
    }

    /// Adds the solution's lines, and marks the cells where the hero is lost.
    pub fn with_solution(mut self, solved: &'a SolvedLevel) -> Self {
        self.losses = Some(&*solved.oracle);
        self.with_best(solved.solution())
    }

    pub fn with_values(mut self, values: impl Fn(Pos) -> Option<CellValue> + 'a) -> Self {
        self.values = Some(Box::new(values));
        self
    }

    pub fn with_solver_values(self, solved: &'a SolvedLevel) -> Self {
        self.with_values(|pos| solved.oracle.value(pos))
    }

    /// Adds the player's notes, unless the solver's answers need the room.
    pub fn with_pencil(self, marks: &'a PencilMarks) -> Self {
        if marks.is_empty() || self.values.is_some() || self.best.is_some() {
            return self;
        }
        self.with_values(|pos| marks.get(&pos).map(CellValue::new))
    }

    pub fn size(&self) -> Size {
        self.level.board.size()
    }

    pub fn face(&self, pos: Pos) -> Face {
        let edited = self.edits.and_then(|edits| edits.get(&pos));
        let cell = edited.copied().unwrap_or(self.level.board[pos]);
        self.level.kind.face(cell, pos, self.size())
    }

    pub fn at(&self, pos: Pos) -> Spot {
        let face = self.face(pos);
        let mut spot = Spot {
            token: (self.token == Some(pos)).then(|| self.level.kind.profile().token),
            arms: std::array::from_fn(|index| self.stroke(pos, Dir::ALL[index])),
            mark: self.marks.get(&pos).copied(),
            value: self.values.as_ref().and_then(|values| values(pos)),
            face,
        };
        // Values need the room.
        if spot.mark.is_none() && self.values.is_none() {
            spot.mark = self.solution_mark(pos, &spot.face);
        }
        spot
    }

    fn stroke(&self, pos: Pos, dir: Dir) -> Option<Stroke> {
        let has_arm = |drawn: Drawn| drawn.lines.has_arm(pos, dir, drawn.shown);
        if self.best.is_some_and(has_arm) {
            Some(Stroke::Best)
        } else if self.trail.is_some_and(has_arm) {
            Some(Stroke::Trail)
        } else {
            None
        }
    }

    fn solution_mark(&self, pos: Pos, face: &Face) -> Option<Mark> {
        if face.figure.is_none() && self.losses.is_some_and(|oracle| oracle.is_lost(pos)) {
            return Some(Mark::Lost);
        }
        if !face.shows_plan {
            return None;
        }
        let is_planned = |&dir: &Dir| self.stroke(pos, dir) == Some(Stroke::Best);
        Dir::FORWARD
            .iter()
            .copied()
            .find(is_planned)
            .map(Mark::Plan)
    }
}
