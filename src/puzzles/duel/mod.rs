//! Alice against Bob, moving one token in turn.

mod coach;
mod demos;
mod design;
mod fast;
mod forces;
mod habits;
mod ideas;
mod lane;
mod luck;
mod methods;
mod oracle;
mod rules;
mod swerves;
#[cfg(test)]
mod tests;
mod tutor;
mod twist;

use std::sync::Arc;

use crate::{
    engine::{
        generate::TwistRules,
        puzzle::{FastSolver, Goal, Oracle, PaperWords, Profile, Puzzle, Terms},
        scene::{Appearance, Piece},
        teach::tutor::Tutor,
    },
    format::Alphabet,
    grid::{Board, Cell, Dir, Pos, Size},
};
pub use rules::Duel;
use rules::{ALICE, SYMBOLS, mover};

const NAME: &str = "duel";

const EMPTY: Piece = Piece::new(NAME, "empty");
const SHADED: Piece = Piece::new(NAME, "shaded");
const LETTER_A: Piece = Piece::new(NAME, "alice");
const LETTER_B: Piece = Piece::new(NAME, "bob");
const DRAW: Piece = Piece::new(NAME, "draw");

static PROFILE: Profile = Profile {
    name: NAME,
    tag: 2,
    title: "Duel",
    pitch: "Outwit Bob: force a win, a draw or a loss.",
    rules: include_str!("../../../assets/rules/duel.txt"),
    question: "whether Alice can force a win, a draw, a loss",
    values: "what Alice can force from there: Win, Draw, Loss",
    alphabet: Alphabet::unspaced(SYMBOLS),
    dirs: Dir::FORWARD,
    terms: Some(rules::GOAL),
    hero: "Alice",
    rival: Some("Bob"),
    token: Piece::PAWN,
    legend: &[
        (Piece::PAWN, "the shared token"),
        (LETTER_A, "Alice wins"),
        (LETTER_B, "Alice loses"),
        (DRAW, "a draw"),
        (EMPTY, "Alice moves from it"),
        (SHADED, "Bob moves from it"),
    ],
    preview: &[&[0, 0, 0, 2, 0], &[2, 0, 0, 1, 0], &[0, 2, 1, 0, 0]],
    example: &[
        &[0, 0, 0, 2, 0],
        &[0, 0, 0, 0, 1],
        &[2, 0, 0, 0, 0],
        &[0, 1, 0, 1, 0],
    ],

    methods: demos::METHODS,
    sizes: [
        Size::of(5, 5),
        Size::of(7, 8),
        Size::of(9, 10),
        Size::of(9, 12),
    ],
    tiers: [
        "Coin flips reach the goal 1 time in 4 at most.",
        "To win or lose, Alice must once stop mirroring Bob and repeat his move.",
        "She must repeat his move twice. Counting letters or diagonals seldom works.",
        "The same, and even looking two turns ahead does not show why.",
    ],
    on_paper: Some(PaperWords {
        rules: "Alice and Bob take turns to move one token a cell right or down, starting at the \
            top left. Alice moves from the plain cells, and Bob from the shaded ones. On an \
            A Alice wins and on a B she loses, whoever moved there. Reaching a last cell \
            without a letter is a draw. Alice can force a result if she gets it whatever Bob \
            does.",
        task: "Decide which results Alice can force; these are three separate questions. Then \
            draw her moves for the first one that she can force, or for the goal if the \
            board names one.",
        blank: "Can Alice force",
    }),
    ..Profile::DEFAULTS
};

impl Puzzle for Duel {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn oracle(&self, board: Arc<Board>, terms: Terms) -> Box<dyn Oracle> {
        Box::new(oracle::Strategy::new(board, terms))
    }

    fn appearance(&self, cell: Cell, pos: Pos, board: &Board) -> Appearance {
        let ending = rules::ending_on(cell, pos, board.size());
        match ending.and_then(|ending| self.ending_piece(ending)) {
            Some(piece) => Appearance {
                ending,
                keeps_figure: true,
                ..Appearance::new(piece, Some(piece))
            },
            // A chequered ground shows whose move each cell is.
            None if mover(pos) == ALICE => Appearance {
                shows_plan: true,
                ..Appearance::new(EMPTY, None)
            },
            None => Appearance::new(SHADED, None),
        }
    }

    fn ending_piece(&self, ending: Goal) -> Option<Piece> {
        Some(match ending {
            Goal::Win => LETTER_A,
            Goal::Draw => DRAW,
            Goal::Lose => LETTER_B,
        })
    }

    fn fast_solver(&self) -> Option<Box<dyn FastSolver>> {
        Some(Box::<fast::Bits>::default())
    }

    fn twist_rules(&self) -> Option<&'static dyn TwistRules> {
        Some(&Self)
    }

    fn tutor(&self) -> Option<&'static dyn Tutor> {
        Some(&Self)
    }
}
