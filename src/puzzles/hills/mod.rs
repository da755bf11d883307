//! Harry's sequel: cross the hills by the route whose steepest step is the gentlest.

mod coach;
mod demos;
mod design;
mod fast;
mod habits;
mod ideas;
mod methods;
mod rules;
mod terraces;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use crate::{
    engine::{
        puzzle::{
            BorderedBoard, FastSolver, Oracle, PaperWords, Profile, Puzzle, Terms, Tiling,
            walk::WaysOut,
        },
        scene::{Appearance, Piece},
    },
    format::Alphabet,
    grid::{Board, Cell, Pos, Size},
};
pub use rules::Hills;

const NAME: &str = "hills";

const GROUND: Piece = Piece::new(NAME, "ground");
const SLOPE: Piece = Piece::new(NAME, "slope");
const CLIFF: Piece = Piece::new(NAME, "cliff");

static PROFILE: Profile = Profile {
    name: NAME,
    tag: 4,
    sequel_of: Some("harry"),
    title: "Hills",
    pitch: "Cross the hills on the gentlest steps.",
    rules: include_str!("../../../assets/rules/hills.txt"),
    question: "the steepest step of the gentlest way to the exit",
    values: "the steepest step still to take from there",
    alphabet: Alphabet::numbers(0, rules::MAX_HEIGHT),
    tiling: Tiling::Terrain,
    token: Piece::WALKER,
    legend: &[
        (Piece::WALKER, "you"),
        (Piece::EXIT, "the exit"),
        (SLOPE, "a steep step"),
        (CLIFF, "a steeper one"),
    ],
    preview: &[&[1, 2, 8, 7, 6], &[7, 3, 9, 3, 4], &[6, 5, 7, 9, 2]],
    example: &[
        &[3, 2, 5, 4, 4],
        &[1, 1, 6, 5, 3],
        &[1, 2, 6, 6, 2],
        &[2, 3, 5, 8, 9],
    ],

    methods: demos::METHODS,
    sizes: [
        Size::of(4, 6),
        Size::of(6, 8),
        Size::of(7, 10),
        Size::of(8, 12),
    ],
    tiers: [
        "Always taking the gentlest next step fails, from either end.",
        "The best route goes up or left, and is not the one that climbs least in all.",
        "At least 4 steps up or left. Keeping low fails, and so does keeping high.",
        "The best route winds all over the board, with at least 8 steps up or left.",
    ],
    on_paper: Some(PaperWords {
        rules: "Walk from the top-left cell to the flag, going up, down, left or right. Each \
            number is a height, and a step is as steep as the difference between its two \
            cells, uphill or downhill. Only the steepest step of a route counts.",
        task: "Find the route whose steepest step is the gentlest, and draw it.",
        blank: "Steepest step:",
    }),
    ..Profile::DEFAULTS
};

impl Puzzle for Hills {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn oracle(&self, board: Arc<Board>, _: Terms) -> Box<dyn Oracle> {
        Box::new(WaysOut::<Self>::new(&board))
    }

    fn appearance(&self, cell: Cell, pos: Pos, board: &Board) -> Appearance {
        let figure = (pos == board.last()).then_some(Piece::EXIT);
        Appearance {
            text: cell.0.to_string(),
            amount: cell.0.unsigned_abs(),
            ..Appearance::new(GROUND, figure)
        }
    }

    fn fast_solver(&self) -> Option<Box<dyn FastSolver>> {
        let board = BorderedBoard::<fast::Height>::new(PROFILE.alphabet);
        Some(Box::new(board))
    }
}
