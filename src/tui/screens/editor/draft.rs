//! A level being edited, with its undo history. The history holds only what each change replaced.

use std::{mem, sync::Arc};

use crate::{
    engine::puzzle::{Level, Terms},
    grid::{Board, Cell, Pos, Size},
};

/// The history forgets its oldest steps beyond this many cells, which is three of the largest boards.
const MOST_REMEMBERED_CELLS: usize = 75_000_000;

/// One change to a level.
pub enum Change {
    Cell(Pos, Cell),
    Board(Arc<Board>),
    Terms(Terms),
    Title(String),
    Lesson(String),
}

impl Change {
    fn cells(&self) -> usize {
        match self {
            Self::Board(board) => board.size().cells(),
            _ => 1,
        }
    }
}

/// Names a state of the draft, so that two can be compared without looking at their cells.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Version {
    /// The number of the last change to each part.
    pub board: u64,
    pub terms: u64,
    pub title: u64,
    pub lesson: u64,
}

/// A change that leads back or on to a version.
struct Step {
    change: Change,
    version: Version,
}

/// The level in the editor.
pub struct Draft {
    level: Level,
    version: Version,
    changes_made: u64,
    undo_steps: Vec<Step>,
    redo_steps: Vec<Step>,
}

impl Draft {
    pub fn new(level: Level) -> Self {
        Self {
            level,
            version: Version::default(),
            changes_made: 0,
            undo_steps: Vec::new(),
            redo_steps: Vec::new(),
        }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn version(&self) -> Version {
        self.version
    }

    pub fn size(&self) -> Size {
        self.level.board.size()
    }

    pub fn cell(&self, pos: Pos) -> Cell {
        self.level.board[pos]
    }

    /// Makes a change as an undo step of its own, unless it changes nothing.
    pub fn edit(&mut self, change: Change) {
        let mut version = self.version;
        let (part, is_same) = match &change {
            Change::Cell(pos, cell) => (&mut version.board, self.cell(*pos) == *cell),
            Change::Board(board) => (&mut version.board, self.level.board == *board),
            Change::Terms(terms) => (&mut version.terms, self.level.terms == *terms),
            Change::Title(title) => (&mut version.title, self.level.title == *title),
            Change::Lesson(lesson) => (&mut version.lesson, self.level.lesson == *lesson),
        };
        if is_same {
            return;
        }
        self.changes_made += 1;
        *part = self.changes_made;
        let back = self.take_step(Step { change, version });
        self.redo_steps.clear();
        self.undo_steps.push(back);

        let mut remembered: usize = self.undo_steps.iter().map(|step| step.change.cells()).sum();
        while remembered > MOST_REMEMBERED_CELLS {
            remembered -= self.undo_steps.remove(0).change.cells();
        }
    }

    pub fn undo(&mut self) {
        if let Some(step) = self.undo_steps.pop() {
            let forward = self.take_step(step);
            self.redo_steps.push(forward);
        }
    }

    pub fn redo(&mut self) {
        if let Some(step) = self.redo_steps.pop() {
            let back = self.take_step(step);
            self.undo_steps.push(back);
        }
    }

    /// Takes back the changes since a version, so that the next one replaces them.
    pub fn undo_since(&mut self, version: Version) {
        while self.version != version && !self.undo_steps.is_empty() {
            self.undo();
        }
    }

    /// Gives the step that reverses this one.
    fn take_step(&mut self, step: Step) -> Step {
        let reverse = match step.change {
            Change::Cell(pos, cell) => {
                // This copies the board if the solver still has it.
                let board = Arc::make_mut(&mut self.level.board);
                Change::Cell(pos, mem::replace(&mut board[pos], cell))
            }
            Change::Board(board) => Change::Board(mem::replace(&mut self.level.board, board)),
            Change::Terms(terms) => Change::Terms(mem::replace(&mut self.level.terms, terms)),
            Change::Title(title) => Change::Title(mem::replace(&mut self.level.title, title)),
            Change::Lesson(lesson) => Change::Lesson(mem::replace(&mut self.level.lesson, lesson)),
        };
        Step {
            change: reverse,
            version: mem::replace(&mut self.version, step.version),
        }
    }
}

/// A blank board with as much of `old` in its top-left corner as fits.
pub fn resized(old: &Board, size: Size) -> Board {
    Board::from_fn(size, |pos| {
        if old.size().contains(pos) {
            old[pos]
        } else {
            Cell::default()
        }
    })
}
