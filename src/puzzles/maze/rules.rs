//! Move up, down, left or right to the bottom-right cell. Every entry into a black cell costs 1, and
//! a black start or exit counts too.

use crate::{
    engine::puzzle::{IllegalMove, Rules, Score, State, Terms},
    grid::{Board, Cell, Dir, Pos},
};

pub const WHITE: Cell = Cell(0);
pub const BLACK: Cell = Cell(1);
/// How the cells are written.
pub const SYMBOLS: &[u8] = b"01";

/// A number of black cells.
pub type Cost = u32;

/// What it costs to enter a cell.
pub fn toll(board: &Board, pos: Pos) -> Cost {
    Cost::from(board[pos] == BLACK)
}

/// The black cells entered so far, which is all that a maze remembers.
pub fn paid(state: State) -> i64 {
    state.memory[0]
}

fn enter(board: &Board, at: Pos, paid_before: i64) -> State {
    let paid = paid_before + i64::from(toll(board, at));
    State {
        at,
        memory: [paid, 0],
    }
}

/// The puzzle itself. Each file of its folder implements one trait for it.
pub struct Maze;

impl Rules for Maze {
    fn start(&self, board: &Board) -> State {
        enter(board, Pos::START, 0)
    }

    fn step(&self, board: &Board, state: State, dir: Dir) -> Result<State, IllegalMove> {
        let Some(to) = board.size().step(state.at, dir) else {
            return Err(IllegalMove::OffBoard(dir));
        };
        Ok(enter(board, to, paid(state)))
    }

    fn final_score(&self, board: &Board, _: Terms, state: State) -> Option<Score> {
        (state.at == board.last()).then_some(Score::Made(paid(state)))
    }
}
