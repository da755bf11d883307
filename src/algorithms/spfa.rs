//! SPFA, which is Bellman-Ford with a queue: take cells in the order that they came, and queue a cell
//! again whenever its cost improves.
//!
//! It is right because it stops only when no cell can improve a neighbour, and the true costs are the
//! only ones of which that holds. But a cell's cost is not final when it is first taken.
//!
//! So a cell may be taken many times: O(n²) time at worst for n cells, though usually far less.

use super::{
    Watcher,
    search::{Event, Prices, QueueSearch},
};
use crate::grid::{Board, Dir, Grid, Pos};

/// The cost of the cheapest way from the start to each cell. It cannot stop at the exit, whose cost
/// may still fall while any cell waits.
pub fn costs<P, W>(board: &Board, watcher: &mut W) -> Result<Grid<P::Cost>, W::Stop>
where
    P: Prices,
    W: Watcher<Event<P::Cost>, QueueSearch<P>>,
{
    let mut search = QueueSearch::<P>::new(board);
    let mut is_queued = Grid::filled(board.size(), false);
    search.queue.push_back(Pos::START);
    watcher.see(Event::Started, &search)?;

    while let Some(from) = search.queue.pop_front() {
        is_queued[from] = false;
        watcher.see(Event::Took(from), &search)?;

        for to in board.neighbours(from, Dir::ALL) {
            let before = search.cost[to];
            let new_cost = P::after_step(board, search.cost[from], from, to);
            if new_cost < before {
                search.cost[to] = new_cost;
                if !is_queued[to] {
                    is_queued[to] = true;
                    search.queue.push_back(to);
                }
                watcher.see(Event::Lowered { from, to, before }, &search)?;
            }
        }
    }
    Ok(search.cost)
}
