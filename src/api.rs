//! The library's boards and solvers. Whatever is here must keep working for good.

use std::str::FromStr;

use crate::{
    engine::puzzle::{Answer, Kind},
    format::{self, Layout, Text},
    grid::Board,
    puzzles::{duel::Duel, harry::Harry, maze::Maze},
};

/// Why a text is not one board. Its message gives the line, the column and the cause.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct ParseError(String);

macro_rules! board {
    ($(#[$doc:meta])* $name:ident, $puzzle:expr) => {
        $(#[$doc])*
        ///
        /// It parses from rows of cells or from an array literal, with no sizes in front.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct $name(Board);

        impl FromStr for $name {
            type Err = ParseError;

            fn from_str(text: &str) -> Result<Self, ParseError> {
                parse(Kind(&$puzzle), text).map(Self)
            }
        }

        impl $name {
            fn answer(&self) -> Answer {
                Kind(&$puzzle).answer(&self.0)
            }
        }
    };
}

board!(
    /// White cells (`0`) and black cells (`1`).
    MazeBoard,
    Maze
);
board!(
    /// Dragons (negative numbers) and potions (positive ones).
    HarryBoard,
    Harry
);
board!(
    /// Cells where Alice wins (`A`), loses (`B`) or plays on (`.`).
    DuelBoard,
    Duel
);

/// The results that Alice can force, whatever Bob does. Any combination can occur.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CanForce {
    /// She can make the token reach an `A`.
    pub win: bool,
    /// She can make it reach an empty last cell.
    pub draw: bool,
    /// She can make it reach a `B`.
    pub lose: bool,
}

/// The fewest black cells on a way from the top-left cell to the bottom-right one.
pub fn solve_maze(board: &MazeBoard) -> u64 {
    least(board.answer())
}

/// The least starting strength with which Harry reaches the bottom-right cell.
pub fn solve_harry(board: &HarryBoard) -> u64 {
    least(board.answer())
}

/// What Alice can force when she moves first from the top-left cell.
pub fn solve_duel(board: &DuelBoard) -> CanForce {
    let Answer::Forces([win, draw, lose]) = board.answer() else {
        unreachable!("a duel's answer is not a number")
    };
    CanForce { win, draw, lose }
}

fn least(answer: Answer) -> u64 {
    let Answer::Number(least) = answer else {
        unreachable!("this puzzle's answer is a number")
    };
    least.unsigned_abs()
}

fn parse(kind: Kind, text: &str) -> Result<Board, ParseError> {
    let reading = format::decode(text.into())
        .and_then(Text::new)
        .and_then(|text| format::read(&text, kind.profile().alphabet, Layout::Rows));
    let boards = reading
        .map_err(|error| ParseError(error.to_string()))?
        .boards;
    <[Board; 1]>::try_from(boards)
        .map(|[board]| board)
        .map_err(|_| ParseError("the text holds more than one board".into()))
}
