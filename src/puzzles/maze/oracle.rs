use std::sync::Arc;

use super::{Cost, toll, zero_one_bfs};
use crate::{
    engine::{Answer, Oracle, Score, Silent, State, Terms},
    grid::{Board, Grid, Pos},
};

/// The way out from every cell: one search, run from the exit.
pub struct Distances {
    board: Arc<Board>,
    costs: Grid<Cost>,
    steps: Grid<u32>,
}

impl Distances {
    pub fn new(board: Arc<Board>) -> Self {
        let Ok(costs) = zero_one_bfs::search(&board, board.size().last(), &mut Silent);
        Self {
            steps: costs.steps(),
            costs: costs.table,
            board,
        }
    }

    fn still_to_enter(&self, pos: Pos) -> i64 {
        (self.costs[pos] - toll(&self.board, pos)).into()
    }
}

impl Oracle for Distances {
    fn answer(&self) -> Answer {
        Answer::Least(self.costs[Pos::START].into())
    }

    fn terms(&self) -> Terms {
        Terms::Open
    }

    fn is_over(&self, state: State) -> bool {
        state.at == self.board.size().last()
    }

    fn forecast(&self, state: State) -> Score {
        Score::Made(state.total + self.still_to_enter(state.at))
    }

    fn tie_break(&self, after: State) -> i64 {
        self.steps[after.at].into()
    }

    fn value(&self, pos: Pos) -> String {
        self.still_to_enter(pos).to_string()
    }
}
