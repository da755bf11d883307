//! The oracle's search: 0-1 BFS, arranged to need little memory on the largest boards.
//!
//! The textbook's deque takes the newest white cell first, so in a large white region half of the
//! cells end up waiting. Here the deque is cut into a queue for each of its two costs, and a white
//! region is crossed ring by ring. The queues hold only a cell's index.

use std::{collections::VecDeque, mem};

use super::{
    methods::UNREACHED,
    rules::{Cost, WHITE, toll},
};
use crate::grid::{Board, Dir, Grid, Pos};

/// The fewest black cells on a way from `start` to each cell, both ends included.
pub fn costs(board: &Board, start: Pos) -> Grid<Cost> {
    let size = board.size();
    let index_of = |pos: Pos| size.index(pos) as u32;
    let pos_of = |index: u32| Pos::new(index as usize / size.cols, index as usize % size.cols);

    let mut cost = Grid::filled(size, UNREACHED);
    cost[start] = toll(board, start);
    let mut cheapest = VecDeque::from([index_of(start)]);
    let mut one_more = VecDeque::new();
    while let Some(index) = cheapest.pop_front() {
        let cell = pos_of(index);
        for next in board.neighbours(cell, Dir::ALL) {
            if cost[next] == UNREACHED {
                cost[next] = cost[cell] + toll(board, next);
                if board[next] == WHITE {
                    cheapest.push_back(index_of(next));
                } else {
                    one_more.push_back(index_of(next));
                }
            }
        }
        if cheapest.is_empty() {
            mem::swap(&mut cheapest, &mut one_more);
        }
    }
    cost
}
