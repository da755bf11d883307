impl Solution {
    // board[r].as_bytes()[c] is b'A', b'B' or b'.'. Alice moves first,
    // from the top left. Return whether she can force a win, a draw and a
    // loss, in that order, when Bob plays only to stop her.
    pub fn can_force(board: Vec<String>) -> Vec<bool> {
        vec![false, false, false]
    }
}
