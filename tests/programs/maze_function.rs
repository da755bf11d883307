//! Minimum obstacle removal.
#![allow(dead_code)]
use std::collections::VecDeque;

impl Solution {
    pub fn minimum_obstacles(mut grid: Vec<Vec<i32>>) -> i32 {
        let (m, n) = (grid.len(), grid[0].len());
        let mut open = VecDeque::from([(0, 0usize, 0usize)]);
        grid[0][0] = -1;
        while let Some((cost, r, c)) = open.pop_front() {
            if (r, c) == (m - 1, n - 1) {
                return cost;
            }
            for (y, x) in [(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))] {
                if y < m && x < n {
                    match std::mem::replace(&mut grid[y][x], -1) {
                        0 => open.push_front((cost, y, x)),
                        1 => open.push_back((cost + 1, y, x)),
                        _ => {}
                    }
                }
            }
        }
        unreachable!()
    }
}
