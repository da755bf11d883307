//! Dijkstra's method: always go on from the cheapest waiting cell, which a heap finds.
//!
//! It is right because no step makes a way cheaper. When a cell is the cheapest that waits, every
//! other way to it starts from a cell that is at least as dear, so its cost is final.
//!
//! A cell whose cost is lowered joins the heap again. Its old entry is not looked for, but skipped
//! when it comes to the top.
//!
//! O(n log n) time for n cells: the log is the price of allowing any costs, not only 0 and 1.

use super::{
    Watcher,
    heap::Heap,
    search::{Event, Prices, Search, Until, Waiting},
};
use crate::grid::{Board, Dir, Grid, Pos};

pub type HeapSearch<P> = Search<P, Heap<Waiting<<P as Prices>::Cost>>>;

/// The cost of the cheapest way from the start to each cell. The answer is the cost of the exit.
pub fn costs<P, W>(board: &Board, until: Until, watcher: &mut W) -> Result<Grid<P::Cost>, W::Stop>
where
    P: Prices,
    W: Watcher<Event<P::Cost>, HeapSearch<P>>,
{
    let mut search = HeapSearch::<P>::new(board);
    let start = Waiting::new(Pos::START, P::at_start(board));
    search.queue.push(start);
    watcher.see(Event::Started, &search)?;

    while let Some(taken) = search.queue.pop() {
        let from = taken.cell();
        if taken.cost > search.cost[from] {
            watcher.see(Event::Skipped(taken), &search)?;
            continue;
        }
        if until.ends_at(from, &search.cost) {
            watcher.see(Event::Ended(from), &search)?;
            break;
        }
        watcher.see(Event::Took(from), &search)?;

        for to in board.neighbours(from, Dir::ALL) {
            let before = search.cost[to];
            let new_cost = P::after_step(board, taken.cost, from, to);
            if new_cost < before {
                search.cost[to] = new_cost;
                search.queue.push(Waiting::new(to, new_cost));
                watcher.see(Event::Lowered { from, to, before }, &search)?;
            }
        }
    }
    Ok(search.cost)
}
