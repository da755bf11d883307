//! Cross a maze on the fewest black cells.

mod coach;
mod cuts;
mod demos;
mod design;
mod digging;
mod fast;
mod ideas;
mod methods;
mod rooms;
mod rules;
#[cfg(test)]
mod tests;
mod tutor;
mod twist;

use std::sync::Arc;

use crate::{
    engine::{
        generate::TwistRules,
        puzzle::{
            FastSolver, Oracle, PaperWords, Profile, Puzzle, State, Terms, Tiling, Tolls,
            walk::WaysOut,
        },
        scene::{Appearance, Piece},
        teach::tutor::Tutor,
    },
    format::Alphabet,
    grid::{Board, Cell, Pos, Size},
};
pub use rules::Maze;
use rules::{BLACK, SYMBOLS, WHITE};

const NAME: &str = "maze";

const WHITE_FLOOR: Piece = Piece::new(NAME, "white");
const LIT_FLOOR: Piece = Piece::new(NAME, "lit");
const BLACK_FLOOR: Piece = Piece::new(NAME, "black");

static PROFILE: Profile = Profile {
    name: NAME,
    tag: 0,
    title: "Maze",
    pitch: "Cross on the fewest black cells.",
    rules: include_str!("../../../assets/rules/maze.txt"),
    question: "the fewest black cells on any way to the exit",
    values: "black cells still to enter from there",
    alphabet: Alphabet::spaced(SYMBOLS)
        .or_drawn(b".#", &[WHITE.0, BLACK.0])
        .with_corner_letters(WHITE),
    tolls: Some(Tolls {
        is_free: |board, from, dir| {
            let to = board.size().step(from, dir);
            to.is_some_and(|to| board[to] == WHITE)
        },
        name: "wall",
        action: "break it",
    }),
    tiling: Tiling::Floor,
    token: Piece::WALKER,
    legend: &[
        (Piece::WALKER, "you"),
        (Piece::EXIT, "the exit"),
        (WHITE_FLOOR, "white is free"),
        (LIT_FLOOR, "within reach"),
        (BLACK_FLOOR, "black costs 1"),
    ],
    preview: &[
        &[0, 0, 1, 1, 0, 0, 0, 1, 0, 0],
        &[1, 0, 1, 0, 0, 1, 0, 1, 1, 0],
        &[1, 0, 1, 0, 1, 1, 0, 0, 1, 1],
        &[0, 0, 1, 0, 1, 1, 1, 0, 1, 0],
        &[0, 0, 0, 0, 1, 0, 1, 0, 0, 0],
    ],
    example: &[
        &[0, 1, 0, 0, 0, 1, 0],
        &[0, 1, 0, 1, 0, 1, 1],
        &[0, 1, 0, 1, 0, 0, 1],
        &[0, 0, 0, 1, 1, 0, 1],
        &[1, 1, 1, 0, 1, 1, 0],
    ],

    methods: demos::METHODS,
    sizes: [
        Size::of(7, 9),
        Size::of(9, 13),
        Size::of(12, 18),
        Size::of(15, 24),
    ],
    tiers: [
        "There is no way out on white alone.",
        "The best route must go up or left. Looking one wall ahead fails.",
        "Looking two walls ahead fails from both ends, as does taking thin walls.",
        "At least 6 black cells. Even looking three walls ahead fails from both ends.",
    ],
    on_paper: Some(PaperWords {
        rules: "Walk from the top-left cell to the flag, going up, down, left or right. White \
            cells are free. Each black cell that you enter costs 1, and a black first or \
            last cell counts too.",
        task: "Find the fewest black cells on any way to the flag, and draw such a way.",
        blank: "Fewest black cells:",
    }),
    ..Profile::DEFAULTS
};

impl Puzzle for Maze {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn oracle(&self, board: Arc<Board>, _: Terms) -> Box<dyn Oracle> {
        Box::new(WaysOut::<Self>::new(&board))
    }

    fn appearance(&self, cell: Cell, pos: Pos, board: &Board) -> Appearance {
        let ground = if cell == BLACK {
            BLACK_FLOOR
        } else {
            WHITE_FLOOR
        };
        let figure = (pos == board.last()).then_some(Piece::EXIT);
        Appearance::new(ground, figure)
    }

    fn tolls_paid(&self, state: State) -> i64 {
        rules::paid(state)
    }

    fn fast_solver(&self) -> Option<Box<dyn FastSolver>> {
        Some(Box::<fast::Flood>::default())
    }

    fn twist_rules(&self) -> Option<&'static dyn TwistRules> {
        Some(&Self)
    }

    fn tutor(&self) -> Option<&'static dyn Tutor> {
        Some(&Self)
    }
}
