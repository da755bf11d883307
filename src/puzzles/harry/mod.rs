//! Guide Harry past the dragons on the least starting strength.

mod backward_dp;
mod binary_search;
mod brute_force;
mod coach;
mod design;
mod fast;
mod forward_dp;
mod forward_table;
mod greedy;
mod oracle;
mod richest_path;

use std::sync::Arc;

use crate::{
    engine::{
        Answer, Contest, Face, FastSolver, Finding, Oracle, Piece, Profile, Puzzle, Stake, State,
        Strength, Terms, Tiling,
    },
    format::Alphabet,
    grid::{Board, Dir, Pos, Size},
};

pub struct Harry;

static PROFILE: Profile = Profile {
    name: "harry",
    tag: 1,
    title: "Harry",
    pitch: "Pass the dragons on the least strength.",
    rules: include_str!("../../../assets/rules/harry.txt"),
    question: "the least starting strength that reaches the Stone",
    values: "strength needed on entering the cell",
    alphabet: Alphabet::Numbers,
    dirs: Dir::FORWARD,
    stake: Stake::Pledge,
    tiling: Tiling::Cards,
    token: Piece::Harry,
    legend: &[
        (Piece::Harry, "Harry"),
        (Piece::Stone, "the Stone"),
        (Piece::Dragon, "dragons weaken"),
        (Piece::Potion, "potions strengthen"),
    ],
    preview: &[&[0, -2, -3, 1], &[-1, 4, 0, -2], &[1, -2, -3, 0]],
    example: &[
        &[0, 2, -6, 9],
        &[-2, -4, -3, -5],
        &[3, -1, -4, 2],
        &[-7, 5, -6, 0],
    ],
    players: &["Harry"],
    methods: &[
        backward_dp::METHOD,
        binary_search::METHOD,
        brute_force::METHOD,
        greedy::METHOD,
        richest_path::METHOD,
        forward_dp::METHOD,
    ],
    sizes: [
        Size::of(4, 4),
        Size::of(5, 6),
        Size::of(7, 8),
        Size::of(8, 10),
    ],
    tiers: [
        "Taking the better next cell fails. Coin flips succeed 1 time in 4 at most.",
        "The richest route fails too. Coin flips succeed 1 time in 16 at most.",
        "The obvious routes fail. Coin flips succeed 1 time in 128 at most.",
        "The obvious routes fail. Coin flips succeed 1 time in 1,024 at most.",
    ],
    contest: Contest {
        boards: 30,
        sides: 2..=500,
        cells: -1000..=1000,
        zero_corners: true,
    },
};

impl Puzzle for Harry {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn oracle(&self, board: Arc<Board>, terms: Terms) -> Box<dyn Oracle> {
        Box::new(oracle::Needs::new(board, terms))
    }

    fn face(&self, board: &Board, pos: Pos) -> Face {
        let value = board[pos].0;
        let ground = match value {
            ..0 => Piece::Dragon,
            0 => Piece::Empty,
            1.. => Piece::Potion,
        };
        let figure = if pos == board.size().last() {
            Some(Piece::Stone)
        } else {
            (value != 0).then_some(ground)
        };
        let is_slight = figure == Some(ground) && value.abs() < 4;
        Face {
            ground,
            figure,
            is_slight,
            text: if value == 0 {
                String::new()
            } else {
                format!("{value:+}")
            },
        }
    }

    fn fast_solver(&self) -> Box<dyn FastSolver> {
        Box::<fast::Rows>::default()
    }
}

/// The starting strength that the way to a state needs.
fn needed(state: State) -> Strength {
    1 - state.dip
}

/// A whole route, scored.
fn finding(board: &Board, route: Vec<Pos>) -> Finding {
    Finding {
        answer: Answer::Least(needed(State::after(board, &route))),
        route,
    }
}

/// A number to follow an operator, as in `5 - (-2)`.
fn operand(number: i64) -> String {
    if number < 0 {
        format!("({number})")
    } else {
        number.to_string()
    }
}
