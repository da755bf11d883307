//! What the searches for a cheapest way have in common. Each starts on the top-left cell, moves in
//! four directions, and looks for the exit on the bottom right.

use std::{collections::VecDeque, fmt::Display, ops::Add};

use crate::grid::{Board, Grid, Pos};

/// What a way across a puzzle's board costs.
pub trait Prices: 'static {
    type Cost: Copy + Default + Ord + Add<Output = Self::Cost> + Display + Into<u64> + Send + Sync;

    /// The cost of a cell to which no way is known yet. It is more than any way costs.
    const UNREACHED: Self::Cost;
    const TOTAL: Total = Total::Sum;

    /// The cost of standing on the first cell.
    fn at_start(_board: &Board) -> Self::Cost {
        Self::Cost::default()
    }

    /// The price of one step between neighbours.
    fn price(board: &Board, from: Pos, to: Pos) -> Self::Cost;

    /// The cost of a way that has cost `so_far` up to `from`, and goes on to the neighbour `to`.
    #[inline]
    fn after_step(board: &Board, so_far: Self::Cost, from: Pos, to: Pos) -> Self::Cost {
        Self::TOTAL.of(so_far, Self::price(board, from, to))
    }
}

/// How the prices of its steps make the cost of a way. With either, a further step never makes a way
/// cheaper, and a cheaper beginning never makes it dearer. That is all that the searches need.
#[derive(Clone, Copy)]
pub enum Total {
    Sum,
    Worst,
}

impl Total {
    #[inline]
    pub fn of<Cost: Ord + Add<Output = Cost>>(self, one: Cost, other: Cost) -> Cost {
        match self {
            Self::Sum => one + other,
            Self::Worst => one.max(other),
        }
    }
}

/// A cost as an answer. No way within the limits of a board costs as much as an `i64` holds.
pub fn number(cost: impl Into<u64>) -> i64 {
    cost.into() as i64
}

/// The data of a search.
pub struct Search<P: Prices, Queue> {
    /// The cheapest known way to each cell.
    pub cost: Grid<P::Cost>,
    /// The cells whose neighbours are still to be looked at.
    pub queue: Queue,
}

/// A search with a plain queue: first in, first out.
pub type QueueSearch<P> = Search<P, VecDeque<Pos>>;

impl<P: Prices, Queue: Default> Search<P, Queue> {
    /// Only the first cell has a cost, and the queue is empty.
    pub fn new(board: &Board) -> Self {
        let mut cost = Grid::filled(board.size(), P::UNREACHED);
        cost[Pos::START] = P::at_start(board);
        Self {
            cost,
            queue: Queue::default(),
        }
    }
}

/// A cell in a queue, with the cost that it had when it joined. Entries compare by cost first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Waiting<Cost> {
    pub cost: Cost,
    // These take half the room of a `Pos`, and half of a large board's cells can wait at once.
    row: u32,
    col: u32,
}

impl<Cost> Waiting<Cost> {
    pub fn new(cell: Pos, cost: Cost) -> Self {
        Self {
            cost,
            row: cell.row as u32,
            col: cell.col as u32,
        }
    }

    pub fn cell(&self) -> Pos {
        Pos::new(self.row as usize, self.col as usize)
    }
}

/// How far to run a search that takes its cells in order of cost.
#[derive(Clone, Copy)]
pub enum Until {
    /// The exit is taken, so the answer is known.
    Answer,
    /// Every cell that is as cheap as the exit has been taken, so all the cheapest routes are known.
    AllRoutes,
    /// Every cell has its final cost.
    WholeTable,
}

impl Until {
    /// Whether the search ends on taking this cell.
    #[inline]
    pub fn ends_at<Cost: Ord>(self, taken: Pos, cost: &Grid<Cost>) -> bool {
        match self {
            Self::Answer => taken == cost.last(),
            Self::AllRoutes => cost[taken] > cost[cost.last()],
            Self::WholeTable => false,
        }
    }
}

/// What a search tells its watcher.
#[derive(Clone, Copy)]
pub enum Event<Cost> {
    Started,
    /// This cell has left the queue, and its neighbours will be looked at.
    Took(Pos),
    /// This entry has left the queue and is dropped, since its cell has been taken at a lower cost.
    Skipped(Waiting<Cost>),
    /// This cell has left the queue, and the search ends there.
    Ended(Pos),
    /// The way through `from` has lowered the cost of `to`, which was `before`.
    Lowered {
        from: Pos,
        to: Pos,
        before: Cost,
    },
}
