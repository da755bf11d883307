//! Alice and Bob move one token in turn, Alice first, one cell right or down, as far as the last cell.
//! Whoever steps onto a cell adds its number to their own purse, and the first cell goes to nobody.
//!
//! The score is Alice's purse less Bob's. She plays for the most, and he for the least.

use crate::{
    engine::puzzle::{
        IllegalMove, Rules, Score, Side, State, Terms,
        turns::{self, ALICE, BOB, mover},
    },
    grid::{Board, Dir, Pos},
};

/// Alice's coins less Bob's. It is negative where he has more.
pub type Lead = i64;

/// Who steps onto a cell. The sides alternate, so it is never the one who moves on from there.
pub fn collector(cell: Pos) -> Side {
    match mover(cell) {
        ALICE => BOB,
        BOB => ALICE,
    }
}

/// What a step onto a cell adds to the lead.
pub fn gain(board: &Board, cell: Pos) -> Lead {
    match collector(cell) {
        ALICE => board[cell].value(),
        BOB => -board[cell].value(),
    }
}

/// The lead that the player who moves from `cell` likes best, or 0 if there is no move.
pub fn best_for_mover(cell: Pos, leads: impl Iterator<Item = Lead>) -> Lead {
    let best = match mover(cell) {
        ALICE => leads.max(),
        BOB => leads.min(),
    };
    best.unwrap_or(0)
}

/// What each side has collected.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Purses {
    pub alice: i64,
    pub bob: i64,
}

impl Purses {
    /// The purses after a route from the start.
    pub fn along(board: &Board, route: &[Pos]) -> Self {
        let mut purses = Self::default();
        for &cell in route.iter().skip(1) {
            purses.collect(board, cell);
        }
        purses
    }

    fn collect(&mut self, board: &Board, cell: Pos) {
        match collector(cell) {
            ALICE => self.alice += board[cell].value(),
            BOB => self.bob += board[cell].value(),
        }
    }

    pub fn lead(self) -> Lead {
        self.alice - self.bob
    }

    fn with_token_on(self, at: Pos) -> State {
        let memory = [self.alice, self.bob];
        State { at, memory }
    }
}

impl From<State> for Purses {
    fn from(state: State) -> Self {
        let [alice, bob] = state.memory;
        Self { alice, bob }
    }
}

/// The puzzle itself. Each file of its folder implements one trait for it.
pub struct Coins;

impl Rules for Coins {
    fn start(&self, _: &Board) -> State {
        Purses::default().with_token_on(Pos::START)
    }

    fn step(&self, board: &Board, state: State, dir: Dir) -> Result<State, IllegalMove> {
        let to = turns::step(board, state.at, dir)?;
        let mut purses = Purses::from(state);
        purses.collect(board, to);
        Ok(purses.with_token_on(to))
    }

    fn final_score(&self, board: &Board, _: Terms, state: State) -> Option<Score> {
        let is_over = state.at == board.last();
        self.score_so_far(state).filter(|_| is_over)
    }

    fn mover(&self, state: State) -> Side {
        mover(state.at)
    }

    fn score_so_far(&self, state: State) -> Option<Score> {
        Some(Score::earned(Purses::from(state).lead()))
    }
}
