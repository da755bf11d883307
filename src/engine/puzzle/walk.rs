//! Puzzles in which the token walks in four directions to the last cell, as cheaply as it can.
//!
//! Such a puzzle gives only its [`Prices`]. Its rules and its oracle follow from them.

use std::marker::PhantomData;

use super::{Answer, IllegalMove, Oracle, Rules, Score, SolvedLevel, State, Terms, TieBreak};
use crate::{
    algorithms::{
        cheapest_route, lean_search,
        search::{Prices, Total, Until, number},
    },
    engine::scene::CellValue,
    grid::{Board, Dir, Grid, Pos},
};

/// The cost of the way so far, which is all that a walk remembers.
pub fn paid(state: State) -> i64 {
    state.memory[0]
}

/// The cost of the cheapest way from a cell to the exit that begins with this legal move, whatever
/// came before.
pub fn way_out(solved: &SolvedLevel, from: Pos, dir: Dir) -> i64 {
    let fresh = arrival(from, 0);
    let after = solved.step(fresh, dir).unwrap_or(fresh);
    solved.forecast(after).cost().unwrap_or(0)
}

fn arrival(at: Pos, paid: i64) -> State {
    State {
        at,
        memory: [paid, 0],
    }
}

impl<P: Prices> Rules for P {
    fn start(&self, board: &Board) -> State {
        arrival(Pos::START, number(P::at_start(board)))
    }

    fn step(&self, board: &Board, state: State, dir: Dir) -> Result<State, IllegalMove> {
        let Some(to) = board.size().step(state.at, dir) else {
            return Err(IllegalMove::OffBoard(dir));
        };
        let price = number(P::price(board, state.at, to));
        Ok(arrival(to, P::TOTAL.of(paid(state), price)))
    }

    fn final_score(&self, board: &Board, _: Terms, state: State) -> Option<Score> {
        (state.at == board.last()).then_some(Score::Made(paid(state)))
    }

    fn score_so_far(&self, state: State) -> Option<Score> {
        Some(Score::Made(paid(state)))
    }
}

/// The prices of walking a way from its end to its beginning.
pub struct Backwards<P>(PhantomData<P>);

impl<P: Prices> Prices for Backwards<P> {
    type Cost = P::Cost;

    const UNREACHED: P::Cost = P::UNREACHED;
    const TOTAL: Total = P::TOTAL;

    #[inline]
    fn price(board: &Board, from: Pos, to: Pos) -> P::Cost {
        P::price(board, to, from)
    }
}

/// The way out from every cell: one search, run from the exit.
pub struct WaysOut<P: Prices> {
    answer: P::Cost,
    /// The cost of the cheapest way from each cell to the exit.
    costs: Grid<P::Cost>,
    /// The fewest steps to the exit, among the ways that waste nothing.
    steps: Grid<u32>,
}

impl<P: Prices> WaysOut<P> {
    pub fn new(board: &Board) -> Self {
        let exit = board.last();
        let costs = lean_search::costs::<Backwards<P>>(board, exit, Until::WholeTable);
        let answer = P::TOTAL.of(P::at_start(board), costs[Pos::START]);
        // Where the worst step decides, no game ends below the answer. So a step up to that is free.
        let free = match P::TOTAL {
            Total::Sum => P::Cost::default(),
            Total::Worst => answer,
        };
        let steps = cheapest_route::fewest_steps(board.size(), exit, |nearer, further| {
            let this_way = Backwards::<P>::after_step(board, costs[nearer], nearer, further);
            this_way <= costs[further].max(free)
        });
        Self {
            answer,
            costs,
            steps,
        }
    }
}

impl<P: Prices> Oracle for WaysOut<P> {
    fn answer(&self) -> Option<Answer> {
        Some(Answer::Number(number(self.answer)))
    }

    fn forecast(&self, state: State) -> Score {
        Score::Made(P::TOTAL.of(paid(state), number(self.costs[state.at])))
    }

    /// Some steps are free, so without this the best play could wander for ever.
    fn tie_break(&self, _: State, after: State) -> TieBreak {
        [self.steps[after.at].into(), 0, 0]
    }

    fn value(&self, pos: Pos) -> Option<CellValue> {
        Some(CellValue::cost(self.costs[pos]))
    }
}
