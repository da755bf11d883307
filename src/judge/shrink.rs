//! Makes a failing input smaller for as long as it fails in the same way.

use std::{ops::Range, time::Duration};

use super::{Failing, Fault, Halt, Limits, tester::Tester};
use crate::grid::{Board, Cell, Pos, Size};

/// On a larger board, simpler values would not help anyone read it.
const MOST_SIMPLIFIED_CELLS: usize = 200;
/// A fault that needs a long side fails every cut alike, so a few tries are enough.
const MOST_MISSES: usize = 12;

/// Holds the smallest failing input so far.
pub struct Shrinker<'a, 'tester, 'monitor> {
    pub tester: &'a mut Tester<'tester, 'monitor>,
    pub limits: &'a Limits,
    pub smallest: Failing,
    /// For each try.
    pub time_limit: Duration,
    /// What is left of the time for all tries. A slow solver gets a larger counterexample rather
    /// than a long wait.
    pub patience: Duration,
}

/// What can be cut out of an input. The number is the index of a board.
#[derive(Clone, Copy)]
enum Part {
    Boards,
    Rows(usize),
    Columns(usize),
    /// Both at once keeps a square board square, and keeps whose move it is.
    RowsAndColumns(usize),
}

impl Shrinker<'_, '_, '_> {
    /// Takes every step, until none helps.
    pub fn shrink(&mut self) -> Result<(), Halt> {
        loop {
            let before = self.smallest.boards.clone();
            self.fewer_boards()?;
            self.smaller_boards()?;
            for index in 0..self.smallest.boards.len() {
                self.scale_down(index)?;
                self.simpler_cells(index)?;
            }
            if self.smallest.boards == before {
                return Ok(());
            }
        }
    }

    pub fn fewer_boards(&mut self) -> Result<(), Halt> {
        if let Fault::WrongAnswer { board, .. } = self.smallest.fault {
            self.attempt(vec![self.smallest.boards[board].clone()])?;
        }
        self.cut(Part::Boards)
    }

    pub fn smaller_boards(&mut self) -> Result<(), Halt> {
        for index in 0..self.smallest.boards.len() {
            self.cut(Part::Rows(index))?;
            self.cut(Part::Columns(index))?;
            self.cut(Part::RowsAndColumns(index))?;
        }
        Ok(())
    }

    /// Tries removing runs of a part, halving their length, but never all of it.
    fn cut(&mut self, part: Part) -> Result<(), Halt> {
        let mut count = self.length(part) / 2;
        while count > 0 {
            let mut from = 0;
            let mut misses = 0;
            while from + count <= self.length(part)
                && count < self.length(part)
                && misses < MOST_MISSES
                && !self.patience.is_zero()
            {
                if !self.attempt(self.without(part, from..from + count))? {
                    from += count;
                    misses += 1;
                }
            }
            count /= 2;
        }
        Ok(())
    }

    fn length(&self, part: Part) -> usize {
        let size = |index: usize| self.smallest.boards[index].size();
        match part {
            Part::Boards => self.smallest.boards.len(),
            Part::Rows(index) => size(index).rows,
            Part::Columns(index) => size(index).cols,
            Part::RowsAndColumns(index) => size(index).rows.min(size(index).cols),
        }
    }

    fn without(&self, part: Part, run: Range<usize>) -> Vec<Board> {
        let mut boards = self.smallest.boards.clone();
        match part {
            Part::Boards => boards = [&boards[..run.start], &boards[run.end..]].concat(),
            Part::Rows(index) => boards[index] = without_lines(&boards[index], &run, &(0..0)),
            Part::Columns(index) => boards[index] = without_lines(&boards[index], &(0..0), &run),
            Part::RowsAndColumns(index) => {
                boards[index] = without_lines(&boards[index], &run, &run);
            }
        }
        boards
    }

    /// Divides all the cells of a board by as much as still fails.
    fn scale_down(&mut self, index: usize) -> Result<(), Halt> {
        let old = self.smallest.boards[index].clone();
        for divisor in [i32::MAX, 100, 10, 2] {
            let board = Board::from_fn(old.size(), |pos| Cell(old[pos].0 / divisor));
            if self.replace(index, board)? {
                break;
            }
        }
        Ok(())
    }

    fn simpler_cells(&mut self, index: usize) -> Result<(), Halt> {
        let size = self.smallest.boards[index].size();
        if size.cells() > MOST_SIMPLIFIED_CELLS {
            return Ok(());
        }
        for pos in size.positions() {
            for value in simpler_values(self.smallest.boards[index][pos].0) {
                let mut board = self.smallest.boards[index].clone();
                board[pos] = Cell(value);
                if self.replace(index, board)? {
                    break;
                }
            }
        }
        Ok(())
    }

    fn replace(&mut self, index: usize, board: Board) -> Result<bool, Halt> {
        let mut boards = self.smallest.boards.clone();
        boards[index] = board;
        self.attempt(boards)
    }

    /// Keeps the boards if they are within the limits and still fail, and tells whether it did.
    fn attempt(&mut self, boards: Vec<Board>) -> Result<bool, Halt> {
        let boards: Vec<_> = boards
            .into_iter()
            .map(|board| self.limits.with_corners(board))
            .collect();
        let is_allowed = boards.iter().all(|board| self.limits.allows(board));
        if !is_allowed || boards == self.smallest.boards || self.patience.is_zero() {
            return Ok(false);
        }
        let trial = self.tester.test(&boards, self.time_limit)?;
        self.patience = self.patience.saturating_sub(trial.wall_time);
        if trial.fails_like(&self.smallest.fault)
            && let Some(failing) = trial.failing(boards)
        {
            self.smallest = failing;
            return Ok(true);
        }
        Ok(false)
    }
}

fn without_lines(board: &Board, rows: &Range<usize>, cols: &Range<usize>) -> Board {
    let skip = |at: usize, gap: &Range<usize>| if at < gap.start { at } else { at + gap.len() };
    let old = board.size();
    let size = Size::of(old.rows - rows.len(), old.cols - cols.len());
    Board::from_fn(size, |pos| {
        board[Pos::new(skip(pos.row, rows), skip(pos.col, cols))]
    })
}

/// The simplest first.
fn simpler_values(value: i32) -> Vec<i32> {
    let rounder = if value.abs() < 10 {
        value - value.signum()
    } else {
        value / 10 * 10
    };
    let mut values = vec![0, value / 10, value / 2, rounder];
    values.dedup();
    values
}
