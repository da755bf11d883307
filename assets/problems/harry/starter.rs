impl Solution {
    // dungeon[r][c] is added to Harry's strength when he is there. He
    // goes right or down, from the top left to the bottom right. Return
    // the least starting strength that can keep him above 0 all the way.
    pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 {
        0
    }
}
