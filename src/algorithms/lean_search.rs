//! Dijkstra's search for the largest boards, with nobody watching. To learn the method, read
//! `dijkstra` instead.
//!
//! A neighbour that is as cheap as the cell just taken needs no heap, since nothing can be cheaper.
//! It joins a plain queue, so a region of one cost is crossed ring by ring, and few cells wait at once.
//! Dearer cells wait in a radix heap, which sorts them only as far as it must.
//!
//! O(rows × columns) memory. The time is the same, times the bits of the dearest step at worst.

use std::{collections::VecDeque, mem};

use super::search::{Prices, Until};
use crate::grid::{Board, Dir, Grid, Pos};

/// The place of a cell in reading order. It takes a quarter of the room of a `Pos`.
type Index = u32;

/// The cost of the cheapest way from the first cell to the exit.
pub fn answer<P: Prices>(board: &Board) -> P::Cost {
    answer_within::<P>(board, |_, _| true)
}

/// The same, by only the steps that are allowed. It is [`Prices::UNREACHED`] if they lead nowhere.
pub fn answer_within<P: Prices>(board: &Board, is_allowed: impl Fn(Pos, Pos) -> bool) -> P::Cost {
    search::<P>(board, Pos::START, Until::Answer, is_allowed)[board.last()]
}

/// The cost of the cheapest way from `start` to each cell.
pub fn costs<P: Prices>(board: &Board, start: Pos, until: Until) -> Grid<P::Cost> {
    search::<P>(board, start, until, |_, _| true)
}

fn search<P: Prices>(
    board: &Board,
    start: Pos,
    until: Until,
    is_allowed: impl Fn(Pos, Pos) -> bool,
) -> Grid<P::Cost> {
    let size = board.size();
    let index_of = |pos: Pos| size.index(pos) as Index;
    let cols = size.cols as Index;
    let pos_of = |index: Index| Pos::new((index / cols) as usize, (index % cols) as usize);

    let mut cost = Grid::filled(size, P::UNREACHED);
    cost[start] = P::at_start(board);
    let mut dearer = RadixHeap::new();
    dearer.push(cost[start], index_of(start));
    let mut cheapest = VecDeque::new();
    while let Some(least) = dearer.move_cheapest_to(&mut cheapest) {
        while let Some(index) = cheapest.pop_front() {
            let from = pos_of(index);
            if cost[from] < least {
                continue;
            }
            if until.ends_at(from, &cost) {
                return cost;
            }
            for &dir in Dir::ALL {
                let Some(to) = size.step(from, dir) else {
                    continue;
                };
                let new_cost = P::after_step(board, least, from, to);
                if new_cost < cost[to] && is_allowed(from, to) {
                    cost[to] = new_cost;
                    if new_cost == least {
                        cheapest.push_back(index_of(to));
                    } else {
                        dearer.push(new_cost, index_of(to));
                    }
                }
            }
        }
    }
    cost
}

/// A heap for costs that never fall below the last one taken.
///
/// An entry lies in the bucket of the highest bit in which its cost differs from that one. So the
/// lowest bucket that has entries has the cheapest, and taking those moves its others to lower buckets.
struct RadixHeap<Cost> {
    last_taken: u64,
    buckets: [Vec<(Cost, Index)>; u64::BITS as usize],
}

impl<Cost: Copy + Ord + Into<u64>> RadixHeap<Cost> {
    fn new() -> Self {
        Self {
            last_taken: 0,
            buckets: [const { Vec::new() }; _],
        }
    }

    #[inline]
    fn push(&mut self, cost: Cost, cell: Index) {
        let differing_bits = cost.into() ^ self.last_taken;
        let bucket = differing_bits.checked_ilog2().unwrap_or(0);
        self.buckets[bucket as usize].push((cost, cell));
    }

    /// Takes all the cells of the least cost, and gives that cost.
    fn move_cheapest_to(&mut self, queue: &mut VecDeque<Index>) -> Option<Cost> {
        let lowest = self.buckets.iter().position(|bucket| !bucket.is_empty())?;
        let mut entries = mem::take(&mut self.buckets[lowest]);
        let least = entries.iter().map(|&(cost, _)| cost).min()?;
        self.last_taken = least.into();
        for (cost, cell) in entries.drain(..) {
            if cost == least {
                queue.push_back(cell);
            } else {
                self.push(cost, cell);
            }
        }
        // The bucket keeps its memory.
        self.buckets[lowest] = entries;
        Some(least)
    }
}
