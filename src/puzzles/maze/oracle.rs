use std::sync::Arc;

use super::{
    Maze, lean_search,
    rules::{Cost, paid, toll},
};
use crate::{
    algorithms::cheapest_route,
    engine::{
        puzzle::{Answer, Oracle, Score, State, TieBreak},
        scene::CellValue,
    },
    grid::{Board, Grid, Pos},
};

/// The way out from every cell: one search, run from the exit.
pub struct Distances {
    board: Arc<Board>,
    /// The fewest black cells from each cell to the exit, both included.
    costs: Grid<Cost>,
    /// The fewest steps to the exit, among the cheapest ways.
    steps: Grid<u32>,
}

impl Distances {
    pub fn new(board: Arc<Board>) -> Self {
        let costs = lean_search::costs(&board, board.last());
        let steps = cheapest_route::fewest_steps::<Maze>(&board, &costs, board.last());
        Self {
            board,
            costs,
            steps,
        }
    }

    fn still_to_pay(&self, pos: Pos) -> i64 {
        i64::from(self.costs[pos] - toll(&self.board, pos))
    }
}

impl Oracle for Distances {
    fn answer(&self) -> Option<Answer> {
        Some(Answer::Number(self.costs[Pos::START].into()))
    }

    fn forecast(&self, state: State) -> Score {
        Score::Made(paid(state) + self.still_to_pay(state.at))
    }

    /// White cells are free, so without this the best play could wander for ever.
    fn tie_break(&self, _: State, after: State) -> TieBreak {
        [self.steps[after.at].into(), 0, 0]
    }

    fn value(&self, pos: Pos) -> Option<CellValue> {
        Some(CellValue::cost(self.still_to_pay(pos).unsigned_abs()))
    }
}
