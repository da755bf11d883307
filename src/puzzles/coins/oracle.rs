use super::{
    methods,
    rules::{Lead, Purses},
};
use crate::{
    engine::{
        puzzle::{Answer, Oracle, Score, State},
        scene::CellValue,
    },
    grid::{Board, Grid, Pos},
};

/// What perfect play adds to the lead after each cell of a board. Of two equal moves, both sides go right.
pub struct Leads(Grid<Lead>);

impl Leads {
    pub fn new(board: &Board) -> Self {
        Self(methods::leads(board))
    }
}

impl Oracle for Leads {
    fn answer(&self) -> Option<Answer> {
        Some(Answer::Number(self.0[Pos::START]))
    }

    fn forecast(&self, state: State) -> Score {
        Score::earned(Purses::from(state).lead() + self.0[state.at])
    }

    fn value(&self, pos: Pos) -> Option<CellValue> {
        Some(CellValue::new(self.0[pos]))
    }
}
