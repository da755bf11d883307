//! Habits of people who walk a board on which a step costs 0 or 1. Each looks at all that a few tolls
//! reach, hops to the cell that looks best, and repeats.

use std::{cmp::Reverse, collections::VecDeque, mem};

use crate::{
    algorithms::{
        lean_search,
        search::{Prices, Until},
    },
    engine::puzzle::walk::Backwards,
    grid::{Board, Dir, Grid, Pos},
};

/// The most tolls that any habit looks through.
const SIGHT: u32 = 3;
const VIEWS_KEPT: usize = 16;
const USUAL_CELLS_IN_SIGHT: usize = 256;

/// How to choose the next cell to hop to. Of cells that look equally good, a hop takes the cheapest.
#[derive(Clone, Copy)]
pub enum Hop {
    /// The cell nearest the goal that so many tolls reach, at most 3.
    Nearest(u32, Distance),
    /// The cell that gains the most steps for each toll, among those that so many reach.
    BestBargain(u32),
    /// Through the thinnest wall that has free ground behind it, nearer the goal than any so far.
    ThinnestWall,
}

/// How the eye judges what is near.
#[derive(Clone, Copy)]
pub enum Distance {
    /// The rows and the columns to cross, added up.
    Steps,
    /// As the crow flies.
    Straight,
    /// The rows or the columns to cross, whichever are more.
    LongerSide,
    /// The columns to cross, and only then the rows.
    Columns,
}

impl Distance {
    fn between(self, one: Pos, other: Pos) -> u64 {
        let rows = one.row.abs_diff(other.row) as u64;
        let cols = one.col.abs_diff(other.col) as u64;
        match self {
            Self::Steps => rows + cols,
            Self::Straight => rows * rows + cols * cols,
            Self::Columns => (cols << u32::BITS) + rows,
            // The shorter side only breaks ties.
            Self::LongerSide => (rows.max(cols) << u32::BITS) + rows.min(cols),
        }
    }
}

/// A cell in sight, and what it costs to get there.
#[derive(Clone, Copy)]
struct Sighting {
    cell: Pos,
    paid: u32,
}

/// Someone who hops from one corner of a board to the other.
pub struct Hopper<'a, P: Prices> {
    board: &'a Board,
    start: Pos,
    goal: Pos,
    /// The cost of the cheapest way from each cell to the goal.
    to_go: Grid<P::Cost>,
    /// What is in sight from the latest cells landed on. Different habits land on the same few.
    views: VecDeque<(Pos, Vec<Sighting>)>,
    /// All false between looks, so that a look costs only as much as it sees.
    is_seen: Grid<bool>,
}

impl<'a, P: Prices<Cost = u32>> Hopper<'a, P> {
    pub fn new(board: &'a Board, start: Pos, goal: Pos) -> Self {
        Self {
            board,
            start,
            goal,
            to_go: lean_search::costs::<Backwards<P>>(board, goal, Until::WholeTable),
            views: VecDeque::new(),
            is_seen: Grid::filled(board.size(), false),
        }
    }

    /// Whether such hops can make a cheapest route, if their ties fall well.
    pub fn succeeds(&mut self, hop: Hop) -> bool {
        let mut has_landed = Grid::filled(self.board.size(), false);
        let mut landings = vec![self.start];
        while let Some(from) = landings.pop() {
            if self.to_go[from] == 0 {
                return true;
            }
            let view = self.view_from(from);
            for Sighting { cell, paid } in self.choices(&self.views[view].1, hop) {
                let wastes_nothing = paid + self.to_go[cell] == self.to_go[from];
                if wastes_nothing && !has_landed[cell] {
                    has_landed[cell] = true;
                    landings.push(cell);
                }
            }
        }
        false
    }

    /// The cells that tie as the best to hop to.
    fn choices(&self, view: &[Sighting], hop: Hop) -> Vec<Sighting> {
        let within = |tolls| &view[..view.partition_point(|seen| seen.paid <= tolls)];
        if let Hop::Nearest(tolls, distance) = hop {
            return least_by(within(tolls), |seen| {
                Some(distance.between(seen.cell, self.goal))
            });
        }
        let steps = |seen: &Sighting| Distance::Steps.between(seen.cell, self.goal);
        let free_steps = within(0).iter().map(steps).min().unwrap_or(0);
        let gain = |seen: &Sighting| free_steps.checked_sub(steps(seen)).filter(|&gain| gain > 0);
        if let Hop::BestBargain(tolls) = hop {
            // Every number of tolls in sight divides this, so equal bargains tie.
            let scale = u64::from((1..=SIGHT).product::<u32>());
            return least_by(within(tolls), |seen| {
                Some(Reverse(gain(seen)? * scale / u64::from(seen.paid)))
            });
        }
        least_by(view, |seen| {
            let gain = gain(seen)?;
            let mut before = self.board.neighbours(seen.cell, Dir::ALL);
            let is_ground = before.any(|before| P::price(self.board, before, seen.cell) == 0);
            let thickness = if is_ground { seen.paid } else { u32::MAX };
            Some((thickness, Reverse(gain)))
        })
    }

    /// The place in `views` of what is in sight from a cell.
    fn view_from(&mut self, cell: Pos) -> usize {
        if let Some(index) = self.views.iter().position(|(from, _)| *from == cell) {
            return index;
        }
        let view = self.look_around(cell);
        self.views.truncate(VIEWS_KEPT - 1);
        self.views.push_front((cell, view));
        0
    }

    /// The cells in sight, the cheapest first. It is 0-1 BFS, with a list for each of its two costs.
    fn look_around(&mut self, start: Pos) -> Vec<Sighting> {
        let mut view = Vec::with_capacity(USUAL_CELLS_IN_SIGHT);
        let mut cheapest = vec![start];
        let mut one_more = Vec::new();
        for paid in 0..=SIGHT {
            while let Some(cell) = cheapest.pop() {
                if mem::replace(&mut self.is_seen[cell], true) {
                    continue;
                }
                view.push(Sighting { cell, paid });
                for &dir in Dir::ALL {
                    match self.board.size().step(cell, dir) {
                        Some(next) if self.is_seen[next] => {}
                        Some(next) if P::price(self.board, cell, next) == 0 => cheapest.push(next),
                        Some(next) => one_more.push(next),
                        None => {}
                    }
                }
            }
            mem::swap(&mut cheapest, &mut one_more);
        }
        for seen in &view {
            self.is_seen[seen.cell] = false;
        }
        view
    }
}

/// The cheapest of the cells that have the least rank, among those that have one.
fn least_by<Rank: Ord>(
    view: &[Sighting],
    rank: impl Fn(&Sighting) -> Option<Rank>,
) -> Vec<Sighting> {
    let mut least = None;
    let mut tied = Vec::new();
    for seen in view {
        let Some(rank) = rank(seen) else { continue };
        let rank = Some((rank, seen.paid));
        if least.is_none() || rank < least {
            least = rank;
            tied.clear();
            tied.push(*seen);
        } else if rank == least {
            tied.push(*seen);
        }
    }
    tied
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        grid::{Cell, Size},
        puzzles::maze::Maze,
    };

    fn succeeds(rows: &[&str], hop: Hop) -> [bool; 2] {
        let size = Size::of(rows.len(), rows[0].len());
        let board = Board::from_fn(size, |pos| {
            Cell((rows[pos.row].as_bytes()[pos.col] == b'#').into())
        });
        let ends = [(Pos::START, board.last()), (board.last(), Pos::START)];
        ends.map(|(start, goal)| Hopper::<Maze>::new(&board, start, goal).succeeds(hop))
    }

    #[test]
    fn a_hop_falls_for_a_lure_until_it_sees_past_the_wall_that_matters() {
        // The way for 2 goes straight down. One toll to the right gets much nearer the exit.
        let rows = [
            ".#......#",
            "#######.#",
            ".######.#",
            "#########",
            ".########",
            ".########",
            ".........",
        ];
        let nearest = |tolls| succeeds(&rows, Hop::Nearest(tolls, Distance::Steps));
        assert_eq!(nearest(1), [false, true]);
        assert_eq!(nearest(2), [true, true]);
        assert_eq!(succeeds(&rows, Hop::ThinnestWall), [false, true]);
        assert_eq!(succeeds(&rows, Hop::BestBargain(3)), [false, true]);
    }

    #[test]
    fn a_hop_succeeds_if_any_of_its_ties_does() {
        let rows = [".#.##", "#####", ".####", "#####", "....."];
        let flipped = [".#.#.", "####.", ".###.", "####.", "####."];
        for rows in [rows, flipped] {
            assert!(succeeds(&rows, Hop::Nearest(1, Distance::Steps))[0]);
        }
    }
}
