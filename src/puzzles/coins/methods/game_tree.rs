//! Minimax over the game tree, with alpha-beta cuts: play every game out, and let Alice pick the
//! larger final score and Bob the smaller.
//!
//! A call is also told what the moves that were tried earlier have secured. Alice can get at least
//! `alpha` by one of them, and Bob can hold her to `beta` by one of his. Once `alpha >= beta`, one of
//! the two does as well by not coming here at all. The exact result then no longer matters, so the
//! call's other move is cut.
//!
//! A cut makes a result only a bound, but never one that the first call would choose over an exact one.
//! The time is still exponential: at best, cuts leave about the square root of the number of games.

use crate::{
    algorithms::{
        Silent,
        recursion::{self, Next},
    },
    engine::puzzle::turns::{ALICE, BOB, mover},
    grid::{Board, Dir, Pos},
    puzzles::coins::rules::{Lead, best_for_mover, gain},
};

/// What a call is told.
#[derive(Clone, Copy)]
pub struct Position {
    pub cell: Pos,
    /// The lead so far.
    pub score: Lead,
    /// The final score that Alice is sure of by some move that was tried, if there is one.
    pub alpha: Option<Lead>,
    /// The final score to which Bob can hold her in the same way.
    pub beta: Option<Lead>,
}

impl Position {
    pub const START: Self = Self {
        cell: Pos::START,
        score: 0,
        alpha: None,
        beta: None,
    };

    /// The same position, once its own moves have given these `results`.
    pub fn knowing(mut self, results: &[Lead]) -> Self {
        let results = results.iter().copied();
        match mover(self.cell) {
            ALICE => self.alpha = results.chain(self.alpha).max(),
            BOB => self.beta = results.chain(self.beta).min(),
        }
        self
    }

    fn is_cut(self) -> bool {
        let bounds = self.alpha.zip(self.beta);
        bounds.is_some_and(|(alpha, beta)| alpha >= beta)
    }
}

impl From<Position> for Pos {
    fn from(position: Position) -> Self {
        position.cell
    }
}

/// `play(position)`, given the `results` of the moves that it has tried.
pub fn play(board: &Board, position: Position, results: &[Lead]) -> Next<Lead, Position> {
    let Position { cell, score, .. } = position;
    if cell == board.last() {
        return Next::Return(score);
    }
    let position = position.knowing(results);
    match board.neighbours(cell, Dir::FORWARD).nth(results.len()) {
        Some(untried) if !position.is_cut() => Next::Call(Position {
            cell: untried,
            score: score + gain(board, untried),
            ..position
        }),
        _ => Next::Return(best_for_mover(cell, results.iter().copied())),
    }
}

/// The final score of perfect play.
pub fn score(board: &Board) -> Lead {
    let function = |position, results: &[Lead]| play(board, position, results);
    let Ok(score) = recursion::plain(function, Position::START, &mut Silent);
    score
}
