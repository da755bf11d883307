//! Alice against Bob for coins: the duel's sequel, with a score in place of its three endings.

mod coach;
mod demos;
mod design;
mod habits;
mod ideas;
mod methods;
mod oracle;
mod rules;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use crate::{
    engine::{
        puzzle::{
            Oracle, PaperWords, Profile, Puzzle, Terms,
            turns::{ALICE, BOB},
        },
        scene::{Appearance, Piece},
    },
    format::Alphabet,
    grid::{Board, Cell, Dir, Pos, Size},
};
pub use rules::Coins;

const NAME: &str = "coins";

const ALICES_CELL: Piece = Piece::new(NAME, "alices-cell");
const BOBS_CELL: Piece = Piece::new(NAME, "bobs-cell");
const NOBODYS_CELL: Piece = Piece::new(NAME, "nobodys-cell");
const COIN: Piece = Piece::new(NAME, "coin");
const DEBT: Piece = Piece::new(NAME, "debt");

static PROFILE: Profile = Profile {
    name: NAME,
    tag: 5,
    sequel_of: Some("duel"),
    title: "Coins",
    pitch: "Collect more coins than Bob.",
    rules: include_str!("../../../assets/rules/coins.txt"),
    question: "Alice's coins less Bob's, if both play perfectly",
    values: "Alice's coins less Bob's, in best play after the cell",
    alphabet: Alphabet::NUMBERS.or_drawn(b"+-", &[1, -1]),
    dirs: Dir::FORWARD,
    is_more_better: true,
    hero: "Alice",
    rival: Some("Bob"),
    token: Piece::PAWN,
    legend: &[
        (Piece::PAWN, "the shared token"),
        (ALICES_CELL, "Alice's cell"),
        (BOBS_CELL, "Bob's cell"),
        (COIN, "coins to gain"),
        (DEBT, "coins to lose"),
    ],
    preview: &[&[0, 5, 9, 0], &[2, 0, 3, 1], &[1, 4, 2, 0]],
    example: &[&[0, 2, 6, 2], &[-2, 3, 1, 0], &[-2, 6, 0, 0]],

    methods: demos::METHODS,
    sizes: [
        Size::of(4, 4),
        Size::of(5, 6),
        Size::of(6, 7),
        Size::of(7, 8),
    ],
    tiers: [
        "Always taking the larger coin fails, and so does always taking the smaller.",
        "Looking at Bob's reply fails too, as do mirroring and chasing the top coin.",
        "Looking 4 moves ahead fails, and so does holding the best diagonal.",
        "Looking 6 moves ahead fails. Alice has at least 5 chances to go wrong.",
    ],
    on_paper: Some(PaperWords {
        rules: "Alice and Bob take turns to move one token a cell right or down, from the top-left \
            cell to the bottom-right one. Alice moves first. Whoever steps onto a cell collects \
            its number, and nobody collects the first cell. The score is Alice's total less \
            Bob's: she plays for the most, and he for the least.",
        task: "Find the score when both play perfectly, and draw such a game.",
        blank: "Alice's total less Bob's:",
    }),
    ..Profile::DEFAULTS
};

impl Puzzle for Coins {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn oracle(&self, board: Arc<Board>, _: Terms) -> Box<dyn Oracle> {
        Box::new(oracle::Leads::new(&board))
    }

    fn appearance(&self, cell: Cell, pos: Pos, _: &Board) -> Appearance {
        let ground = match rules::collector(pos) {
            _ if pos == Pos::START => NOBODYS_CELL,
            ALICE => ALICES_CELL,
            BOB => BOBS_CELL,
        };
        let figure = match cell.0 {
            _ if pos == Pos::START => None,
            ..0 => Some(DEBT),
            0 => None,
            1.. => Some(COIN),
        };
        let mut appearance = Appearance::new(ground, figure);
        appearance.shows_plan = rules::collector(pos) == BOB;
        if cell.0 != 0 {
            appearance.text = format!("{:+}", cell.0);
            appearance.amount = cell.0.unsigned_abs();
        }
        appearance
    }
}
