//! The fixed facts of a puzzle.

use super::TermsChoice;
use crate::{
    engine::{scene::Piece, teach::Method},
    format::Alphabet,
    grid::{Board, Dir, Pos, Size},
};

/// The fixed facts of a puzzle. It gives the required ones, and ends with `..Profile::DEFAULTS`.
pub struct Profile {
    // Required.
    /// As typed in commands and files.
    pub name: &'static str,
    /// A number below 16 that stands for the puzzle in share codes, so it never changes.
    pub tag: u8,
    pub title: &'static str,
    /// The aim, in a short sentence for the menu.
    pub pitch: &'static str,
    /// The rules, as the help gives them.
    pub rules: &'static str,
    /// What the answer is, to follow "Find".
    pub question: &'static str,
    /// What each tier promises, for a player.
    pub tiers: [&'static str; 4],
    pub alphabet: Alphabet,
    /// The piece that moves.
    pub token: Piece,
    /// A board on which the methods are worth watching.
    pub example: &'static [&'static [i32]],
    /// The first is the default, and must be exact.
    pub methods: &'static [Method],

    // Optional.
    /// The name of the puzzle that this one follows, with one rule changed.
    pub sequel_of: Option<&'static str>,
    /// The directions that a move can ever have.
    pub dirs: &'static [Dir],
    /// Whether the hero plays for the most points, and not for the least.
    pub is_more_better: bool,
    /// The name of the side that the score belongs to.
    pub hero: &'static str,
    /// The name of the side that plays against the hero.
    pub rival: Option<&'static str>,
    /// What a player may choose before the first move.
    pub terms: Option<TermsChoice>,
    /// Which moves are free, if the others each cost one toll.
    pub tolls: Option<Tolls>,
    /// What [`super::Oracle::value`] means. It is empty if the oracle has no values.
    pub values: &'static str,
    pub tiling: Tiling,
    /// Each piece, and what it means.
    pub legend: &'static [(Piece, &'static str)],
    /// A small board for the menu. If it has no rows, the example is shown.
    pub preview: &'static [&'static [i32]],
    /// The usual size at each tier.
    pub sizes: [Size; 4],
    /// Without these, a page uses the words of the game.
    pub on_paper: Option<PaperWords>,
}

impl Profile {
    /// The required fields are blank here. The conformance suite names any that a puzzle leaves so.
    pub const DEFAULTS: Self = Self {
        name: "",
        tag: u8::MAX,
        title: "",
        pitch: "",
        rules: "",
        question: "",
        tiers: [""; 4],
        alphabet: Alphabet::NUMBERS,
        token: Piece::new("", ""),
        example: &[],
        methods: &[],

        sequel_of: None,
        dirs: Dir::ALL,
        is_more_better: false,
        hero: "You",
        rival: None,
        terms: None,
        tolls: None,
        values: "",
        tiling: Tiling::Cards,
        legend: &[],
        preview: &[],
        sizes: [
            Size::of(4, 5),
            Size::of(5, 6),
            Size::of(6, 8),
            Size::of(7, 10),
        ],
        on_paper: None,
    };

    /// Whether routes fill the cells, since a line through one would read as a minus sign.
    pub fn has_numbered_cards(&self) -> bool {
        self.tiling == Tiling::Cards && self.alphabet.has_numbers()
    }

    /// Whether there is a value to show in each cell.
    pub fn has_values(&self) -> bool {
        !self.values.is_empty()
    }
}

/// Says that some moves are free, in a puzzle that goes in every direction and ends on the last cell.
/// The player then need only choose where to pay.
#[derive(Clone, Copy)]
pub struct Tolls {
    /// Whether the move from a cell costs nothing. The move stays on the board.
    pub is_free: fn(&Board, Pos, Dir) -> bool,
    /// What the player chooses, such as "wall".
    pub name: &'static str,
    /// What the token does with the chosen one, such as "break it".
    pub action: &'static str,
}

/// How the cells of a board are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tiling {
    /// Cells join into regions.
    Floor,
    /// Each cell stands apart.
    Cards,
    /// Cells are heights, which join into a landscape with cliffs between them.
    Terrain,
}

/// A puzzle's words on a page or a worksheet, where there is no score and nobody to play against.
#[derive(Clone, Copy)]
pub struct PaperWords {
    pub rules: &'static str,
    /// What to do with each board of a worksheet.
    pub task: &'static str,
    /// The words before the room for the answer.
    pub blank: &'static str,
}
