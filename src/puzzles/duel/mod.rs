//! Alice against Bob, moving one token in turn.

mod backward_dp;
mod coach;
mod design;
mod fast;
mod forces;
mod game_tree;
mod luck;
mod oracle;

use std::sync::Arc;

use crate::{
    engine::{
        Contest, Face, FastSolver, Goal, Oracle, Piece, Profile, Puzzle, Side, Stake, Terms, Tiling,
    },
    format::Alphabet,
    grid::{Board, Cell, Dir, Pos, Size},
};

pub const OPEN: Cell = Cell(0);
pub const A: Cell = Cell(1);
pub const B: Cell = Cell(2);
const SYMBOLS: &[u8] = b".AB";

pub struct Duel;

static PROFILE: Profile = Profile {
    name: "duel",
    tag: 2,
    title: "Duel",
    pitch: "Outwit Bob: force a win, a draw or a loss.",
    rules: include_str!("../../../assets/rules/duel.txt"),
    question: "whether Alice can force a win, a draw, a loss",
    values: "what Alice can force from there: Win, Draw, Loss",
    alphabet: Alphabet::Symbols {
        symbols: SYMBOLS,
        spaced: false,
    },
    dirs: Dir::FORWARD,
    stake: Stake::Goal,
    tiling: Tiling::Cards,
    token: Piece::Token,
    legend: &[
        (Piece::Token, "the shared token"),
        (Piece::Alice, "Alice wins"),
        (Piece::Bob, "Alice loses"),
        (Piece::Draw, "a draw"),
    ],
    preview: &[&[0, 0, 0, 2, 0], &[2, 0, 0, 1, 0], &[0, 2, 1, 0, 0]],
    example: &[
        &[0, 0, 0, 2, 0],
        &[0, 0, 0, 0, 1],
        &[2, 0, 0, 0, 0],
        &[0, 1, 0, 1, 0],
    ],
    players: &["Alice", "Bob"],
    methods: &[backward_dp::METHOD, game_tree::METHOD],
    sizes: [
        Size::of(5, 5),
        Size::of(7, 8),
        Size::of(9, 10),
        Size::of(9, 12),
    ],
    tiers: [
        "Coin flips reach the goal 1 time in 4 at most.",
        "Looking at Bob's next reply reaches the goal 1 time in 4 at most.",
        "Looking at Bob's next reply reaches the goal 1 time in 8 at most.",
        "Even looking two turns ahead reaches the goal 1 time in 8 at most.",
    ],
    contest: Contest {
        boards: 50,
        sides: 1..=500,
        cells: 0..=2,
        zero_corners: false,
    },
};

impl Puzzle for Duel {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn oracle(&self, board: Arc<Board>, terms: Terms) -> Box<dyn Oracle> {
        Box::new(oracle::Strategy::new(board, terms))
    }

    fn face(&self, board: &Board, pos: Pos) -> Face {
        let figure =
            ending(board, pos).map(|goal| [Piece::Alice, Piece::Draw, Piece::Bob][goal as usize]);
        // A chequered ground shows whose move each cell is.
        Face {
            ground: figure.unwrap_or([Piece::Empty, Piece::Shaded][mover(pos) as usize]),
            figure,
            text: String::new(),
            is_slight: false,
        }
    }

    fn fast_solver(&self) -> Box<dyn FastSolver> {
        Box::<fast::Bits>::default()
    }
}

fn mover(pos: Pos) -> Side {
    if pos.depth().is_multiple_of(2) {
        Side::Hero
    } else {
        Side::Rival
    }
}

/// How the game ends on this cell, if it does.
fn ending(board: &Board, pos: Pos) -> Option<Goal> {
    match board[pos] {
        A => Some(Goal::Win),
        B => Some(Goal::Lose),
        _ => (pos == board.size().last()).then_some(Goal::Draw),
    }
}

/// Where the token can go next.
fn ahead(board: &Board, pos: Pos) -> impl DoubleEndedIterator<Item = Pos> + Clone + use<> {
    board.size().neighbours(
        pos,
        if board[pos] == OPEN {
            Dir::FORWARD
        } else {
            &[]
        },
    )
}
