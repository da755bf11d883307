//! Harry moves right or down to the Stone in the bottom-right cell. Each cell that he enters, the
//! first and the last too, adds its number to his strength, and he falls the moment that is 0 or less.
//!
//! Under a pledge his starting strength is fixed, and is the score. Without one he scouts: it rises
//! by itself to what the route so far needs, so he never falls.

use crate::{
    engine::puzzle::{IllegalMove, Rules, Score, State, Strength, Terms, TermsChoice, TermsInput},
    grid::{Board, Cell, Dir, Pos},
};

/// More than any board within the limits can need, and far from overflow.
pub const MAX_PLEDGE: Strength = 10_000_000_000_000_000;

pub const PLEDGE: TermsChoice = TermsChoice {
    name: "pledge",
    option: "strength",
    placeholder: "N",
    help: "Harry's pledge: the strength that he starts with",
    invitation: "pledges a strength",
    input: TermsInput::Typed {
        prompt: "Starting strength (empty to scout)",
        most: MAX_PLEDGE,
        refusal: "a strength is a whole number from 1 to 10^16",
    },
};

/// The terms on which Harry starts with this strength.
#[cfg(test)]
pub const fn pledge(strength: Strength) -> Terms {
    PLEDGE.with_number(strength)
}

/// All that matters of a way from the start, besides where it ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walk {
    /// The sum of the cells entered.
    pub sum: Strength,
    /// The lowest that the sum has been, or 0.
    pub lowest_sum: Strength,
}

impl Walk {
    /// Before even the first cell.
    pub const EMPTY: Self = Self {
        sum: 0,
        lowest_sum: 0,
    };

    /// The walk along a route from the start.
    pub fn along(board: &Board, route: &[Pos]) -> Self {
        let mut walk = Self::EMPTY;
        for &pos in route {
            walk = walk.enter(board[pos]);
        }
        walk
    }

    /// This walk, one cell longer.
    pub fn enter(self, cell: Cell) -> Self {
        let sum = self.sum + cell.value();
        Self {
            sum,
            lowest_sum: self.lowest_sum.min(sum),
        }
    }

    /// The least starting strength that survives it: enough to have 1 left at its lowest point.
    pub fn need(self) -> Strength {
        1 - self.lowest_sum
    }

    /// The state in which this walk stands on a cell.
    pub fn ending_on(self, at: Pos) -> State {
        State {
            at,
            memory: [self.sum, self.lowest_sum],
        }
    }
}

impl From<State> for Walk {
    fn from(state: State) -> Self {
        let [sum, lowest_sum] = state.memory;
        Self { sum, lowest_sum }
    }
}

/// The score for a route that needs this starting strength.
pub fn score(need: Strength, terms: Terms) -> Score {
    match terms.number() {
        None => Score::Made(need),
        Some(pledge) if pledge >= need => Score::Made(pledge),
        Some(_) => Score::Failed,
    }
}

/// The puzzle itself. Each file of its folder implements one trait for it.
pub struct Harry;

impl Rules for Harry {
    fn start(&self, board: &Board) -> State {
        Walk::along(board, &[Pos::START]).ending_on(Pos::START)
    }

    fn step(&self, board: &Board, state: State, dir: Dir) -> Result<State, IllegalMove> {
        if !dir.is_forward() {
            return Err(IllegalMove::Forbidden("Harry moves only right or down"));
        }
        let Some(to) = board.size().step(state.at, dir) else {
            return Err(IllegalMove::OffBoard(dir));
        };
        Ok(Walk::from(state).enter(board[to]).ending_on(to))
    }

    fn final_score(&self, board: &Board, terms: Terms, state: State) -> Option<Score> {
        let score = score(Walk::from(state).need(), terms);
        let has_fallen = score == Score::Failed;
        (has_fallen || state.at == board.last()).then_some(score)
    }
}
