//! The maze's sequel: ride the arrows to the exit, with the fewest turns against them.

mod coach;
mod demos;
mod design;
mod fast;
mod habits;
mod ideas;
mod rides;
mod rules;
mod streams;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use crate::{
    engine::{
        puzzle::{
            BorderedBoard, FastSolver, Oracle, PaperWords, Profile, Puzzle, State, Terms, Tolls,
            walk::{self, WaysOut},
        },
        scene::{Appearance, Piece},
    },
    format::Alphabet,
    grid::{Board, Cell, Dir, Pos, Size},
};
pub use rules::Arrows;
use rules::{arrow, pointing};

const NAME: &str = "arrows";

const RIGHT: Piece = Piece::new(NAME, "right");
const LEFT: Piece = Piece::new(NAME, "left");
const DOWN: Piece = Piece::new(NAME, "down");
const TOKEN: Piece = Piece::new(NAME, "token");
const LIT: Piece = Piece::new(NAME, "lit");
const UP: Piece = Piece::new(NAME, "up");

// For the boards that are written in the source.
const R: i32 = pointing(Dir::Right).0;
const L: i32 = pointing(Dir::Left).0;
const D: i32 = pointing(Dir::Down).0;
const U: i32 = pointing(Dir::Up).0;

static PROFILE: Profile = Profile {
    name: NAME,
    tag: 3,
    sequel_of: Some("maze"),
    title: "Arrows",
    pitch: "Ride the arrows, and turn the least.",
    rules: include_str!("../../../assets/rules/arrows.txt"),
    question: "the fewest turns on any way to the exit",
    values: "turns still to make from there",
    alphabet: Alphabet::spaced(b"1234").or_drawn(b"><v^", &[R, L, D, U]),
    tolls: Some(Tolls {
        is_free: |board, from, dir| arrow(board[from]) == dir,
        name: "turn",
        action: "turn there",
    }),
    token: TOKEN,
    legend: &[
        (TOKEN, "you"),
        (Piece::EXIT, "the exit"),
        (RIGHT, "free this way"),
        (LIT, "within reach"),
    ],
    preview: &[&[R, R, D, L, L], &[D, L, L, R, U], &[R, R, U, U, R]],
    example: &[
        &[R, D, R, D, L],
        &[D, L, U, R, U],
        &[R, D, L, L, D],
        &[R, R, R, U, L],
    ],

    methods: demos::METHODS,
    sizes: [
        Size::of(5, 6),
        Size::of(6, 8),
        Size::of(7, 10),
        Size::of(8, 12),
    ],
    tiers: [
        "You must leave a stream before it ends.",
        "At least 2 turns. Heading for the exit fails, and so does taking the longest ride.",
        "At least 3 turns, one of them up or left. Looking 2 turns ahead fails.",
        "At least 4 turns. Working back from the exit one turn at a time fails too.",
    ],
    on_paper: Some(PaperWords {
        rules: "Walk from the top-left cell to the flag, going up, down, left or right. Leaving \
            a cell the way its arrow points is free. Any other step is a turn, and costs 1.",
        task: "Find the fewest turns on any way to the flag, and draw such a way.",
        blank: "Fewest turns:",
    }),
    ..Profile::DEFAULTS
};

impl Puzzle for Arrows {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn oracle(&self, board: Arc<Board>, _: Terms) -> Box<dyn Oracle> {
        Box::new(WaysOut::<Self>::new(&board))
    }

    fn appearance(&self, cell: Cell, pos: Pos, board: &Board) -> Appearance {
        // The walk ends on the exit, so its arrow is never used.
        let piece = match arrow(cell) {
            _ if pos == board.last() => Piece::EXIT,
            Dir::Right => RIGHT,
            Dir::Left => LEFT,
            Dir::Down => DOWN,
            Dir::Up => UP,
        };
        Appearance {
            keeps_figure: pos != board.last(),
            ..Appearance::new(piece, Some(piece))
        }
    }

    fn tolls_paid(&self, state: State) -> i64 {
        walk::paid(state)
    }

    fn fast_solver(&self) -> Option<Box<dyn FastSolver>> {
        let board = BorderedBoard::<fast::ArrowByte>::new(PROFILE.alphabet);
        Some(Box::new(board))
    }
}
