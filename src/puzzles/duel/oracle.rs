use std::sync::Arc;

use super::{
    forces::Forces,
    luck,
    methods::backward_dp,
    rules::{ALICE, BOB, ending, mover},
};
use crate::{
    engine::{Answer, CellValue, Goal, Oracle, Score, Silent, State, Terms},
    grid::{Board, Grid, Pos},
};

/// What Alice can force from each cell of a board, and how both players choose among equal moves.
pub struct Strategy {
    board: Arc<Board>,
    goal: Goal,
    forces: Grid<Forces>,
    /// A blind Alice's chance from each cell: the lower, the more ways she has to go wrong.
    luck: Grid<f32>,
}

impl Strategy {
    /// Without a goal, Alice gets the first of win, draw and lose that she can force.
    pub fn new(board: Arc<Board>, terms: Terms) -> Self {
        let Ok(forces) = backward_dp::forces(&board, &mut Silent);
        let forceable = Goal::ALL
            .into_iter()
            .find(|&goal| forces[Pos::START].has(goal));
        let goal = terms.goal().or(forceable).unwrap_or(Goal::Win);
        let mut luck = Grid::filled(board.size(), 0.0);
        luck::sweep(&board, goal, 0, |cell, chance| luck[cell] = chance as f32);
        Self {
            board,
            goal,
            forces,
            luck,
        }
    }

    fn is_over(&self, pos: Pos) -> bool {
        ending(&self.board, pos).is_some()
    }

    /// Bob leaves Alice the least luck. Where that is equal, he ends a game that he has won and drags
    /// out one that he has lost.
    fn bobs_tie_break(&self, to: Pos) -> i64 {
        // The bits of a positive float sort as it does.
        let luck = i64::from(self.luck[to].to_bits());
        let is_badly_timed = self.is_over(to) != self.is_lost(to);
        2 * luck + i64::from(is_badly_timed)
    }

    /// A lost Alice plays on, in case Bob slips.
    fn alices_tie_break(&self, to: Pos) -> i64 {
        if self.is_lost(to) {
            self.is_over(to).into()
        } else {
            distance_from_diagonal(to) as i64
        }
    }
}

/// Of two good moves Alice takes the one nearer the diagonal, which keeps her strategy narrow enough
/// to read.
pub fn distance_from_diagonal(pos: Pos) -> usize {
    pos.row.abs_diff(pos.col)
}

impl Oracle for Strategy {
    fn answer(&self) -> Answer {
        self.forces[Pos::START].answer()
    }

    fn terms(&self) -> Terms {
        Terms::Goal(self.goal)
    }

    fn par(&self) -> Score {
        Score::Made(0)
    }

    fn forecast(&self, state: State) -> Score {
        if self.is_lost(state.at) {
            Score::Failed
        } else {
            Score::Made(0)
        }
    }

    fn tie_break(&self, after: State) -> i64 {
        // Whoever is to move next, the other has just moved.
        match mover(after.at) {
            ALICE => self.bobs_tie_break(after.at),
            BOB => self.alices_tie_break(after.at),
        }
    }

    fn value(&self, pos: Pos) -> Option<CellValue> {
        if self.is_over(pos) {
            // A letter that ends the game is its own value.
            return None;
        }
        Some(match self.forces[pos] {
            Forces::NONE => CellValue::placeholder("-"),
            forces => CellValue::new(forces),
        })
    }

    fn is_lost(&self, pos: Pos) -> bool {
        !self.forces[pos].has(self.goal)
    }
}
