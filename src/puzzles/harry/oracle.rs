use std::sync::Arc;

use super::{backward_dp, needed};
use crate::{
    engine::{Answer, Oracle, Score, Silent, State, Strength, Terms},
    grid::{Board, Grid, Pos},
};

pub struct Needs {
    board: Arc<Board>,
    needs: Grid<Strength>,
    terms: Terms,
}

impl Needs {
    pub fn new(board: Arc<Board>, terms: Terms) -> Self {
        let Ok(needs) = backward_dp::fill(&board, &mut Silent);
        Self {
            board,
            needs,
            terms,
        }
    }
}

impl Oracle for Needs {
    fn answer(&self) -> Answer {
        Answer::Least(self.needs[Pos::START])
    }

    fn terms(&self) -> Terms {
        self.terms
    }

    fn is_over(&self, state: State) -> bool {
        state.at == self.board.size().last()
            || self
                .terms
                .pledge()
                .is_some_and(|pledge| pledge < needed(state))
    }

    fn forecast(&self, state: State) -> Score {
        let brought = state.total - self.board[state.at].value();
        let least = needed(state).max(self.needs[state.at] - brought);
        match self.terms.pledge() {
            Some(pledge) if pledge < least => Score::Failed,
            pledge => Score::Made(pledge.unwrap_or(least)),
        }
    }

    fn tie_break(&self, after: State) -> i64 {
        self.needs[after.at]
    }

    fn value(&self, pos: Pos) -> String {
        self.needs[pos].to_string()
    }
}
