use std::sync::Arc;

use super::{
    design,
    forces::Forces,
    luck,
    methods::backward_dp,
    rules::{ALICE, BOB, ending, mover},
    swerves::{self, LONG_SIGHT, SHORT_SIGHT},
};
use crate::{
    algorithms::Silent,
    engine::{
        puzzle::{Answer, Goal, Oracle, Score, State, Terms, TieBreak},
        scene::CellValue,
    },
    grid::{Board, Dir, Grid, Pos},
};

/// What Alice can force from each cell of a board, and how both players choose among equal moves.
pub struct Strategy {
    board: Arc<Board>,
    goal: Goal,
    forces: Grid<Forces>,
    /// A blind Alice's chance from each cell: the lower, the more ways she has to go wrong.
    luck: Grid<f32>,
    /// The move of Bob's that leads to more swerves, where one does.
    testing_moves: Grid<Option<Dir>>,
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
        let testing_moves = swerves::testing_moves(&board, goal, sight_to_test(&board, goal));
        Self {
            board,
            goal,
            forces,
            luck,
            testing_moves,
        }
    }

    fn is_over(&self, pos: Pos) -> bool {
        ending(&self.board, pos).is_some()
    }

    /// Bob steers towards the swerves, and then leaves Alice the least luck. Where that is equal too,
    /// he ends a game that he has won and drags out one that he has lost.
    fn bobs_tie_break(&self, from: Pos, to: Pos) -> TieBreak {
        let spares_a_swerve =
            self.testing_moves[from].is_some_and(|dir| Dir::between(from, to) != Some(dir));
        // The bits of a positive float sort as it does.
        let luck = self.luck[to].to_bits();
        let is_badly_timed = self.is_over(to) != self.is_lost(to);
        [spares_a_swerve.into(), luck.into(), is_badly_timed.into()]
    }

    /// A lost Alice plays on, in case Bob slips.
    fn alices_tie_break(&self, to: Pos) -> TieBreak {
        if self.is_lost(to) {
            [self.is_over(to).into(), 0, 0]
        } else {
            [distance_from_diagonal(to) as i64, 0, 0]
        }
    }
}

/// Bob plays for the swerves that are hardest to see, on a board that has an expert's share of them.
fn sight_to_test(board: &Board, goal: Goal) -> u32 {
    if swerves::count(board, goal, LONG_SIGHT) >= Some(design::EXPERT_SWERVES) {
        LONG_SIGHT
    } else {
        SHORT_SIGHT
    }
}

/// Of two good moves Alice takes the one nearer the diagonal, which keeps her strategy narrow enough
/// to read.
pub fn distance_from_diagonal(pos: Pos) -> usize {
    pos.row.abs_diff(pos.col)
}

impl Oracle for Strategy {
    fn answer(&self) -> Option<Answer> {
        self.answer_from(Pos::START)
    }

    fn answer_from(&self, pos: Pos) -> Option<Answer> {
        Some(self.forces[pos].answer())
    }

    fn default_terms(&self) -> Terms {
        self.goal.terms()
    }

    /// Only reaching the goal is optimal, even where it cannot be forced.
    fn par(&self) -> Option<Score> {
        Some(Score::Made(0))
    }

    fn forecast(&self, state: State) -> Score {
        if self.is_lost(state.at) {
            Score::Failed
        } else {
            Score::Made(0)
        }
    }

    fn tie_break(&self, from: State, after: State) -> TieBreak {
        match mover(from.at) {
            ALICE => self.alices_tie_break(after.at),
            BOB => self.bobs_tie_break(from.at, after.at),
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
