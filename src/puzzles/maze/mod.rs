//! Cross a maze on the fewest black cells.

mod coach;
mod costs;
mod design;
mod dijkstra;
mod fast;
mod greedy;
mod oracle;
mod right_down_dp;
mod spfa;
mod zero_one_bfs;

use std::sync::Arc;

use crate::{
    engine::{Contest, Face, FastSolver, Oracle, Piece, Profile, Puzzle, Stake, Terms, Tiling},
    format::Alphabet,
    grid::{Board, Cell, Dir, Pos, Size},
};

pub const WHITE: Cell = Cell(0);
pub const BLACK: Cell = Cell(1);
const SYMBOLS: &[u8] = b"01";

/// A number of black cells.
type Cost = u32;

pub struct Maze;

static PROFILE: Profile = Profile {
    name: "maze",
    tag: 0,
    title: "Maze",
    pitch: "Cross on the fewest black cells.",
    rules: include_str!("../../../assets/rules/maze.txt"),
    question: "the fewest black cells on any way to the exit",
    values: "black cells still to enter from there",
    alphabet: Alphabet::Symbols {
        symbols: SYMBOLS,
        spaced: true,
    },
    dirs: Dir::ALL,
    stake: Stake::None,
    tiling: Tiling::Floor,
    token: Piece::Walker,
    legend: &[
        (Piece::Walker, "you"),
        (Piece::Exit, "the exit"),
        (Piece::White, "white is free"),
        (Piece::Black, "black costs 1"),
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
    players: &["You"],
    methods: &[
        zero_one_bfs::METHOD,
        dijkstra::METHOD,
        spfa::METHOD,
        right_down_dp::METHOD,
        greedy::METHOD,
    ],
    sizes: [
        Size::of(7, 9),
        Size::of(9, 13),
        Size::of(12, 18),
        Size::of(15, 24),
    ],
    tiers: [
        "There is no way out on white alone.",
        "The best route must go up or left.",
        "Going only right and down costs 2 extra, and heading for the exit costs more too.",
        "At least 6 black cells, and every obvious route is far worse.",
    ],
    contest: Contest {
        boards: 30,
        sides: 1..=500,
        cells: 0..=1,
        zero_corners: false,
    },
};

impl Puzzle for Maze {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn oracle(&self, board: Arc<Board>, _: Terms) -> Box<dyn Oracle> {
        Box::new(oracle::Distances::new(board))
    }

    fn face(&self, board: &Board, pos: Pos) -> Face {
        let ground = if board[pos] == BLACK {
            Piece::Black
        } else {
            Piece::White
        };
        Face {
            ground,
            figure: (pos == board.size().last()).then_some(Piece::Exit),
            text: String::new(),
            is_slight: false,
        }
    }

    fn fast_solver(&self) -> Box<dyn FastSolver> {
        Box::<fast::Flood>::default()
    }
}

fn toll(board: &Board, pos: Pos) -> Cost {
    Cost::from(board[pos] == BLACK)
}

fn colour(board: &Board, pos: Pos) -> &'static str {
    if board[pos] == BLACK {
        "black"
    } else {
        "white"
    }
}
