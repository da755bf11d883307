//! Guide Harry past the dragons on the least starting strength.

mod coach;
mod demos;
mod design;
mod fast;
mod glance;
mod luck;
mod methods;
mod oracle;
mod rules;
#[cfg(test)]
mod tests;
mod tutor;
mod twist;

use std::sync::Arc;

use crate::{
    engine::{
        generate::TwistRules,
        puzzle::{FastSolver, Function, Limits, Oracle, Profile, Puzzle, Terms, Tiling},
        scene::{Appearance, Piece},
        teach::tutor::Tutor,
    },
    format::Alphabet,
    grid::{Board, Cell, Dir, Pos, Size},
};
#[cfg(test)]
pub use rules::MAX_PLEDGE;

/// Harry's puzzle. `rules` says how it is played, and `methods` how it is solved.
pub struct Harry;

static PROFILE: Profile = Profile {
    name: "harry",
    tag: 1,
    title: "Harry",
    pitch: "Pass the dragons on the least strength.",
    rules: include_str!("../../../assets/rules/harry.txt"),
    question: "the least starting strength that reaches the Stone",
    values: "strength needed on entering the cell",
    alphabet: Alphabet::NUMBERS,
    dirs: Dir::FORWARD,
    free_cell: None,
    terms: Some(rules::PLEDGE),
    hero: "Harry",
    rival: None,
    tiling: Tiling::Cards,
    token: Piece::Harry,
    legend: &[
        (Piece::Harry, "Harry"),
        (Piece::Stone, "the Stone"),
        (Piece::Dragon, "dragon: weaker"),
        (Piece::Potion, "potion: stronger"),
    ],
    preview: &[&[0, -2, 3, -5], &[-1, -4, -1, 2], &[2, -3, -4, 0]],
    example: &[
        &[0, 2, -6, 9],
        &[-2, -4, -3, -5],
        &[3, -1, -4, 2],
        &[-7, 5, -6, 0],
    ],

    methods: demos::METHODS,
    sizes: [
        Size::of(4, 4),
        Size::of(5, 6),
        Size::of(7, 8),
        Size::of(8, 10),
    ],
    tiers: [
        "Taking the better next cell fails. Coin flips succeed 1 time in 4 at most.",
        "The richest route fails too, and so does looking 2 steps ahead.",
        "Looking 3 steps ahead fails. Coin flips succeed 1 time in 128 at most.",
        "Looking 4 steps ahead fails. Coin flips succeed 1 time in 1,024 at most.",
    ],
    contest: Limits {
        boards: 30,
        sides: 2..=500,
        area: 4..=250_000,
        cells: -1000..=1000,
        zero_corners: true,
    },
    function: Function {
        name: "calculateMinimumHP",
        leetcode: Some(Limits {
            boards: 30,
            sides: 1..=200,
            area: 1..=40_000,
            cells: -1000..=1000,
            zero_corners: false,
        }),
    },
    table: Some(demos::TABLE),
};

impl Puzzle for Harry {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn oracle(&self, board: Arc<Board>, terms: Terms) -> Box<dyn Oracle> {
        Box::new(oracle::Needs::new(board, terms))
    }

    fn appearance(&self, cell: Cell, pos: Pos, size: Size) -> Appearance {
        let mut appearance = match cell.0 {
            ..0 => Appearance::new(Piece::Dragon, Some(Piece::Dragon)),
            0 if pos == size.last() => Appearance::new(Piece::Stone, None),
            0 => Appearance::new(Piece::Empty, None),
            1.. => Appearance::new(Piece::Potion, Some(Piece::Potion)),
        };
        if cell.0 != 0 {
            appearance.text = format!("{:+}", cell.0);
            appearance.amount = cell.0.unsigned_abs();
        }
        if pos == size.last() {
            appearance.figure = Some(Piece::Stone);
        }
        appearance
    }

    fn fast_solver(&self) -> Option<Box<dyn FastSolver>> {
        Some(Box::<fast::Rows>::default())
    }

    fn twist_rules(&self) -> Option<&'static dyn TwistRules> {
        Some(&Self)
    }

    fn tutor(&self) -> Option<&'static dyn Tutor> {
        Some(&Self)
    }
}
