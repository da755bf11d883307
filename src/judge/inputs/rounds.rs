//! The boards to try, in rounds from the smallest to the largest. All keep to the same limits.

use crate::{
    engine::{
        generate::{BoardRequest, ProgressMeter, Random, Tier},
        puzzle::Kind,
        teach::Method,
    },
    grid::{Board, Cell, Size},
    judge::problem::Limits,
};

/// The longest side of each three batches of tiny boards.
const TINY_SIDES: [usize; 8] = [2, 3, 3, 3, 4, 4, 5, 6];
const BATCHES_FOR_EACH_TINY_SIDE: usize = 3;
const BATCHES_FOR_EACH_TIER: usize = 2;
const TRAPS_IN_A_BATCH: usize = 12;
/// A longer side waits for the last round, so that the edge shapes stay quick.
const LONGEST_EDGE_SIDE: usize = 500;
/// A board after a larger one shows what the larger has left behind.
const MIXED_SIDES: [usize; 3] = [40, 4, 12];

/// What every board and every input keeps to.
pub struct Bounds<'a> {
    pub kind: Kind,
    pub limits: &'a Limits,
    pub largest_input_cells: usize,
}

/// Batches of boards that share a purpose. A batch is one input, unless the solver takes one board.
pub struct Round {
    pub name: &'static str,
    pub batches: usize,
    /// The batch of this number.
    pub boards: fn(&Bounds, usize, &mut Random) -> Vec<Board>,
    /// Whether even a one-board program gets them all.
    pub needs_every_board: bool,
}

pub const ALL: [Round; 8] = [
    Round {
        name: "tiny boards",
        batches: TINY_SIDES.len() * BATCHES_FOR_EACH_TINY_SIDE,
        boards: tiny,
        needs_every_board: false,
    },
    Round {
        name: "boards that defeat tempting methods",
        batches: 1,
        boards: known_traps,
        needs_every_board: true,
    },
    Round {
        name: "boards that defeat tempting methods",
        batches: Tier::ALL.len() * BATCHES_FOR_EACH_TIER,
        boards: generated_traps,
        needs_every_board: false,
    },
    Round {
        name: "edge shapes and extreme values",
        batches: Filling::ALL.len(),
        boards: edges,
        needs_every_board: false,
    },
    Round {
        name: "boards of mixed sizes",
        batches: 3,
        boards: mixed,
        needs_every_board: false,
    },
    Round {
        name: "the largest size",
        batches: 1,
        boards: longest,
        needs_every_board: true,
    },
    Round {
        name: "the largest size",
        batches: 1,
        boards: largest_board,
        needs_every_board: true,
    },
    Round {
        name: "the largest size",
        batches: 1,
        boards: largest_input,
        needs_every_board: false,
    },
];

/// How the cells of a random board are drawn. Each way finds other faults.
#[derive(Clone, Copy)]
enum Filling {
    /// Near 0, where there are many ties.
    Small,
    Uniform,
    MostlyZero,
    /// Only the lowest, the highest and 0.
    Extremes,
    Lowest,
    Highest,
    /// More often low than high.
    Low,
}

impl Filling {
    const ALL: [Self; 7] = [
        Self::Small,
        Self::Uniform,
        Self::MostlyZero,
        Self::Extremes,
        Self::Lowest,
        Self::Highest,
        Self::Low,
    ];
    /// Those that give a different board every time.
    const VARIED: [Self; 4] = [Self::Small, Self::Uniform, Self::MostlyZero, Self::Extremes];

    fn board(self, limits: &Limits, size: Size, random: &mut Random) -> Board {
        let low = *limits.cells.start();
        let high = *limits.cells.end();
        // A large board needs more zeros for a route to get far on them.
        let percent_zero = if size.cells() < 100 { 65 } else { 97 };
        let mut cell = || match self {
            Self::Small => random.within(low.max(-4)..=high.min(3)),
            Self::Uniform => random.within(low..=high),
            Self::MostlyZero if random.percent(percent_zero) => 0,
            Self::MostlyZero => random.within(low.max(-9)..=high.min(9)),
            Self::Extremes => random.pick(&[low, low, high, 0]),
            Self::Lowest => low,
            Self::Highest => high,
            Self::Low => random.within(low..=high).min(random.within(low..=high)),
        };
        limits.with_corners(Board::from_fn(size, |_| Cell(cell().clamp(low, high))))
    }
}

/// The nearest size that has enough cells.
fn at_least_allowed(limits: &Limits, size: Size) -> Size {
    let least_cols = limits.area.start().div_ceil(size.rows);
    Size::of(size.rows, size.cols.max(least_cols))
}

/// Long sides are likelier than short ones, since they leave more to go wrong.
fn size_up_to(limits: &Limits, longest: usize, random: &mut Random) -> Size {
    let least = *limits.sides.start();
    let choices = longest - least + 1;
    let mut side = || least + random.below(choices).max(random.below(choices));
    at_least_allowed(limits, Size::of(side(), side()))
}

/// A full input of boards with sides up to `longest`, the smallest first.
pub fn small_boards(limits: &Limits, longest: usize, random: &mut Random) -> Vec<Board> {
    let fillings = Filling::VARIED.iter().cycle().take(limits.boards);
    let mut boards: Vec<_> = fillings
        .map(|filling| filling.board(limits, size_up_to(limits, longest, random), random))
        .collect();
    boards.sort_by_key(|board| board.size().cells());
    boards
}

fn tiny(bounds: &Bounds, number: usize, random: &mut Random) -> Vec<Board> {
    let longest = TINY_SIDES[number / BATCHES_FOR_EACH_TINY_SIDE];
    let mut boards = small_boards(bounds.limits, longest, random);
    // A solver that fails on anything should do so on the plainest input.
    if number == 0 {
        boards.truncate(1);
    }
    boards
}

fn known_traps(bounds: &Bounds, _: usize, _: &mut Random) -> Vec<Board> {
    let methods = bounds.kind.profile().methods.iter();
    let boards = methods.filter_map(Method::counterexample);
    boards
        .map(|board| bounds.limits.with_corners(board))
        .collect()
}

fn generated_traps(bounds: &Bounds, number: usize, random: &mut Random) -> Vec<Board> {
    let tier = Tier::ALL[number / BATCHES_FOR_EACH_TIER];
    let mut boards = Vec::new();
    for _ in 0..TRAPS_IN_A_BATCH {
        let request = BoardRequest::varied(bounds.kind, tier, random.seed());
        if let Ok(level) = request.generate(bounds.kind, &ProgressMeter::default()) {
            boards.push(bounds.limits.with_corners(Board::clone(&level.board)));
        }
    }
    boards
}

fn edges(bounds: &Bounds, number: usize, random: &mut Random) -> Vec<Board> {
    let limits = bounds.limits;
    let least = *limits.sides.start();
    let most = LONGEST_EDGE_SIDE.min(*limits.sides.end());
    let sizes = [
        Size::of(least, least),
        Size::of(least, 7),
        Size::of(7, least),
        Size::of(9, 9),
        Size::of(least, most),
        Size::of(most, least),
        Size::of(3, most - 1),
        Size::of(most - 1, 3),
        // A row that is just too long for one word of bits.
        Size::of(64, 65),
    ];
    let board = |size| Filling::ALL[number].board(limits, at_least_allowed(limits, size), random);
    sizes.map(board).into()
}

fn mixed(bounds: &Bounds, _: usize, random: &mut Random) -> Vec<Board> {
    let limits = bounds.limits;
    let mut boards = Vec::new();
    for index in 0..limits.boards {
        let size = size_up_to(limits, MIXED_SIDES[index % MIXED_SIDES.len()], random);
        boards.push(Filling::ALL[index % Filling::ALL.len()].board(limits, size, random));
    }
    boards
}

/// The thin boards that were too long for the edge shapes, if the limits have any.
fn longest(bounds: &Bounds, _: usize, random: &mut Random) -> Vec<Board> {
    let limits = bounds.limits;
    let most = *limits.sides.end();
    if most <= LONGEST_EDGE_SIDE {
        return Vec::new();
    }
    let sizes = [Size::of(1, most), Size::of(most, 1), Size::of(2, most / 2)];
    let board = |size| Filling::Uniform.board(limits, size, random);
    sizes.map(board).into()
}

/// The largest square that the limits allow, with at most so many cells.
fn square(limits: &Limits, most_cells: usize) -> Size {
    let side = most_cells.min(*limits.area.end()).isqrt();
    let side = side.min(*limits.sides.end());
    Size::of(side, side)
}

fn largest_board(bounds: &Bounds, _: usize, random: &mut Random) -> Vec<Board> {
    let size = square(bounds.limits, bounds.largest_input_cells);
    vec![Filling::Uniform.board(bounds.limits, size, random)]
}

/// As many large boards as an input may hold. Where it has too few cells for one of every sort, the
/// boards are smaller.
fn largest_input(bounds: &Bounds, _: usize, random: &mut Random) -> Vec<Board> {
    // A one-board program gets only a few, so those that ask the most come first.
    const FILLINGS: [Filling; 6] = [
        Filling::Lowest,
        Filling::MostlyZero,
        Filling::Low,
        Filling::Highest,
        Filling::Extremes,
        Filling::Small,
    ];
    // One more sort is the puzzle's own sketch.
    const SORTS: usize = FILLINGS.len() + 1;

    let limits = bounds.limits;
    let size = square(limits, bounds.largest_input_cells / SORTS);
    let count = limits.boards.min(bounds.largest_input_cells / size.cells());
    let board = |index: usize| match FILLINGS.get(index % SORTS) {
        Some(filling) => filling.board(limits, size, random),
        None => {
            let terms = random.pick(bounds.kind.terms_to_deal());
            limits.with_corners(bounds.kind.sketch(size, terms, random))
        }
    };
    (0..count).map(board).collect()
}
