//! Twists: puzzles in which the player changes a few cells of a board, so that its answer meets a target.

use std::sync::Arc;

use serde::Deserialize;

use super::Twister;
use crate::{
    engine::{
        puzzle::{Answer, Level, SolvedLevel},
        scene::Lines,
    },
    format::words::count,
    grid::{Board, Cell, Pos},
};

/// A board, how many of its cells must change, and what that must achieve.
#[derive(Clone)]
pub struct Twist {
    /// The board before any change.
    pub level: Level,
    edits: usize,
    target: TwistTarget,
    twister: &'static dyn Twister,
}

/// What the answer must be after the changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TwistTarget {
    AtLeast(i64),
    AtMost(i64),
    /// The level's goal can be forced.
    Forced,
    /// The level's goal cannot be forced.
    Denied,
}

/// What the solver makes of a try.
#[derive(Clone)]
pub struct TwistVerdict {
    pub is_met: bool,
    /// The changed board. Its solution is the route or the strategy to draw.
    pub solved: Arc<SolvedLevel>,
    /// The play that shows a try to be wrong. It is empty after a right one.
    pub refutation: Lines,
    pub sentence: String,
}

impl Twist {
    /// A twist with more solutions could be solved by guessing.
    pub const MOST_SOLUTIONS: usize = 3;

    /// `None` if the level's puzzle has no twists.
    pub fn new(level: Level, edits: usize, target: TwistTarget) -> Option<Self> {
        Some(Self {
            twister: level.kind.twister()?,
            level,
            edits,
            target,
        })
    }

    /// How many cells the player must change.
    pub fn edits(&self) -> usize {
        self.edits
    }

    pub fn target(&self) -> TwistTarget {
        self.target
    }

    /// What the player must do, in a sentence.
    pub fn task(&self) -> String {
        self.twister.task(self)
    }

    /// What a chosen cell becomes, or why it cannot be chosen.
    pub fn edit(&self, pos: Pos) -> Result<Cell, &'static str> {
        if !self.level.board.size().contains(pos) {
            return Err("that cell is not on the board");
        }
        self.twister.edit(self, pos)
    }

    /// The cells that cannot be chosen although they look just like some that can.
    pub fn barred_cells(&self) -> Vec<Pos> {
        let board = &self.level.board;
        let (choosable, mut barred): (Vec<_>, Vec<_>) =
            board.positions().partition(|&pos| self.edit(pos).is_ok());
        barred.retain(|&pos| choosable.iter().any(|&other| board[other] == board[pos]));
        barred
    }

    /// The board after changing these cells. Any that cannot be chosen stay as they are.
    pub fn edited(&self, chosen: &[Pos]) -> Board {
        let mut board = Board::clone(&self.level.board);
        for &pos in chosen {
            if let Ok(cell) = self.edit(pos) {
                board[pos] = cell;
            }
        }
        board
    }

    /// Solves the board with these cells changed, and says how that went.
    pub fn judge(&self, chosen: &[Pos]) -> TwistVerdict {
        let solved = Arc::new(SolvedLevel::new(Level {
            board: Arc::new(self.edited(chosen)),
            ..self.level.clone()
        }));
        let mut verdict = TwistVerdict {
            is_met: false,
            solved: solved.clone(),
            refutation: Lines::default(),
            sentence: String::new(),
        };
        if self.changed_cells(solved.board()) != self.edits {
            verdict.sentence = format!("Change exactly {}.", count(self.edits, "cell"));
        } else if self.is_met_by(solved.answer()) {
            verdict.is_met = true;
            verdict.sentence = self.twister.success(self, &solved);
        } else {
            let refutation = self.twister.refute(self, &solved);
            verdict.refutation = refutation.lines;
            verdict.sentence = refutation.sentence;
        }
        verdict
    }

    /// Every choice of cells that meets the target, found by trying them all. Each is in reading order.
    pub fn solutions(&self) -> Vec<Vec<Pos>> {
        let cells = self.level.board.positions();
        let choosable: Vec<_> = cells.filter(|&pos| self.edit(pos).is_ok()).collect();
        self.solutions_among(&choosable)
    }

    /// The solutions that use only these cells.
    pub fn solutions_among(&self, cells: &[Pos]) -> Vec<Vec<Pos>> {
        let mut tries = combinations(cells, self.edits);
        tries.retain(|chosen| self.is_met_by(self.twister.answer(&self.edited(chosen))));
        tries
    }

    fn changed_cells(&self, edited: &Board) -> usize {
        let is_changed = |&pos: &Pos| edited[pos] != self.level.board[pos];
        edited.positions().filter(is_changed).count()
    }

    fn is_met_by(&self, answer: Answer) -> bool {
        let goal = self.level.terms.goal().unwrap_or_default();
        match (self.target, answer) {
            (TwistTarget::AtLeast(target), Answer::Least(least)) => least >= target,
            (TwistTarget::AtMost(target), Answer::Least(least)) => least <= target,
            (TwistTarget::Forced, Answer::Forces(forces)) => forces[goal as usize],
            (TwistTarget::Denied, Answer::Forces(forces)) => !forces[goal as usize],
            _ => false,
        }
    }
}

impl TwistTarget {
    /// The number to reach, if the target is one.
    pub fn number(self) -> Option<i64> {
        match self {
            Self::AtLeast(number) | Self::AtMost(number) => Some(number),
            Self::Forced | Self::Denied => None,
        }
    }
}

/// Every way to pick so many of the cells.
fn combinations(cells: &[Pos], wanted: usize) -> Vec<Vec<Pos>> {
    if wanted == 0 {
        return vec![Vec::new()];
    }
    let mut all = Vec::new();
    for (index, &last) in cells.iter().enumerate() {
        for mut chosen in combinations(&cells[..index], wanted - 1) {
            chosen.push(last);
            all.push(chosen);
        }
    }
    all
}
