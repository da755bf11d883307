//! Makes a failing input smaller for as long as it fails.

use std::ops::Range;

use crate::grid::{Board, Cell, Pos, Size};

/// On a larger board, simpler values would not help anyone read it.
const MOST_SIMPLIFIED_CELLS: usize = 200;
/// A fault that needs a long side fails every cut alike, so a few tries are enough.
const MOST_MISSES: usize = 12;

/// A method or a program that gets some boards wrong.
pub trait Suspect {
    /// Why it could not be tried.
    type Error;

    /// The board as it may be given, perhaps amended, or `None` if it may not.
    fn allowed(&self, board: Board) -> Option<Board>;

    /// The shrinking ends once this is false.
    fn is_worth_trying(&self) -> bool {
        true
    }

    fn still_fails(&mut self, boards: &[Board]) -> Result<bool, Self::Error>;
}

/// Holds the smallest failing input so far.
pub struct Shrinker<'a, S> {
    pub smallest: Vec<Board>,
    suspect: &'a mut S,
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

impl<'a, S: Suspect> Shrinker<'a, S> {
    pub fn new(failing: Vec<Board>, suspect: &'a mut S) -> Self {
        Self {
            smallest: failing,
            suspect,
        }
    }

    /// Takes every step, until none helps.
    pub fn shrink(&mut self) -> Result<(), S::Error> {
        loop {
            let before = self.smallest.clone();
            self.fewer_boards()?;
            self.smaller_boards()?;
            for index in 0..self.smallest.len() {
                self.scale_down(index)?;
                self.simpler_cells(index)?;
            }
            if self.smallest == before {
                return Ok(());
            }
        }
    }

    pub fn fewer_boards(&mut self) -> Result<(), S::Error> {
        self.cut(Part::Boards)
    }

    pub fn smaller_boards(&mut self) -> Result<(), S::Error> {
        for index in 0..self.smallest.len() {
            self.cut(Part::Rows(index))?;
            self.cut(Part::Columns(index))?;
            self.cut(Part::RowsAndColumns(index))?;
        }
        Ok(())
    }

    /// Tries removing runs of a part, halving their length, but never all of it.
    fn cut(&mut self, part: Part) -> Result<(), S::Error> {
        let mut count = self.length(part) / 2;
        while count > 0 {
            let mut from = 0;
            let mut misses = 0;
            while from + count <= self.length(part)
                && count < self.length(part)
                && misses < MOST_MISSES
                && self.suspect.is_worth_trying()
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
        let size = |index: usize| self.smallest[index].size();
        match part {
            Part::Boards => self.smallest.len(),
            Part::Rows(index) => size(index).rows,
            Part::Columns(index) => size(index).cols,
            Part::RowsAndColumns(index) => size(index).rows.min(size(index).cols),
        }
    }

    fn without(&self, part: Part, run: Range<usize>) -> Vec<Board> {
        let mut boards = self.smallest.clone();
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
    fn scale_down(&mut self, index: usize) -> Result<(), S::Error> {
        let old = self.smallest[index].clone();
        for divisor in [i32::MAX, 100, 10, 2] {
            let board = Board::from_fn(old.size(), |pos| Cell(old[pos].0 / divisor));
            if self.replace(index, board)? {
                break;
            }
        }
        Ok(())
    }

    fn simpler_cells(&mut self, index: usize) -> Result<(), S::Error> {
        let size = self.smallest[index].size();
        if size.cells() > MOST_SIMPLIFIED_CELLS {
            return Ok(());
        }
        for pos in size.positions() {
            for value in simpler_values(self.smallest[index][pos].0) {
                let mut board = self.smallest[index].clone();
                board[pos] = Cell(value);
                if self.replace(index, board)? {
                    break;
                }
            }
        }
        Ok(())
    }

    fn replace(&mut self, index: usize, board: Board) -> Result<bool, S::Error> {
        let mut boards = self.smallest.clone();
        boards[index] = board;
        self.attempt(boards)
    }

    /// Keeps the boards if they are allowed and still fail, and tells whether it did.
    fn attempt(&mut self, boards: Vec<Board>) -> Result<bool, S::Error> {
        let allowed = boards.into_iter().map(|board| self.suspect.allowed(board));
        let Some(boards) = allowed.collect::<Option<Vec<_>>>() else {
            return Ok(false);
        };
        let is_smaller_failure = boards != self.smallest
            && self.suspect.is_worth_trying()
            && self.suspect.still_fails(&boards)?;
        if is_smaller_failure {
            self.smallest = boards;
        }
        Ok(is_smaller_failure)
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
