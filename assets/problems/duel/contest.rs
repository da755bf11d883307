use std::io::Read;

struct Solution;

{{function}}

fn main() {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let mut words = input.split_ascii_whitespace();
    let mut next = || words.next().unwrap();
    for _ in 0..next().parse().unwrap() {
        let rows: usize = next().parse().unwrap();
        next(); // The number of columns, which the rows tell too.
        let board = (0..rows).map(|_| next().to_string()).collect();
        let spell = |answer| if answer { "yes" } else { "no" };
        let answers = Solution::can_force(board).into_iter().map(spell);
        println!("{}", answers.collect::<Vec<_>>().join(" "));
    }
}
