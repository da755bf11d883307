//! Reading, every method and the generator. Compare figures only within one run.

// The insides are not public, so they are compiled in here.
#[allow(dead_code, unused_imports)]
#[path = "../src"]
mod insides {
    pub mod algorithms;
    pub mod engine;
    pub mod format;
    pub mod grid;
    pub mod puzzles;
    // The puzzles' tests use these.
    pub mod render;
    pub mod store;
}

use std::{ops::Add, time::Instant};

use divan::{AllocProfiler, Bencher, counter::BytesCount};
#[allow(unused_imports)]
use insides::{algorithms, engine, format, grid, puzzles, render, store};

use algorithms::search::Prices;
use engine::{
    generate::{BoardRequest, ProgressMeter, Random, Tier, Twist},
    puzzle::{Kind, Puzzle},
    teach::Soundness,
};
use format::{Layout, Text, stream::Stream, write};
use grid::{Board, Cell, Dir, Pos, Size};
use puzzles::{arrows::Arrows, hills::Hills, maze::Maze};

/// The second has ten times the cells of the first.
const SIDES: [usize; 2] = [500, 1581];
/// For `solve` and its peer.
const SIDES_COMPARED: [usize; 3] = [500, 1000, 1581];

/// Reports the most memory that each benchmark holds, as `max alloc`.
#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

fn main() {
    divan::main();
    if std::env::args().any(|argument| argument == "--bench") {
        generation();
    }
}

fn board(kind: Kind, side: usize) -> Board {
    let mut random = Random::new(1);
    // A duel among many letters would end at once.
    let has_rival = kind.profile().rival.is_some();
    let percent_blank = if has_rival { 97 } else { 0 };
    // The contests' numbers are within ±1000.
    let (least, most) = kind.profile().alphabet.range().into_inner();
    let cells = least.max(-1000)..=most.min(1000);
    Board::from_fn(Size::of(side, side), |_| {
        if random.percent(percent_blank) {
            Cell(0)
        } else {
            Cell(random.within(cells.clone()))
        }
    })
}

fn contest(kind: Kind, side: usize) -> String {
    write::contest([&board(kind, side)].into_iter(), kind.profile().alphabet)
}

#[divan::bench(args = puzzles::ALL, consts = SIDES, sample_count = 10)]
fn general_reader<const SIDE: usize>(bencher: Bencher, kind: Kind) {
    let text = contest(kind, SIDE);
    bencher.counter(BytesCount::of_str(&text)).bench(|| {
        format::read(
            &Text::new(&text).unwrap(),
            kind.profile().alphabet,
            Layout::Auto,
        )
        .unwrap()
    });
}

fn with_a_fast_solver() -> impl Iterator<Item = Kind> {
    let kinds = puzzles::ALL.into_iter();
    kinds.filter(|kind| kind.fast_solver().is_some())
}

#[divan::bench(args = with_a_fast_solver(), consts = SIDES_COMPARED, sample_count = 30)]
fn stream_and_solve<const SIDE: usize>(bencher: Bencher, kind: Kind) {
    let text = contest(kind, SIDE);
    bencher.counter(BytesCount::of_str(&text)).bench(|| {
        let mut solver = kind.fast_solver().unwrap();
        assert!(Stream::new(text.as_bytes()).feed(&mut *solver).unwrap());
        solver.answer()
    });
}

/// Names such as `maze dijkstra`, of the exponential methods or of all the others.
fn methods(exponential: bool) -> Vec<String> {
    let mut names = Vec::new();
    for kind in puzzles::ALL {
        for method in kind.profile().methods {
            if matches!(method.soundness, Soundness::Exponential { .. }) == exponential {
                names.push(format!("{kind} {}", method.name));
            }
        }
    }
    names
}

fn run_method(bencher: Bencher, name: &str, side: usize) {
    let (kind, method) = name.split_once(' ').unwrap();
    let kind = puzzles::named(kind).unwrap();
    let method = kind.method(method).unwrap();
    let board = board(kind, side);
    bencher.bench(|| method.run(&board));
}

#[divan::bench(args = methods(false), consts = SIDES, sample_count = 10, max_time = 5)]
fn method<const SIDE: usize>(bencher: Bencher, name: &str) {
    run_method(bencher, name, SIDE);
}

#[divan::bench(args = methods(true), sample_count = 10)]
fn exponential_method_at_12x12(bencher: Bencher, name: &str) {
    run_method(bencher, name, 12);
}

/// The peer of `stream_and_solve`, for the puzzles that are walks. It is spared the reading.
mod pathfinding_dijkstra {
    use pathfinding::num_traits::Zero;

    use super::*;

    #[divan::bench(consts = SIDES_COMPARED, sample_count = 5)]
    fn maze<const SIDE: usize>(bencher: Bencher) {
        run(bencher, &Maze, SIDE);
    }

    #[divan::bench(consts = SIDES_COMPARED, sample_count = 5)]
    fn arrows<const SIDE: usize>(bencher: Bencher) {
        run(bencher, &Arrows, SIDE);
    }

    #[divan::bench(consts = SIDES_COMPARED, sample_count = 5)]
    fn hills<const SIDE: usize>(bencher: Bencher) {
        let board = &board(Kind(&Hills), SIDE);
        let price = |from, to| Steepest(Hills::price(board, from, to));
        bencher.bench(|| search(board, price));
    }

    fn run<P: Puzzle + Prices<Cost = u32>>(bencher: Bencher, puzzle: &'static P, side: usize) {
        let board = &board(Kind(puzzle), side);
        bencher.bench(|| search(board, |from, to| P::price(board, from, to)));
    }

    fn search<Cost: Zero + Ord + Copy>(
        board: &Board,
        price: impl Fn(Pos, Pos) -> Cost + Copy,
    ) -> Option<(Vec<Pos>, Cost)> {
        let steps = |&from: &Pos| {
            board
                .neighbours(from, Dir::ALL)
                .map(move |to| (to, price(from, to)))
        };
        pathfinding::prelude::dijkstra(&Pos::START, steps, |&pos| pos == board.last())
    }

    /// The crate can only add costs, so adding these keeps the larger.
    #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
    struct Steepest(u32);

    impl Add for Steepest {
        type Output = Self;

        fn add(self, other: Self) -> Self {
            self.max(other)
        }
    }

    impl Zero for Steepest {
        fn zero() -> Self {
            Self(0)
        }

        fn is_zero(&self) -> bool {
            self.0 == 0
        }
    }
}

/// What a player feels is the slow tail, which divan does not report.
fn generation() {
    let meter = ProgressMeter::default();
    println!("generation over 200 seeds   median      95th   slowest");
    for kind in puzzles::ALL {
        for tier in Tier::ALL {
            print_times(kind, tier.name(), |seed| {
                let request = BoardRequest::varied(kind, tier, seed);
                request.generate(kind, &meter).unwrap();
            });
        }
        if kind.twist_rules().is_none() {
            continue;
        }
        for tier in Tier::ALL {
            print_times(kind, &format!("{tier} twist"), |seed| {
                Twist::generate(kind, tier, seed, &meter).unwrap();
            });
        }
    }
}

fn print_times(kind: Kind, name: &str, generate: impl Fn(u64)) {
    let mut times = Vec::new();
    for seed in 0..200 {
        let started = Instant::now();
        generate(seed);
        times.push(started.elapsed());
    }
    times.sort();
    println!(
        "{kind:<7}{name:<17}{:>10.1?}{:>10.1?}{:>10.1?}",
        times[100], times[190], times[199]
    );
}
