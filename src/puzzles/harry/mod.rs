//! Guide Harry past the dragons on the least starting strength.

mod coach;
mod demos;
mod design;
mod fast;
mod habits;
mod ideas;
mod landscape;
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
        puzzle::{FastSolver, Oracle, PaperWords, Profile, Puzzle, Terms},
        scene::{Appearance, Piece},
        teach::tutor::Tutor,
    },
    format::Alphabet,
    grid::{Board, Cell, Dir, Pos, Size},
};
pub use rules::Harry;
#[cfg(test)]
pub use rules::{MAX_PLEDGE, pledge};

const NAME: &str = "harry";

const EMPTY: Piece = Piece::new(NAME, "empty");
const DRAGON: Piece = Piece::new(NAME, "dragon");
const POTION: Piece = Piece::new(NAME, "potion");
const STONE: Piece = Piece::new(NAME, "stone");
const HARRY: Piece = Piece::new(NAME, "harry");

static PROFILE: Profile = Profile {
    name: NAME,
    tag: 1,
    title: "Harry",
    pitch: "Pass the dragons on the least strength.",
    rules: include_str!("../../../assets/rules/harry.txt"),
    question: "the least starting strength that reaches the Stone",
    values: "strength needed on entering the cell",
    alphabet: Alphabet::NUMBERS,
    dirs: Dir::FORWARD,
    terms: Some(rules::PLEDGE),
    hero: "Harry",
    token: HARRY,
    legend: &[
        (HARRY, "Harry"),
        (STONE, "the Stone"),
        (DRAGON, "dragon: weaker"),
        (POTION, "potion: stronger"),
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
        "The richest route fails, and so does keeping away from dragons.",
        "Counting dragons or potions fails too, and so does looking 3 steps ahead.",
        "Looking 4 steps ahead fails. Coin flips succeed 1 time in 1,024 at most.",
    ],
    on_paper: Some(PaperWords {
        rules: "Harry walks from the top-left cell to the Stone, going only right or down. A \
            dragon takes its number from his strength, and a potion adds its own; the first \
            and last cells count too. He falls the moment his strength is 0 or less.",
        task: "Find the least strength that he can start with, and draw a route that he \
            survives on it.",
        blank: "Least starting strength:",
    }),
    ..Profile::DEFAULTS
};

impl Puzzle for Harry {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn oracle(&self, board: Arc<Board>, terms: Terms) -> Box<dyn Oracle> {
        Box::new(oracle::Needs::new(board, terms))
    }

    fn appearance(&self, cell: Cell, pos: Pos, board: &Board) -> Appearance {
        let mut appearance = match cell.0 {
            ..0 => Appearance::new(DRAGON, Some(DRAGON)),
            0 if pos == board.last() => Appearance::new(STONE, None),
            0 => Appearance::new(EMPTY, None),
            1.. => Appearance::new(POTION, Some(POTION)),
        };
        if cell.0 != 0 {
            appearance.text = format!("{:+}", cell.0);
            appearance.amount = cell.0.unsigned_abs();
        }
        if pos == board.last() {
            appearance.figure = Some(STONE);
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
