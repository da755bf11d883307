use std::io::Read;

struct Solution;

{{function}}

fn main() {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let mut words = input.split_ascii_whitespace();
    let mut next = || words.next().unwrap().parse::<i32>().unwrap();
    for _ in 0..next() {
        let rows = next();
        let cols = next();
        let board = (0..rows).map(|_| (0..cols).map(|_| next()).collect());
        println!("{}", Solution::calculate_minimum_hp(board.collect()));
    }
}
