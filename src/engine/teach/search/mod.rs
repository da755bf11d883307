//! The searches of `algorithms/` as methods, with their pseudocode, tables and demos. A puzzle gives
//! its [`SearchWords`], and adds a lesson:
//!
//! ```text
//! Method { lesson: "...", ..search::dijkstra::method::<Maze>() }
//! ```

pub mod bfs;
pub mod dijkstra;
pub mod first_cost;
pub mod right_down_dp;
pub mod spfa;
mod story;
#[cfg(test)]
mod tests;
pub mod zero_one_bfs;

pub use story::SearchStory;

use super::{Entries, Finding, TableEntry};
use crate::{
    algorithms::{
        cheapest_route,
        search::{Prices, number},
    },
    engine::puzzle::Answer,
    grid::{Board, Grid, Pos},
};

/// What a puzzle says about its prices. The examples are the maze's.
pub trait SearchWords: Prices {
    /// What a cell of the finished table holds.
    const TABLE_MEANING: &str;
    /// What a cell of the table of `right-down-dp` holds.
    const RIGHT_DOWN_MEANING: &str = "the least cost of each cell, going only right and down";
    /// The line of pseudocode that explains the prices: `toll = 1 on a black cell, 0 on white`.
    const PRICE_LINE: &str;
    /// The line that gives the first cell its cost.
    const START_LINE: &str;
    /// The line, indented by 4, that works out `new` from `cell` and `next`.
    const NEW_COST_LINE: &str;
    /// The last line of Dijkstra's pseudocode.
    const ANSWER_LINE: &str = "answer = cost[exit]; trace back";
    /// Whether a cell costs the same from every side. Then no cell waits twice in a deque or a heap.
    const FIRST_COST_IS_BEST: bool = false;

    /// A sentence on the cost of the first cell: `The start is white, so it costs 0.`
    fn start_sentence(board: &Board) -> String;

    /// What sets the price of a step: `(1,2) is black`.
    fn step_clause(board: &Board, from: Pos, to: Pos) -> String;

    /// How [`Prices::after_step`] is worked out: `2 + 1`.
    fn arithmetic(board: &Board, so_far: Self::Cost, from: Pos, to: Pos) -> String;
}

/// The line of pseudocode for what is checked when a cell is taken.
const fn check_line<P: SearchWords>() -> &'static str {
    if P::FIRST_COST_IS_BEST {
        "  if cell is the exit: stop"
    } else {
        "  skip an old entry; stop at the exit"
    }
}

/// The answer and a cheapest route, from the table of a search.
pub fn finding<P: Prices>(board: &Board, cost: &Grid<P::Cost>) -> Finding {
    Finding {
        answer: Answer::Number(number(cost[board.last()])),
        route: cheapest_route::route::<P>(board, cost),
    }
}

fn entries<P: Prices>(cost: Grid<P::Cost>) -> Entries {
    Entries::new(cost, |cost| TableEntry::number(number(cost)))
}
