use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<i32>().unwrap());
    for _ in 0..numbers.next().unwrap() {
        let n = numbers.next().unwrap() as usize;
        let m = numbers.next().unwrap() as usize;
        let cells: Vec<_> = numbers.by_ref().take(n * m).collect();
        let mut need = vec![i32::MAX; m + 1];
        need[m - 1] = 1;
        for row in cells.chunks(m).rev() {
            for j in (0..m).rev() {
                need[j] = (need[j].min(need[j + 1]) - row[j]).max(1);
            }
        }
        println!("{}", need[0]);
    }
}
