use std::sync::Arc;

use super::{backward_dp, ending, forces::Forces, luck, mover};
use crate::{
    engine::{Answer, Goal, Oracle, Score, Side, Silent, State, Terms},
    grid::{Board, Grid, Pos},
};

pub struct Strategy {
    board: Arc<Board>,
    goal: Goal,
    forces: Grid<Forces>,
    /// A blind Alice's chance from each cell: the lower, the more ways she has to go wrong.
    luck: Grid<f32>,
}

impl Strategy {
    pub fn new(board: Arc<Board>, terms: Terms) -> Self {
        let Ok(forces) = backward_dp::fill(&board, Goal::Win, &mut Silent);
        let goal = terms
            .goal()
            .or(Goal::ALL
                .into_iter()
                .find(|&goal| forces[Pos::START].has(goal)))
            .unwrap_or_default();
        let mut luck = Grid::filled(board.size(), 0.0);
        luck::sweep(&board, goal, 0, |cell, chance| luck[cell] = chance as f32);
        Self {
            board,
            goal,
            forces,
            luck,
        }
    }
}

/// Of two good moves Alice takes the one nearer the diagonal, which keeps her strategy narrow enough to read.
pub fn sideways(pos: Pos) -> usize {
    pos.row.abs_diff(pos.col)
}

impl Oracle for Strategy {
    fn answer(&self) -> Answer {
        self.forces[Pos::START].answer()
    }

    fn terms(&self) -> Terms {
        Terms::Goal(self.goal)
    }

    fn is_over(&self, state: State) -> bool {
        ending(&self.board, state.at).is_some()
    }

    fn forecast(&self, state: State) -> Score {
        if self.is_lost(state.at) {
            Score::Failed
        } else {
            Score::Made(0)
        }
    }

    fn tie_break(&self, after: State) -> i64 {
        match mover(after.at) {
            // Bob has just moved. The bits of a positive float sort as it does. Of equal
            // moves, he ends a game that he has won and drags out one that he has lost.
            Side::Hero => {
                2 * i64::from(self.luck[after.at].to_bits())
                    + i64::from(self.is_over(after) != self.is_lost(after.at))
            }
            // A lost Alice plays on, in case Bob slips.
            Side::Rival if self.is_lost(after.at) => self.is_over(after).into(),
            Side::Rival => sideways(after.at) as i64,
        }
    }

    fn value(&self, pos: Pos) -> String {
        self.forces[pos].to_string()
    }

    fn mover(&self, state: State) -> Side {
        mover(state.at)
    }

    fn is_lost(&self, pos: Pos) -> bool {
        !self.forces[pos].has(self.goal)
    }
}
