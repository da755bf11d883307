//! Plain breadth-first search: take cells in the order that they came, and let a cell keep the cost
//! with which it was first reached.
//!
//! The first way to reach a cell has the fewest steps. So this is right when every step costs the
//! same, and tempting and wrong when they differ: a cheaper way with more steps comes too late.
//! `zero_one_bfs` mends that with a deque, and `spfa` by taking a cell again.
//!
//! With a deque alone it is still wrong, unless a cell costs the same from every side. A cell may be
//! reached by a step that costs, and only later by a free one.
//!
//! O(rows × columns) time and memory. Its answer is never too low.

use super::{
    Watcher,
    search::{Event, Prices, QueueSearch, Until},
};
use crate::grid::{Board, Dir, Grid, Pos};

/// The first way that the search has found to each cell.
pub struct FirstWays<Cost> {
    pub cost: Grid<Cost>,
    /// The move that leads back along it. The first cell has none.
    back: Grid<Option<Dir>>,
}

/// Where the cells wait.
#[derive(Clone, Copy, PartialEq)]
pub enum Container {
    /// Every cell joins at the back.
    Queue,
    /// A cell that is reached by a free step joins at the front.
    Deque,
}

/// The cost with which each cell is first reached.
pub fn first_ways<P, W>(
    board: &Board,
    container: Container,
    until: Until,
    watcher: &mut W,
) -> Result<FirstWays<P::Cost>, W::Stop>
where
    P: Prices,
    W: Watcher<Event<P::Cost>, QueueSearch<P>>,
{
    let mut search = QueueSearch::<P>::new(board);
    let mut back = Grid::filled(board.size(), None);
    search.queue.push_back(Pos::START);
    watcher.see(Event::Started, &search)?;

    while let Some(from) = search.queue.pop_front() {
        if until.ends_at(from, &search.cost) {
            watcher.see(Event::Ended(from), &search)?;
            break;
        }
        watcher.see(Event::Took(from), &search)?;

        for to in board.neighbours(from, Dir::ALL) {
            let before = search.cost[to];
            if before == P::UNREACHED {
                search.cost[to] = P::after_step(board, search.cost[from], from, to);
                back[to] = Dir::between(to, from);
                if container == Container::Deque && search.cost[to] == search.cost[from] {
                    search.queue.push_front(to);
                } else {
                    search.queue.push_back(to);
                }
                watcher.see(Event::Lowered { from, to, before }, &search)?;
            }
        }
    }
    Ok(FirstWays {
        cost: search.cost,
        back,
    })
}

impl<Cost> FirstWays<Cost> {
    /// The neighbour from which a cell was first reached.
    pub fn came_from(&self, cell: Pos) -> Option<Pos> {
        self.back.size().step(cell, self.back[cell]?)
    }

    /// The way from the first cell to the exit.
    pub fn route(&self) -> Vec<Pos> {
        let exit = self.back.last();
        let backwards = std::iter::successors(Some(exit), |&cell| self.came_from(cell));
        let mut route: Vec<_> = backwards.collect();
        route.reverse();
        route
    }
}
