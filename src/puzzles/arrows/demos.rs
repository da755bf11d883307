//! The methods, which are all shared, and the words that they use for arrows.

use super::{
    Arrows, D, L, R, U,
    rules::{Turns, arrow, is_turn},
};
use crate::{
    algorithms::search::Prices,
    engine::teach::{
        Method,
        search::{
            SearchWords, dijkstra, first_cost, right_down_dp,
            zero_one_bfs::{self, DequeWords},
        },
    },
    grid::{Board, Pos},
};

pub const METHODS: &[Method] = &[
    Method {
        lesson: include_str!("../../../assets/lessons/arrows-zero-one-bfs.txt"),
        ..zero_one_bfs::method::<Arrows>()
    },
    Method {
        lesson: include_str!("../../../assets/lessons/arrows-dijkstra.txt"),
        ..dijkstra::method::<Arrows>()
    },
    Method {
        lesson: include_str!("../../../assets/lessons/arrows-first-cost.txt"),
        ..first_cost::method::<Arrows>(&[&[R, R, D, L], &[D, L, L, U], &[R, R, R, R]])
    },
    Method {
        lesson: include_str!("../../../assets/lessons/arrows-right-down-dp.txt"),
        ..right_down_dp::method::<Arrows>(&[&[D, R, R, D], &[D, U, L, D], &[R, U, L, R]])
    },
];

impl SearchWords for Arrows {
    const TABLE_MEANING: &str = "the fewest turns from the start to each cell";
    const RIGHT_DOWN_MEANING: &str = "the fewest turns to each cell, going only right and down";
    const PRICE_LINE: &str = "turn = 0 along cell's arrow, else 1";
    const START_LINE: &str = "cost[start] = 0";
    const NEW_COST_LINE: &str = "    new = cost[cell] + turn";

    fn start_sentence(_: &Board) -> String {
        "The start costs 0.".into()
    }

    fn step_clause(board: &Board, from: Pos, to: Pos) -> String {
        if is_turn(board, from, to) {
            format!("The arrow points {}, so {to} is a turn", arrow(board[from]))
        } else {
            format!("The arrow leads to {to}")
        }
    }

    fn arithmetic(board: &Board, so_far: Turns, from: Pos, to: Pos) -> String {
        format!("{so_far} + {}", Self::price(board, from, to))
    }
}

impl DequeWords for Arrows {
    const PUSH_FRONT_LINE: &str = "      free: deque.push_front(next)";
    const PUSH_BACK_LINE: &str = "      a turn: deque.push_back(next)";
}
