use std::sync::Arc;

use super::{
    methods::backward_dp,
    rules::{self, Walk},
};
use crate::{
    algorithms::Silent,
    engine::{
        puzzle::{Answer, Oracle, Score, State, Strength, Terms, TieBreak},
        scene::CellValue,
    },
    grid::{Board, Grid, Pos},
};

/// The strength that Harry needs on entering each cell of a board.
pub struct Needs {
    board: Arc<Board>,
    needs: Grid<Strength>,
    terms: Terms,
}

impl Needs {
    pub fn new(board: Arc<Board>, terms: Terms) -> Self {
        let Ok(needs) = backward_dp::needs(&board, &mut Silent);
        Self {
            board,
            needs,
            terms,
        }
    }
}

impl Oracle for Needs {
    fn answer(&self) -> Option<Answer> {
        Some(Answer::Number(self.needs[Pos::START]))
    }

    /// It is the least strength, whatever has been pledged.
    fn par(&self) -> Option<Score> {
        Some(Score::Made(self.needs[Pos::START]))
    }

    /// The start must cover both the way so far and the best way on.
    fn forecast(&self, state: State) -> Score {
        let walk = Walk::from(state);
        let sum_before_cell = walk.sum - self.board[state.at].value();
        let need_for_the_rest = self.needs[state.at] - sum_before_cell;
        rules::score(walk.need().max(need_for_the_rest), self.terms)
    }

    fn tie_break(&self, _: State, after: State) -> TieBreak {
        [self.needs[after.at], 0, 0]
    }

    fn value(&self, pos: Pos) -> Option<CellValue> {
        Some(CellValue::new(self.needs[pos]))
    }

    /// Under a pledge that is too low, best play would end in a fall.
    fn solution_terms(&self) -> Option<Terms> {
        Some(Terms::Open)
    }
}
