//! Alice and Bob move one token in turn, Alice first, one cell right or down. On `A` she wins and on
//! `B` she loses, whoever moved there. Reaching an empty last cell is a draw.
//!
//! Alice has a goal, which may be any of those three endings, and Bob plays only to deny it.

pub use crate::engine::puzzle::turns::{ALICE, BOB, mover};
use crate::{
    engine::puzzle::{
        Goal, IllegalMove, Rules, Score, Side, State, Terms, TermsChoice, TermsInput, turns,
    },
    grid::{Board, Cell, Dir, Pos, Size},
};

pub const OPEN: Cell = Cell(0);
pub const A: Cell = Cell(1);
pub const B: Cell = Cell(2);
/// How the cells are written.
pub const SYMBOLS: &[u8] = b".AB";

pub const GOAL: TermsChoice = TermsChoice {
    name: "goal",
    option: Goal::OPTION,
    placeholder: "GOAL",
    help: "Alice's goal in a duel",
    invitation: "changes the goal",
    input: TermsInput::Listed(&[Goal::Win.terms(), Goal::Draw.terms(), Goal::Lose.terms()]),
};

/// Alice's goal under these terms.
pub fn goal(terms: Terms) -> Goal {
    terms.goal().unwrap_or(Goal::Win)
}

/// How the game ends at this place, if it does.
pub fn ending(board: &Board, pos: Pos) -> Option<Goal> {
    ending_on(board[pos], pos, board.size())
}

/// The same, for any cell that might stand there.
pub fn ending_on(cell: Cell, pos: Pos, size: Size) -> Option<Goal> {
    match cell {
        A => Some(Goal::Win),
        B => Some(Goal::Lose),
        _ if pos == size.last() => Some(Goal::Draw),
        _ => None,
    }
}

/// Where the token can go next: nowhere once the game has ended.
pub fn ahead(board: &Board, pos: Pos) -> impl DoubleEndedIterator<Item = Pos> + Clone + use<> {
    let dirs = if board[pos] == OPEN {
        Dir::FORWARD
    } else {
        &[]
    };
    board.neighbours(pos, dirs)
}

/// Nothing of the way to a cell matters, so the memory stays empty.
fn token_on(at: Pos) -> State {
    State { at, memory: [0; 2] }
}

/// The puzzle itself. Each file of its folder implements one trait for it.
pub struct Duel;

impl Rules for Duel {
    fn start(&self, _: &Board) -> State {
        token_on(Pos::START)
    }

    fn step(&self, board: &Board, state: State, dir: Dir) -> Result<State, IllegalMove> {
        turns::step(board, state.at, dir).map(token_on)
    }

    fn final_score(&self, board: &Board, terms: Terms, state: State) -> Option<Score> {
        let is_reached = ending(board, state.at)? == goal(terms);
        Some(if is_reached {
            Score::Made(0)
        } else {
            Score::Failed
        })
    }

    fn mover(&self, state: State) -> Side {
        mover(state.at)
    }
}
