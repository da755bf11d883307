//! The search for a small board that an assembled method gets wrong.

use std::convert::Infallible;

use super::Assembly;
use crate::{
    engine::{
        generate::{Random, Shrinker, Suspect},
        puzzle::Kind,
    },
    grid::{Board, Cell, Size},
};

/// Every size up to this many cells a side is tried, the smallest first.
const LONGEST_SMALL_SIDE: usize = 5;
/// A size with no more boards than this has them all tried. Of any other, so many are drawn.
const BOARDS_OF_A_SIZE: usize = 1024;
/// Some faults need room to show.
const LARGE_SIZE: Size = Size::of(10, 10);
const LARGE_BOARDS: usize = 300;

/// What came of running an assembly on many boards.
pub enum Trial {
    RightOnAll { boards: usize },
    WrongOn(Board),
}

impl Trial {
    /// The same assembly always gets the same boards, made of these cells.
    pub fn run(kind: Kind, assembly: &dyn Assembly, cells: &[Cell]) -> Self {
        let mut suspect = SuspectAssembly {
            kind,
            assembly,
            cells,
        };
        let mut random = Random::new(0);
        let mut boards = 0;
        for size in sizes() {
            for board in boards_of(size, cells, &mut random) {
                if suspect.is_wrong_on(&board) {
                    let mut shrinker = Shrinker::new(vec![board], &mut suspect);
                    let Ok(()) = shrinker.shrink();
                    return Self::WrongOn(shrinker.smallest.remove(0));
                }
                boards += 1;
            }
        }
        Self::RightOnAll { boards }
    }
}

/// An assembly as the shrinker tries it.
struct SuspectAssembly<'a> {
    kind: Kind,
    assembly: &'a dyn Assembly,
    cells: &'a [Cell],
}

impl SuspectAssembly<'_> {
    fn is_wrong_on(&self, board: &Board) -> bool {
        self.assembly.answer(board) != self.kind.answer(board)
    }
}

impl Suspect for SuspectAssembly<'_> {
    type Error = Infallible;

    /// The learner is offered to play the board, so it needs a move.
    fn allowed(&self, board: Board) -> Option<Board> {
        let is_plain = board.cells().iter().all(|cell| self.cells.contains(cell));
        (is_plain && board.size().cells() > 1).then_some(board)
    }

    fn still_fails(&mut self, boards: &[Board]) -> Result<bool, Infallible> {
        Ok(boards.iter().any(|board| self.is_wrong_on(board)))
    }
}

/// A single cell is left out, since there is nothing to play on it.
fn sizes() -> Vec<Size> {
    let corners = Size::of(LONGEST_SMALL_SIDE, LONGEST_SMALL_SIDE).positions();
    let mut sizes: Vec<_> = corners
        .skip(1)
        .map(|corner| Size::of(corner.row + 1, corner.col + 1))
        .collect();
    sizes.sort_by_key(|size| size.cells());
    sizes.push(LARGE_SIZE);
    sizes
}

fn boards_of(size: Size, cells: &[Cell], random: &mut Random) -> Vec<Board> {
    let count = cells.len().saturating_pow(size.cells() as u32);
    if count <= BOARDS_OF_A_SIZE {
        let numbered = |number| numbered_board(number, size, cells);
        return (0..count).map(numbered).collect();
    }
    let count = if size == LARGE_SIZE {
        LARGE_BOARDS
    } else {
        BOARDS_OF_A_SIZE
    };
    let drawn = |_| random_board(size, cells, random);
    (0..count).map(drawn).collect()
}

/// The board whose cells are the digits of a number.
fn numbered_board(mut number: usize, size: Size, cells: &[Cell]) -> Board {
    Board::from_fn(size, |_| {
        let digit = number % cells.len();
        number /= cells.len();
        cells[digit]
    })
}

/// Some boards are crowded and some nearly blank, because a game on a crowded one ends at once.
fn random_board(size: Size, cells: &[Cell], random: &mut Random) -> Board {
    let blank_percent = random.pick(&[0, 30, 60]);
    Board::from_fn(size, |_| {
        if random.percent(blank_percent) {
            cells[0]
        } else {
            random.pick(cells)
        }
    })
}
