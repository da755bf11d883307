//! Finds the white cells of a small maze whose blackening makes every way out dearer.
//!
//! The search for a twist asks this of thousands of boards, so a maze is held as one bit for each
//! cell, and a flood spreads from all its cells at once.

use super::rules::{Cost, WHITE};
use crate::grid::{Board, Pos};

/// A set of cells. Each row is followed by a spare bit, so that a step sideways never wraps round.
type Cells = u128;

const START: Cells = 1;

pub struct SmallMaze {
    bits_per_row: usize,
    all: Cells,
    white: Cells,
    exit: Cells,
}

impl SmallMaze {
    /// `None` if the board has too many cells.
    pub fn new(board: &Board) -> Option<Self> {
        let size = board.size();
        let bits_per_row = size.cols + 1;
        if size.rows * bits_per_row >= Cells::BITS as usize {
            return None;
        }
        let bit = |pos: Pos| -> Cells { 1 << (pos.row * bits_per_row + pos.col) };
        let white = board.positions().filter(|&pos| board[pos] == WHITE);
        Some(Self {
            bits_per_row,
            all: board.positions().map(bit).sum(),
            white: white.map(bit).sum(),
            exit: bit(board.last()),
        })
    }

    pub fn least_cost(&self) -> Cost {
        self.flood(0, |_| {})
    }

    /// The sets of at most `most_cells` that raise the cost to `target`, leaving out those that only
    /// add to one found before. It stops soon after `enough` of them.
    pub fn cuts(&self, most_cells: usize, target: Cost, enough: usize) -> Vec<Vec<Pos>> {
        let mut search = CutSearch {
            maze: self,
            target,
            enough,
            found: Vec::new(),
        };
        search.extend(0, START | self.exit, most_cells);
        let positions = |cut| each(cut).map(|cell| self.pos(cell)).collect();
        search.found.into_iter().map(positions).collect()
    }

    fn pos(&self, cell: Cells) -> Pos {
        let index = cell.trailing_zeros() as usize;
        Pos::new(index / self.bits_per_row, index % self.bits_per_row)
    }

    fn around(&self, cells: Cells) -> Cells {
        let sideways = cells << 1 | cells >> 1;
        (sideways | cells << self.bits_per_row | cells >> self.bits_per_row) & self.all
    }

    /// The least cost with these cells blackened. `visit` hears each ring of the flood in turn.
    fn flood(&self, blackened: Cells, mut visit: impl FnMut(Cells)) -> Cost {
        let white = self.white & !blackened;
        let mut cost = Cost::from(white & START == 0);
        let mut reached = START;
        visit(START);
        while reached & self.exit == 0 {
            let rim = self.around(reached) & !reached;
            let ring = if rim & white == 0 {
                cost += 1;
                rim
            } else {
                rim & white
            };
            visit(ring);
            reached |= ring;
        }
        cost
    }

    /// The cells of one cheapest route, found backwards: each cell to its neighbour in the earliest ring.
    fn best_route(&self, blackened: Cells) -> Cells {
        let mut rings = Vec::with_capacity(Cells::BITS as usize);
        self.flood(blackened, |ring| rings.push(ring));
        let mut route = self.exit;
        let mut at = self.exit;
        while at != START {
            let around = self.around(at);
            at = rings
                .iter()
                .find_map(|ring| each(ring & around).next())
                .unwrap_or(START);
            route |= at;
        }
        route
    }
}

struct CutSearch<'a> {
    maze: &'a SmallMaze,
    target: Cost,
    enough: usize,
    found: Vec<Cells>,
}

impl CutSearch<'_> {
    /// While a route is too cheap, one of its white cells must be blackened. So it tries each in turn,
    /// and bars it from the later turns, which would find the same cuts again.
    fn extend(&mut self, chosen: Cells, mut barred: Cells, cells_left: usize) {
        let cost = self.maze.flood(chosen, |_| {});
        if cost >= self.target {
            self.found.push(chosen);
            return;
        }
        // A cell adds 1 at most.
        if cost + (cells_left as Cost) < self.target || self.found.len() >= self.enough {
            return;
        }
        for cell in each(self.maze.best_route(chosen) & self.maze.white & !barred) {
            barred |= cell;
            self.extend(chosen | cell, barred, cells_left - 1);
        }
    }
}

/// The cells of a set, one by one, in reading order.
fn each(mut cells: Cells) -> impl Iterator<Item = Cells> {
    std::iter::from_fn(move || {
        let first = cells & cells.wrapping_neg();
        cells ^= first;
        (first != 0).then_some(first)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        engine::{
            generate::{Twist, TwistTarget},
            puzzle::{Answer, Kind},
        },
        puzzles::{conformance::levels_of, maze::Maze},
    };

    #[test]
    fn the_cuts_are_those_that_trying_every_choice_finds() {
        let mut compared = 0;
        for solved in levels_of(Kind(&Maze), 300) {
            let maze = SmallMaze::new(solved.board()).unwrap();
            assert_eq!(Answer::Number(maze.least_cost().into()), solved.answer());
            for (edits, rise) in [(1, 1), (2, 2), (2, 1), (3, 2)] {
                let target = maze.least_cost() + rise;
                let mut cuts = maze.cuts(edits, target, usize::MAX);
                if cuts.iter().all(|cut| cut.len() == edits) {
                    let twist = Twist::new(
                        solved.level.clone(),
                        edits,
                        TwistTarget::AtLeast(target.into()),
                    );
                    cuts.sort();
                    assert_eq!(cuts, twist.unwrap().solutions());
                    compared += cuts.len();
                }
            }
        }
        assert!(compared > 100, "{compared}");
    }
}
