//! A level being edited, with its undo history. A board can take 100 MB, so it is changed in place and
//! the history holds only what each change replaced.

use std::{collections::HashMap, mem, sync::Arc};

use crate::{
    engine::puzzle::{Level, Terms},
    grid::{Board, Cell, Pos, Size},
};

/// The history forgets its oldest steps beyond this many cells.
const MOST_REMEMBERED_CELLS: usize = 25_000_000;

/// One change to a level.
pub enum Change {
    Cell(Pos, Cell),
    /// New cells are taken from `added`, and are blank beyond that.
    Size {
        size: Size,
        added: Vec<Cell>,
    },
    Board(Arc<Board>),
    Terms(Terms),
    Title(String),
    Lesson(String),
}

impl Change {
    fn is_of_whole_board(&self) -> bool {
        matches!(self, Self::Size { .. } | Self::Board(_))
    }

    fn cells(&self) -> usize {
        match self {
            Self::Size { added, .. } => added.len(),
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
    /// Cells that were painted while the solver was reading the board, and are not in it yet.
    waiting: HashMap<Pos, Cell>,
    version: Version,
    changes_made: u64,
    undo_steps: Vec<Step>,
    redo_steps: Vec<Step>,
}

impl Draft {
    pub fn new(level: Level) -> Self {
        Self {
            level,
            waiting: HashMap::new(),
            version: Version::default(),
            changes_made: 0,
            undo_steps: Vec::new(),
            redo_steps: Vec::new(),
        }
    }

    /// The level without its [waiting](Self::waiting) cells.
    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn waiting(&self) -> &HashMap<Pos, Cell> {
        &self.waiting
    }

    pub fn version(&self) -> Version {
        self.version
    }

    pub fn size(&self) -> Size {
        self.level.board.size()
    }

    pub fn cell(&self, pos: Pos) -> Cell {
        self.waiting
            .get(&pos)
            .copied()
            .unwrap_or(self.level.board[pos])
    }

    /// The level with every change in it.
    pub fn whole_level(&self) -> Level {
        let mut level = self.level.clone();
        for (&pos, &cell) in &self.waiting {
            Arc::make_mut(&mut level.board)[pos] = cell;
        }
        level
    }

    /// Puts the waiting cells into the board. That copies it only if something else still uses it.
    pub fn settle(&mut self) {
        for (pos, cell) in self.waiting.drain() {
            Arc::make_mut(&mut self.level.board)[pos] = cell;
        }
    }

    /// Makes a change as an undo step of its own, unless it changes nothing.
    pub fn edit(&mut self, change: Change) {
        let mut version = self.version;
        let (part, is_same) = match &change {
            Change::Cell(pos, cell) => (&mut version.board, self.cell(*pos) == *cell),
            Change::Size { size, .. } => (&mut version.board, self.size() == *size),
            Change::Board(board) => (
                &mut version.board,
                self.waiting.is_empty() && self.level.board == *board,
            ),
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

    pub fn undo_changes_whole_board(&self) -> bool {
        let next = self.undo_steps.last();
        next.is_some_and(|step| step.change.is_of_whole_board())
    }

    pub fn redo_changes_whole_board(&self) -> bool {
        let next = self.redo_steps.last();
        next.is_some_and(|step| step.change.is_of_whole_board())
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
                let old = self.cell(pos);
                self.waiting.insert(pos, cell);
                Change::Cell(pos, old)
            }
            // Moving the few cells that stay is quicker than moving the many that come or go.
            Change::Size { size, added } if added.is_empty() && keeps_few(self.size(), size) => {
                self.settle();
                let board = with_size(&self.level.board, size);
                Change::Board(mem::replace(&mut self.level.board, board.into()))
            }
            Change::Size { size, added } => {
                self.settle();
                let old = self.size();
                let cut_off =
                    Arc::make_mut(&mut self.level.board).resize(size, &added, Cell::default());
                Change::Size {
                    size: old,
                    added: cut_off,
                }
            }
            Change::Board(board) => {
                self.settle();
                Change::Board(mem::replace(&mut self.level.board, board))
            }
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

/// The top-left part that two sizes share.
fn overlap(one: Size, other: Size) -> Size {
    Size::of(one.rows.min(other.rows), one.cols.min(other.cols))
}

/// Whether less than a third of the larger board outlasts a change of size.
fn keeps_few(old: Size, new: Size) -> bool {
    3 * overlap(old, new).cells() < old.cells().max(new.cells())
}

/// A blank board with as much of `old` in its top-left corner as fits.
fn with_size(old: &Board, size: Size) -> Board {
    let mut board = Board::blank(size);
    for pos in overlap(old.size(), size).positions() {
        board[pos] = old[pos];
    }
    board
}
