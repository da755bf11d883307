//! The solution of a draft, which follows its changes.

use super::draft::{Draft, Version};
use crate::{
    engine::{
        generate::Tier,
        puzzle::{Level, SolvedLevel},
        teach::Method,
    },
    tui::context::{Context, Task},
};

/// A larger board is solved off the drawing thread.
const MOST_INSTANT_CELLS: usize = 2500;
/// Grading and running the tempting methods take several tables of the board's size.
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
    /// The tempting methods that get the board wrong. `None` if it is too large to try them.
    pub defeated: Option<Vec<&'static Method>>,
    version: Version,
}

impl Solution {
    fn new(level: Level, version: Version) -> Self {
        let solved = SolvedLevel::new(level);
        solved.solution();
        let is_too_large = solved.board().size().cells() > MOST_GRADED_CELLS;
        let grade = if is_too_large {
            Grade::TooLarge
        } else {
            solved.tier().map_or(Grade::BelowEasy, Grade::Tier)
        };
        Self {
            defeated: (!is_too_large).then(|| solved.defeated_methods()),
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
    next: Task<Solution>,
}

impl LiveSolution {
    /// `None` while the draft is being solved.
    pub fn get(&self) -> Option<&Solution> {
        self.current.as_ref()
    }

    /// Lets go of the board, so that changing a cell need not copy it.
    pub fn discard(&mut self) {
        self.current = None;
    }

    /// Brings the solution up to date, or starts the work that will.
    pub fn follow(&mut self, draft: &Draft, cx: &mut Context) {
        if let Some(solution) = self.next.take() {
            self.current = Some(solution);
        }
        let version = draft.version();
        self.current.take_if(|solution| !solution.is_for(version));
        // A solver cannot be stopped half-way, so the next one starts only when the last has ended.
        if self.current.is_some() || self.next.is_running() {
            return;
        }

        let level = draft.level().clone();
        if draft.size().cells() <= MOST_INSTANT_CELLS {
            self.current = Some(Solution::new(level, version));
        } else {
            self.next = cx.spawn(move |_| Solution::new(level, version));
        }
    }
}
