//! 0-1 BFS: the search for a cheapest way when every step costs 0 or 1.
//!
//! Search outwards from the start, always from the cheapest cell that is still waiting. Dijkstra's
//! method finds that cell with a heap. Here a deque is enough: after a free step the neighbour costs
//! the same as the cell just taken, so it goes to the front. Otherwise it costs 1 more, and goes to
//! the back.
//!
//! It is right because the deque only ever holds two costs, d at the front and d + 1 at the back. So
//! cells leave it in order of cost, and no way that is found later can be cheaper.
//!
//! A cell enters the deque at most twice: at d + 1, and then at d if a free step to it is found. In
//! the maze it enters once, since it costs the same from every side. O(rows × columns) time and memory.

use std::collections::VecDeque;

use super::{
    Watcher,
    search::{Event, Prices, Search, Until, Waiting},
};
use crate::grid::{Board, Dir, Grid, Pos};

pub type DequeSearch<P> = Search<P, VecDeque<Waiting<<P as Prices>::Cost>>>;

/// The cost of the cheapest way from the start to each cell. The answer is the cost of the exit.
pub fn costs<P, W>(board: &Board, until: Until, watcher: &mut W) -> Result<Grid<P::Cost>, W::Stop>
where
    P: Prices,
    W: Watcher<Event<P::Cost>, DequeSearch<P>>,
{
    let mut search = DequeSearch::<P>::new(board);
    let start = Waiting::new(Pos::START, P::at_start(board));
    search.queue.push_back(start);
    watcher.see(Event::Started, &search)?;

    while let Some(taken) = search.queue.pop_front() {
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
                if new_cost == taken.cost {
                    search.queue.push_front(Waiting::new(to, new_cost));
                } else {
                    search.queue.push_back(Waiting::new(to, new_cost));
                }
                watcher.see(Event::Lowered { from, to, before }, &search)?;
            }
        }
    }
    Ok(search.cost)
}
