struct Solution;

impl Solution {
    fn can_force(board: &[String]) -> Vec<bool> {
        vec![board.is_empty(); 3]
    }
}

fn main() {
    println!("{:?}", Solution::can_force(&[]));
}
