//! A level being edited, with its undo history and its solution.

use std::sync::{Arc, OnceLock};

use crate::{
    engine::{Level, SolvedLevel, Tier},
    grid::{Board, Cell, Pos, Size},
};

/// Undo keeps whole boards, up to this many cells in all.
const MOST_REMEMBERED_CELLS: usize = 50_000_000;
/// A larger board is solved off the drawing thread.
const MOST_INSTANT_CELLS: usize = 2500;

type Solved = (SolvedLevel, Option<Tier>);

pub struct Draft {
    pub level: Level,
    pub saved: Level,
    past: Vec<Level>,
    future: Vec<Level>,
    /// Of the level as it was when solving last began.
    solved: Option<Arc<OnceLock<Solved>>>,
}

impl Draft {
    pub fn new(level: Level) -> Self {
        Self {
            saved: level.clone(),
            level,
            past: Vec::new(),
            future: Vec::new(),
            solved: None,
        }
    }

    pub fn is_saved(&self) -> bool {
        self.level == self.saved
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Level)) {
        let before = self.level.clone();
        change(&mut self.level);
        if self.level == before {
            // The same board is told by its address, so an equal copy must not replace it.
            self.level = before;
            return;
        }
        self.future.clear();
        let depth = MOST_REMEMBERED_CELLS / before.board.size().cells();
        self.past.drain(..self.past.len().saturating_sub(depth));
        self.past.push(before);
    }

    pub fn paint(&mut self, at: Pos, cell: Cell) {
        self.change(|level| Arc::make_mut(&mut level.board)[at] = cell);
    }

    pub fn steps(&self) -> usize {
        self.past.len()
    }

    /// Makes one undo step of all that came after the first `steps`.
    pub fn merge_after(&mut self, steps: usize) {
        self.past.truncate(steps + 1);
    }

    pub fn resize(&mut self, size: Size) {
        self.change(|level| {
            level.board = Board::from_fn(size, |pos| {
                level.board.get(pos).copied().unwrap_or_default()
            })
            .into()
        });
    }

    pub fn clear(&mut self) {
        self.change(|level| level.board = Board::filled(level.board.size(), Cell(0)).into());
    }

    pub fn undo(&mut self) {
        self.future.extend(
            self.past
                .pop()
                .map(|level| std::mem::replace(&mut self.level, level)),
        );
    }

    pub fn redo(&mut self) {
        self.past.extend(
            self.future
                .pop()
                .map(|level| std::mem::replace(&mut self.level, level)),
        );
    }

    /// `None` while the solution is not that of the level as it is now.
    pub fn solved(&self) -> Option<&Solved> {
        self.solved.as_ref()?.get().filter(|(solved, _)| {
            Arc::ptr_eq(&solved.level.board, &self.level.board)
                && solved.level.terms == self.level.terms
        })
    }

    /// Brings the solution up to date, or gives the work that will. Only one such work runs at a time.
    pub fn solve(&mut self) -> Option<Box<dyn FnOnce() + Send>> {
        if self.solved().is_some()
            || self
                .solved
                .as_ref()
                .is_some_and(|slot| slot.get().is_none())
        {
            return None;
        }
        let (level, slot) = (
            self.level.clone(),
            self.solved.insert(Arc::default()).clone(),
        );
        let work = move || {
            let solved = SolvedLevel::new(level);
            let tier = solved.tier();
            slot.get_or_init(|| (solved, tier)).0.solution();
        };
        if self.level.board.size().cells() > MOST_INSTANT_CELLS {
            return Some(Box::new(work));
        }
        work();
        None
    }
}
