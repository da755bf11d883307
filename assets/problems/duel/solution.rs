impl Solution {
    pub fn can_force(board: Vec<String>) -> Vec<bool> {
        b"A.B".map(|goal| can_end_on(goal, &board)).to_vec()
    }
}

fn can_end_on(goal: u8, board: &[String]) -> bool {
    let mut can = vec![vec![false; board[0].len()]; board.len()];
    for (r, row) in board.iter().enumerate().rev() {
        for (c, cell) in row.bytes().enumerate().rev() {
            let down = can.get(r + 1).map(|below| below[c]);
            let right = can[r].get(c + 1).copied();
            can[r][c] = match (cell, down, right) {
                (b'A' | b'B', ..) | (_, None, None) => cell == goal,
                (_, Some(only), None) | (_, None, Some(only)) => only,
                // Alice needs one good move; Bob must have no way out.
                (_, Some(a), Some(b)) if (r + c) % 2 == 0 => a || b,
                (_, Some(a), Some(b)) => a && b,
            };
        }
    }
    can[0][0]
}
