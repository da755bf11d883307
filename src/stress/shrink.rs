//! Makes a failing input smaller for as long as it fails in the same way.

use std::{
    mem::discriminant,
    time::{Duration, Instant},
};

use super::{Fault, Halt, judge::Judge, rounds};
use crate::grid::{Board, Cell, Pos, Size};

/// A slow program gets a larger counterexample rather than a long wait.
const PATIENCE: Duration = Duration::from_secs(25);
/// On a larger board, simpler values would not help anyone read it.
const MOST_SIMPLIFIED_CELLS: usize = 200;

pub fn shrink(
    judge: &mut Judge,
    boards: Vec<Board>,
    fault: Fault,
) -> Result<(Vec<Board>, Fault), Halt> {
    // Every try of a time-out would take the whole limit.
    if matches!(fault, Fault::Timeout(_)) {
        return Ok((boards, fault));
    }
    let mut shrinker = Shrinker {
        judge,
        boards,
        fault,
        started: Instant::now(),
    };
    shrinker.fewer_boards()?;
    loop {
        let before = shrinker.boards.clone();
        for index in 0..before.len() {
            shrinker.smaller_board(index)?;
        }
        for index in 0..before.len() {
            shrinker.simpler_cells(index)?;
        }
        if shrinker.boards == before {
            return Ok((shrinker.boards, shrinker.fault));
        }
    }
}

struct Shrinker<'a, 'b> {
    judge: &'a mut Judge<'b>,
    boards: Vec<Board>,
    fault: Fault,
    started: Instant,
}

impl Shrinker<'_, '_> {
    /// Keeps the boards if they still fail, and tells whether they do.
    fn attempt(&mut self, boards: impl FnOnce(&[Board]) -> Vec<Board>) -> Result<bool, Halt> {
        if self.started.elapsed() > PATIENCE {
            return Ok(false);
        }
        let boards = boards(&self.boards);
        let fault = self
            .judge
            .run(&boards)?
            .filter(|fault| discriminant(fault) == discriminant(&self.fault));
        Ok(fault
            .map(|fault| (self.boards, self.fault) = (boards, fault))
            .is_some())
    }

    fn replace(&mut self, index: usize, board: Board) -> Result<bool, Halt> {
        let board = rounds::conform(self.judge.kind, board);
        let is_new = board != self.boards[index] && rounds::is_allowed(self.judge.kind, &board);
        Ok(is_new
            && self
                .attempt(|boards| [&boards[..index], &[board], &boards[index + 1..]].concat())?)
    }

    fn fewer_boards(&mut self) -> Result<(), Halt> {
        if let Fault::Wrong { board, .. } = self.fault {
            self.attempt(|boards| vec![boards[board].clone()])?;
        }
        self.cut(
            |shrinker| shrinker.boards.len(),
            |shrinker, from, count| {
                shrinker.attempt(|boards| [&boards[..from], &boards[from + count..]].concat())
            },
        )
    }

    fn smaller_board(&mut self, index: usize) -> Result<(), Halt> {
        for [down, across] in [[1, 0], [0, 1], [1, 1]] {
            let length = |shrinker: &Self| {
                let Size { rows, cols } = shrinker.boards[index].size();
                [(down, rows), (across, cols)]
                    .iter()
                    .filter(|(cut, _)| *cut == 1)
                    .map(|&(_, side)| side)
                    .min()
                    .unwrap_or(0)
            };
            self.cut(length, |shrinker, from, count| {
                let (old, skip) = (&shrinker.boards[index], |at, cut| {
                    if at < from { at } else { at + count * cut }
                });
                let size = Size::of(
                    old.size().rows - count * down,
                    old.size().cols - count * across,
                );
                shrinker.replace(
                    index,
                    Board::from_fn(size, |pos| {
                        old[Pos::new(skip(pos.row, down), skip(pos.col, across))]
                    }),
                )
            })?;
        }
        Ok(())
    }

    /// Tries removing runs of items, halving their length, but never all of them.
    fn cut(
        &mut self,
        length: impl Fn(&Self) -> usize,
        remove: impl Fn(&mut Self, usize, usize) -> Result<bool, Halt>,
    ) -> Result<(), Halt> {
        let mut count = length(self) / 2;
        while count > 0 {
            let (mut from, mut misses) = (0, 0);
            // A fault that needs a long side fails every try alike, so a few are enough.
            while from + count <= length(self) && count < length(self) && misses < 12 {
                if !remove(self, from, count)? {
                    (from, misses) = (from + count, misses + 1);
                }
            }
            count /= 2;
        }
        Ok(())
    }

    fn simpler_cells(&mut self, index: usize) -> Result<(), Halt> {
        let (old, size) = (self.boards[index].clone(), self.boards[index].size());
        for divisor in [i32::MAX, 100, 10, 2] {
            if self.replace(
                index,
                Board::from_fn(size, |pos| Cell(old[pos].0 / divisor)),
            )? {
                break;
            }
        }
        for pos in size
            .positions()
            .filter(|_| size.cells() <= MOST_SIMPLIFIED_CELLS)
        {
            let Cell(value) = self.boards[index][pos];
            let mut simpler = vec![
                0,
                value / 10,
                value / 2,
                if value.abs() < 10 {
                    value - value.signum()
                } else {
                    value / 10 * 10
                },
            ];
            simpler.dedup();
            for value in simpler {
                let mut board = self.boards[index].clone();
                board[pos] = Cell(value);
                if self.replace(index, board)? {
                    break;
                }
            }
        }
        Ok(())
    }
}
