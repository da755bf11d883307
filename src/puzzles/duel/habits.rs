//! Rules of thumb for Alice. With each she sees three moves ahead, and lets the rule choose among
//! the moves that look alike so far. A coin settles what is left.

use std::cmp::Ordering;

use super::rules::{ALICE, BOB, ahead, ending, mover};
use crate::{
    engine::puzzle::Goal,
    grid::{Board, Dir, Grid, Pos},
};

/// How much a rule likes each cell as Alice's next.
type Appeal = Grid<i32>;
pub type Habit = fn(&Outlook) -> Appeal;

/// What Alice sees on a board without solving it.
pub struct Outlook {
    /// 1 where the game ends on her goal, -1 where it ends otherwise, and 0 where it goes on.
    ends: Grid<i32>,
    /// The same for each cell, as far as two more moves decide it.
    seen: Grid<i32>,
}

impl Outlook {
    pub fn new(board: &Board, goal: Goal) -> Self {
        let ends = Grid::from_fn(board.size(), |cell| match ending(board, cell) {
            Some(end) if end == goal => 1,
            Some(_) => -1,
            None => 0,
        });
        let one_move_further = |seen: &Grid<i32>| {
            Grid::from_fn(board.size(), |cell| {
                let moves = ahead(board, cell).map(|next| seen[next]);
                let chosen = match mover(cell) {
                    ALICE => moves.max(),
                    BOB => moves.min(),
                };
                chosen.unwrap_or(ends[cell])
            })
        };
        let seen = one_move_further(&one_move_further(&ends));
        Self { ends, seen }
    }

    /// Her chance with a habit, against the most testing Bob.
    pub fn chance(&self, habit: Habit) -> f64 {
        let appeal = habit(self);
        let merit = |cell: Pos| (self.seen[cell], appeal[cell]);
        let mut chance = Grid::filled(self.ends.size(), 0.0_f64);
        for cell in self.ends.positions().rev() {
            let mut moves = self.ends.neighbours(cell, Dir::FORWARD);
            chance[cell] = match (moves.next(), moves.next()) {
                (Some(only), None) if self.ends[cell] == 0 => chance[only],
                (Some(right), Some(below)) if self.ends[cell] == 0 => {
                    match (mover(cell), merit(right).cmp(&merit(below))) {
                        (BOB, _) => chance[right].min(chance[below]),
                        (ALICE, Ordering::Greater) => chance[right],
                        (ALICE, Ordering::Less) => chance[below],
                        (ALICE, Ordering::Equal) => (chance[right] + chance[below]) / 2.0,
                    }
                }
                _ => self.ends[cell].max(0).into(),
            };
        }
        chance[Pos::START]
    }

    /// How the diagonal from each cell ends: as in `ends`, with 0 if it leaves the board.
    fn diagonals(&self) -> Grid<i32> {
        Grid::from_fn_backwards(self.ends.size(), |table, cell| match self.ends[cell] {
            0 => after(table, cell, 1, 1),
            end => end,
        })
    }
}

/// The number so many rows and columns after a cell, or 0 beyond the board.
fn after(table: &Grid<i32>, cell: Pos, rows: usize, cols: usize) -> i32 {
    let there = Pos::new(cell.row + rows, cell.col + cols);
    table.get(there).copied().unwrap_or(0)
}

/// Adds up a measure of the diagonal that she steps onto, and of the two that Bob can reach from it.
fn three_diagonals(outlook: &Outlook, measure: impl Fn(i32) -> i32) -> Appeal {
    let ends = outlook.diagonals();
    Grid::from_fn(ends.size(), |cell| {
        measure(ends[cell]) + measure(after(&ends, cell, 0, 1)) + measure(after(&ends, cell, 1, 0))
    })
}

/// She keeps away from the diagonals that end badly.
pub fn shun_bad_diagonals(outlook: &Outlook) -> Appeal {
    three_diagonals(outlook, |end| end.min(0))
}

/// She also makes for the diagonals that end well.
pub fn weigh_diagonals(outlook: &Outlook) -> Appeal {
    three_diagonals(outlook, |end| end)
}

/// She heads for the nearest letter that she wants.
pub fn head_for_the_nearest(outlook: &Outlook) -> Appeal {
    const OUT_OF_REACH: i32 = i32::MIN / 2;
    Grid::from_fn_backwards(outlook.ends.size(), |nearness, cell| {
        match outlook.ends[cell] {
            1 => 0,
            -1 => OUT_OF_REACH,
            _ => {
                let ahead = nearness.neighbours(cell, Dir::FORWARD);
                let nearest = ahead.map(|next| nearness[next] - 1).max();
                nearest.unwrap_or(OUT_OF_REACH).max(OUT_OF_REACH)
            }
        }
    })
}

/// She goes where the letters still ahead are most in her favour.
pub fn count_letters(outlook: &Outlook) -> Appeal {
    Grid::from_fn_backwards(outlook.ends.size(), |sum, cell| {
        outlook.ends[cell] + after(sum, cell, 0, 1) + after(sum, cell, 1, 0)
            - after(sum, cell, 1, 1)
    })
}

/// She runs for the right edge.
pub fn keep_right(outlook: &Outlook) -> Appeal {
    Grid::from_fn(outlook.ends.size(), |cell| cell.col as i32)
}

/// She runs for the bottom row.
pub fn keep_down(outlook: &Outlook) -> Appeal {
    Grid::from_fn(outlook.ends.size(), |cell| cell.row as i32)
}
