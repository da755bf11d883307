//! The solution of a draft, which follows its changes.

use super::draft::{Draft, Version};
use crate::{
    engine::{
        generate::Tier,
        puzzle::{Level, SolvedLevel},
    },
    render::Tile,
    tui::context::{Background, Context, Request},
};

/// A larger board is solved off the drawing thread.
const MOST_INSTANT_CELLS: usize = 2500;
/// Grading takes several tables of the board's size.
const MOST_GRADED_CELLS: usize = 1_000_000;

/// How hard a board is.
#[derive(Clone, Copy)]
pub enum Grade {
    Tier(Tier),
    BelowEasy,
    TooLarge,
}

/// All that is worked out for one version of a draft.
pub struct Solution {
    pub solved: SolvedLevel,
    pub grade: Grade,
    /// The sizes of tile that fit its numbers.
    pub tiles: Vec<Tile>,
    version: Version,
}

impl Solution {
    fn new(level: Level, version: Version) -> Self {
        let solved = SolvedLevel::new(level);
        solved.solution();
        let grade = if solved.board().size().cells() > MOST_GRADED_CELLS {
            Grade::TooLarge
        } else {
            solved.tier().map_or(Grade::BelowEasy, Grade::Tier)
        };
        Self {
            tiles: Tile::sizes_for(&solved.level),
            solved,
            grade,
            version,
        }
    }

    /// The words of a level do not bear on its solution.
    fn is_for(&self, version: Version) -> bool {
        self.version.board == version.board && self.version.terms == version.terms
    }
}

/// The latest solution, or the work on it.
#[derive(Default)]
pub struct LiveSolution {
    current: Option<Solution>,
    next: Background<Solution>,
}

impl LiveSolution {
    /// `None` while the draft is being solved.
    pub fn get(&self) -> Option<&Solution> {
        self.current.as_ref()
    }

    /// Whether another thread is reading the board, or its result has not been collected.
    pub fn is_solving(&self) -> bool {
        self.next.is_busy()
    }

    /// Takes the other thread's result, if it is ready.
    pub fn collect(&mut self) {
        if let Some(solution) = self.next.take() {
            self.current = Some(solution);
        }
    }

    /// Lets go of the board, so that it can be changed without a copy, and frees the tables.
    pub fn release(&mut self) {
        self.current = None;
    }

    /// Brings the solution up to date, or starts the work that will.
    pub fn follow(&mut self, draft: &mut Draft, cx: &mut Context) {
        self.collect();
        let version = draft.version();
        self.current.take_if(|solution| !solution.is_for(version));
        if self.current.is_some() || self.next.is_busy() {
            return;
        }
        draft.settle();
        let level = draft.level().clone();
        if draft.size().cells() <= MOST_INSTANT_CELLS {
            self.current = Some(Solution::new(level, version));
        } else {
            let work = self.next.start(move || Solution::new(level, version));
            cx.request(Request::Background(work));
        }
    }
}
