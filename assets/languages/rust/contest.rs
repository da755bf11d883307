use std::io::Read;

struct Solution;

{{code}}

fn main() {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let mut words = input.split_ascii_whitespace();
{% if takes_letters %}
    let mut next = || words.next().unwrap();
    for _ in 0..next().parse().unwrap() {
        let rows: usize = next().parse().unwrap();
        next(); // The number of columns, which the rows tell too.
        let board = (0..rows).map(|_| next().to_string());
{% else %}
    let mut next = || words.next().unwrap().parse::<i32>().unwrap();
    for _ in 0..next() {
        let rows = next();
        let cols = next();
        let board = (0..rows).map(|_| (0..cols).map(|_| next()).collect());
{% endif %}
{% if returns_truths %}
        let answers = Solution::{{function}}(board.collect());
        let spell = |answer| if answer { "yes" } else { "no" };
        let answers: Vec<_> = answers.into_iter().map(spell).collect();
        println!("{}", answers.join(" "));
{% else %}
        println!("{}", Solution::{{function}}(board.collect()));
{% endif %}
    }
}
