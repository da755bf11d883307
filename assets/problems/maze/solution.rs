impl Solution {
    pub fn minimum_obstacles(grid: Vec<Vec<i32>>) -> i32 {
        let mut cost = vec![vec![i32::MAX; grid[0].len()]; grid.len()];
        cost[0][0] = grid[0][0];
        // The cheapest cell is at the front.
        let mut waiting = std::collections::VecDeque::from([(0, 0)]);
        while let Some((r, c)) = waiting.pop_front() {
            for (dr, dc) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                let y = usize::wrapping_add_signed(r, dr);
                let x = usize::wrapping_add_signed(c, dc);
                if y >= grid.len() || x >= grid[0].len() { continue; }
                if cost[r][c] + grid[y][x] >= cost[y][x] { continue; }
                cost[y][x] = cost[r][c] + grid[y][x];
                match grid[y][x] {
                    0 => waiting.push_front((y, x)),
                    _ => waiting.push_back((y, x)),
                }
            }
        }
        cost[grid.len() - 1][grid[0].len() - 1]
    }
}
