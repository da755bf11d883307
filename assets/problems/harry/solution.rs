impl Solution {
    pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 {
        let rows = dungeon.len();
        let cols = dungeon[0].len();
        // need[r][c] is the least strength with which to enter that cell.
        let mut need = vec![vec![i32::MAX; cols + 1]; rows + 1];
        need[rows][cols - 1] = 1; // Past the Stone he need only be alive.
        for r in (0..rows).rev() {
            for c in (0..cols).rev() {
                let after = need[r + 1][c].min(need[r][c + 1]);
                need[r][c] = (after - dungeon[r][c]).max(1);
            }
        }
        need[0][0]
    }
}
