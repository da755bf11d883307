//! What is taught about each method, and the hills' words for the methods that puzzles share.

mod binary_search;
mod least_climb;

use super::{
    Hills,
    rules::{Slope, slope},
};
use crate::{
    engine::teach::{
        Method,
        search::{SearchWords, dijkstra, right_down_dp},
    },
    grid::{Board, Pos},
};

pub const METHODS: &[Method] = &[
    Method {
        lesson: include_str!("../../../../assets/lessons/hills-dijkstra.txt"),
        ..dijkstra::method::<Hills>()
    },
    binary_search::METHOD,
    least_climb::METHOD,
    Method {
        lesson: include_str!("../../../../assets/lessons/hills-right-down-dp.txt"),
        ..right_down_dp::method::<Hills>(&[&[1, 9, 4, 5, 6], &[2, 8, 3, 9, 7], &[2, 3, 3, 9, 6]])
    },
];

impl SearchWords for Hills {
    const TABLE_MEANING: &str = "the steepest step of the gentlest way from the start to each cell";
    const RIGHT_DOWN_MEANING: &str =
        "the steepest step of the gentlest way to each cell, going only right and down";
    const PRICE_LINE: &str = "slope = |height[next] - height[cell]|";
    const START_LINE: &str = "cost[start] = 0";
    const NEW_COST_LINE: &str = "    new = max(cost[cell], slope)";

    fn start_sentence(_: &Board) -> String {
        "No step leads to the start, so it costs 0.".into()
    }

    fn step_clause(board: &Board, from: Pos, to: Pos) -> String {
        format!("The step to {to} {}", super::coach::rise(board, from, to))
    }

    fn arithmetic(board: &Board, so_far: Slope, from: Pos, to: Pos) -> String {
        format!("max({so_far}, {})", slope(board, from, to))
    }
}
