//! Habits of people who walk a board on which a step costs 0 or 1. Each looks at all that a few tolls
//! reach, hops to the cell that looks best, and repeats.

use std::{cmp::Reverse, collections::VecDeque};

use crate::{
    algorithms::{
        lean_search,
        search::{Prices, Until},
    },
    engine::puzzle::walk::Backwards,
    grid::{Board, Dir, Grid, Pos},
};

/// The tolls that the eye takes in, for a habit that weighs them against the ground gained.
const SIGHT: u32 = 3;

/// How to choose the next cell to hop to. Of cells that look equally good, a hop takes the cheapest.
#[derive(Clone, Copy)]
pub enum Hop {
    /// The cell nearest the goal that so many tolls reach.
    Nearest(u32, Distance),
    /// The cell that gains the most steps for each toll.
    BestBargain,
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
}

impl Distance {
    fn between(self, one: Pos, other: Pos) -> u64 {
        let rows = one.row.abs_diff(other.row) as u64;
        let cols = one.col.abs_diff(other.col) as u64;
        match self {
            Self::Steps => rows + cols,
            Self::Straight => rows * rows + cols * cols,
            // The shorter side only breaks ties.
            Self::LongerSide => (rows.max(cols) << u32::BITS) + rows.min(cols),
        }
    }
}

/// Someone who hops from one corner of a board to the other.
pub struct Hopper<'a, P: Prices> {
    board: &'a Board,
    start: Pos,
    goal: Pos,
    /// The cost of the cheapest way from each cell to the goal.
    to_go: Grid<P::Cost>,
    /// What the hop in hand pays for each cell. It is kept between hops, which then cost only as
    /// much as they reach.
    paid: Grid<P::Cost>,
    reached: Vec<Pos>,
    queue: VecDeque<Pos>,
}

impl<'a, P: Prices<Cost = u32>> Hopper<'a, P> {
    pub fn new(board: &'a Board, start: Pos, goal: Pos) -> Self {
        Self {
            board,
            start,
            goal,
            to_go: lean_search::costs::<Backwards<P>>(board, goal, Until::WholeTable),
            paid: Grid::filled(board.size(), P::UNREACHED),
            reached: Vec::new(),
            queue: VecDeque::new(),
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
            for cell in self.choices(from, hop) {
                let wastes_nothing = self.paid[cell] + self.to_go[cell] == self.to_go[from];
                if wastes_nothing && !has_landed[cell] {
                    has_landed[cell] = true;
                    landings.push(cell);
                }
            }
        }
        false
    }

    /// The cells that tie as the best to hop to.
    fn choices(&mut self, from: Pos, hop: Hop) -> Vec<Pos> {
        if let Hop::Nearest(tolls, distance) = hop {
            self.flood(from, tolls);
            return self.least_by(|cell| Some(distance.between(cell, self.goal)));
        }
        self.flood(from, SIGHT);
        let steps = |cell| Distance::Steps.between(cell, self.goal);
        let free_cells = self.reached.iter().filter(|&&cell| self.paid[cell] == 0);
        let free_steps = free_cells.map(|&cell| steps(cell)).min().unwrap_or(0);
        let gain = |cell| free_steps.checked_sub(steps(cell)).filter(|&gain| gain > 0);
        if let Hop::BestBargain = hop {
            // Every number of tolls in sight divides this, so equal bargains tie.
            let scale = u64::from((1..=SIGHT).product::<u32>());
            return self
                .least_by(|cell| Some(Reverse(gain(cell)? * scale / u64::from(self.paid[cell]))));
        }
        self.least_by(|cell| {
            let gain = gain(cell)?;
            let mut before = self.board.neighbours(cell, Dir::ALL);
            let is_ground = before.any(|before| P::price(self.board, before, cell) == 0);
            let thickness = if is_ground { self.paid[cell] } else { u32::MAX };
            Some((thickness, Reverse(gain)))
        })
    }

    /// The cheapest of the reached cells that have the least rank, among those that have one.
    fn least_by<Rank: Ord>(&self, rank: impl Fn(Pos) -> Option<Rank>) -> Vec<Pos> {
        let mut least = None;
        let mut cells = Vec::new();
        for &cell in &self.reached {
            let Some(rank) = rank(cell) else { continue };
            let rank = Some((rank, self.paid[cell]));
            if least.is_none() || rank < least {
                cells.clear();
                least = rank;
                cells.push(cell);
            } else if rank == least {
                cells.push(cell);
            }
        }
        cells
    }

    /// Finds the cells that at most `tolls` reach, by 0-1 BFS.
    fn flood(&mut self, start: Pos, tolls: u32) {
        for cell in self.reached.drain(..) {
            self.paid[cell] = P::UNREACHED;
        }
        self.paid[start] = 0;
        self.reached.push(start);
        self.queue.push_back(start);
        while let Some(from) = self.queue.pop_front() {
            for &dir in Dir::ALL {
                let Some(to) = self.board.size().step(from, dir) else {
                    continue;
                };
                let price = P::price(self.board, from, to);
                let paid = self.paid[from] + price;
                if paid > tolls || paid >= self.paid[to] {
                    continue;
                }
                if self.paid[to] == P::UNREACHED {
                    self.reached.push(to);
                }
                self.paid[to] = paid;
                if price == 0 {
                    self.queue.push_front(to);
                } else {
                    self.queue.push_back(to);
                }
            }
        }
    }
}
