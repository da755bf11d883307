//! The search for a small board that an assembled method gets wrong.

use super::Assembly;
use crate::{
    engine::{generate::Random, puzzle::Kind},
    grid::{Board, Cell, Pos, Size},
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
        let is_wrong = |board: &Board| assembly.answer(board) != kind.answer(board);
        let mut random = Random::new(0);
        let mut boards = 0;
        for size in sizes() {
            for board in boards_of(size, cells, &mut random) {
                if is_wrong(&board) {
                    return Self::WrongOn(simplified(board, cells, is_wrong));
                }
                boards += 1;
            }
        }
        Self::RightOnAll { boards }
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

/// Takes away whatever the fault does not need.
fn simplified(mut board: Board, cells: &[Cell], is_wrong: impl Fn(&Board) -> bool) -> Board {
    while let Some(simpler) = simpler_boards(&board, cells).into_iter().find(&is_wrong) {
        board = simpler;
    }
    board
}

/// The board without one of its rows or columns, or with one cell made plainer.
fn simpler_boards(board: &Board, cells: &[Cell]) -> Vec<Board> {
    let Size { rows, cols } = board.size();
    let skipping = |index: usize, gone: usize| index + usize::from(index >= gone);
    let mut boards = Vec::new();
    if (rows - 1) * cols > 1 {
        for gone in 0..rows {
            let kept = |pos: Pos| board[Pos::new(skipping(pos.row, gone), pos.col)];
            boards.push(Board::from_fn(Size::of(rows - 1, cols), kept));
        }
    }
    if rows * (cols - 1) > 1 {
        for gone in 0..cols {
            let kept = |pos: Pos| board[Pos::new(pos.row, skipping(pos.col, gone))];
            boards.push(Board::from_fn(Size::of(rows, cols - 1), kept));
        }
    }
    for pos in board.positions() {
        for &plainer in cells.iter().take_while(|&&cell| cell != board[pos]) {
            let mut changed = board.clone();
            changed[pos] = plainer;
            boards.push(changed);
        }
    }
    boards
}
