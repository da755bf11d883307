//! Each claim is held against costs that are worked out afresh, without the oracle.

use std::collections::HashSet;

use pathfinding::prelude::dijkstra;

use super::{Price, Waste};
use crate::{
    engine::puzzle::{Kind, Terms},
    grid::{Board, Dir, Pos},
    puzzles::{
        conformance::{explained, random_games},
        maze::{Maze, rules::BLACK},
    },
};

const MAZE: Kind = Kind(&Maze);

fn toll(board: &Board, pos: Pos) -> i64 {
    i64::from(board[pos] == BLACK)
}

fn left_to_pay(board: &Board, from: Pos) -> i64 {
    let steps = |&pos: &Pos| {
        let neighbours = board.neighbours(pos, Dir::ALL);
        neighbours.map(|next| (next, toll(board, next)))
    };
    let (_, cost) = dijkstra(&from, steps, |&pos| pos == board.last()).unwrap();
    cost
}

#[test]
fn the_price_of_a_step_is_true_of_the_board() {
    for game in random_games(MAZE, 100) {
        let board = game.solved.board();
        for &before in game.history.run() {
            for step in game.solved.moves(before) {
                let to = step.after.at;
                let price = Price::of(&game.solved, before, step.dir);
                assert_eq!(price.enters_black, board[to] == BLACK);
                assert_eq!(price.total, toll(board, to) + left_to_pay(board, to));
            }
        }
    }
}

#[test]
fn each_kind_of_waste_is_what_it_says() {
    let mut seen = HashSet::new();
    for game in random_games(MAZE, 200) {
        let board = game.solved.board();
        for mistake in game.review().mistakes {
            let from = mistake.before.at;
            let to = mistake.after.at;
            let rise = left_to_pay(board, to) - left_to_pay(board, from);
            let waste = Waste::of(&game.solved, mistake.before, mistake.played);
            let holds = match waste {
                Waste::WrongSide => board[from] == BLACK && board[to] != BLACK && rise > 0,
                Waste::NoGain => board[to] == BLACK && rise == 0,
                Waste::Setback => board[to] == BLACK && rise > 0,
            };
            assert!(holds, "{waste:?} from {from} to {to} on {board:?}");
            let better = Price::of(&game.solved, mistake.before, mistake.better[0]);
            assert_eq!(better.total, left_to_pay(board, from));
            seen.insert(waste);
        }
    }
    assert_eq!(seen.len(), 3);
}

#[test]
fn blame_speaks_of_costs_and_not_of_the_distance_to_the_exit() {
    let told = explained(MAZE, &[&[0, 1, 0, 0], &[1, 1, 1, 1]], Terms::Open, "RDUDRR");
    assert_eq!(
        told[0],
        "Going down pays for a black cell and leaves more to pay than before. \
         From (1,2), the way out costs at least 3 going down, and 1 going right."
    );
}
