//! Calls the function in solution.rs on each board, and writes what it returns to a file.

use std::{fs, io, str::Lines};

/// LeetCode declares this. A solution that declares its own hides it.
pub struct Solution;

mod solution {
    use {super::provided::*, std::cmp::*, std::collections::*};

    include!("solution.rs");

    pub fn magrid_call(lines: &mut std::str::Lines) -> String {
        super::Answer::spell({{owner ~ "::" if owner else ""}}{{function}}(super::Board::read(lines)))
    }
}

mod provided {
    pub use super::Solution;
}

trait Row {
    fn parse(line: &str) -> Self;
}

impl Row for String {
    fn parse(line: &str) -> Self {
        line.into()
    }
}

impl<Number: std::str::FromStr> Row for Vec<Number> {
    fn parse(line: &str) -> Self {
        line.split(' ').map(|word| word.parse().ok().expect("a cell does not fit the board's type")).collect()
    }
}

/// A board, owned or borrowed, as the function wants it.
trait Board {
    fn read(lines: &mut Lines) -> Self;
}

impl<R: Row> Board for Vec<R> {
    fn read(lines: &mut Lines) -> Self {
        let (rows, _) = lines.next().unwrap().split_once(' ').unwrap();
        lines.take(rows.parse().unwrap()).map(R::parse).collect()
    }
}

impl<R: Row> Board for &[R] {
    fn read(lines: &mut Lines) -> Self {
        Vec::read(lines).leak()
    }
}

impl<R: Row> Board for &Vec<R> {
    fn read(lines: &mut Lines) -> Self {
        Box::leak(Box::new(Vec::read(lines)))
    }
}

impl<R: Row> Board for &mut Vec<R> {
    fn read(lines: &mut Lines) -> Self {
        Box::leak(Box::new(Vec::read(lines)))
    }
}

trait Answer {
    fn spell(self) -> String;
}

macro_rules! numbers_are_answers {
    ($($number:ty),*) => {$(
        impl Answer for $number {
            fn spell(self) -> String {
                self.to_string()
            }
        }
    )*};
}
numbers_are_answers!(i32, i64, u32, u64, usize);

impl Answer for Vec<bool> {
    fn spell(self) -> String {
        self.iter().map(|&can_force| if can_force { "yes " } else { "no " }).collect()
    }
}

impl Answer for [bool; 3] {
    fn spell(self) -> String {
        self.to_vec().spell()
    }
}

fn main() -> io::Result<()> {
    let input = io::read_to_string(io::stdin())?;
    let mut lines = input.lines();
    let mut answers = String::new();
    for _ in 0..lines.next().unwrap().parse().unwrap() {
        answers += &solution::magrid_call(&mut lines);
        answers.push('\n');
    }
    fs::write("answers.txt", answers)
}
