use super::TermsChoice;
use crate::{
    engine::{scene::Piece, teach::Method},
    format::Alphabet,
    grid::{Cell, Dir, Size},
};

/// The fixed facts of a puzzle.
pub struct Profile {
    /// As typed in commands and files.
    pub name: &'static str,
    /// Stands for the puzzle in share codes, so it never changes.
    pub tag: u8,
    pub title: &'static str,
    /// The aim, in a few words for the menu.
    pub pitch: &'static str,
    /// The rules, as the help gives them.
    pub rules: &'static str,
    /// What the contest asks.
    pub question: &'static str,
    /// What [`super::Oracle::value`] means.
    pub values: &'static str,
    pub alphabet: Alphabet,
    /// The directions that a move can ever have.
    pub dirs: &'static [Dir],
    /// The cell that costs nothing, if the token may run over many such at once.
    pub free_cell: Option<Cell>,
    /// What a player may choose before the first move.
    pub terms: Option<TermsChoice>,
    /// The name of the side that plays for the least score.
    pub hero: &'static str,
    /// The name of the side that plays against the hero.
    pub rival: Option<&'static str>,
    pub tiling: Tiling,
    pub token: Piece,
    /// Each piece, and what it means.
    pub legend: &'static [(Piece, &'static str)],
    /// A small board for the menu.
    pub preview: &'static [&'static [i32]],
    /// A board on which the methods are worth watching.
    pub example: &'static [&'static [i32]],
    /// The first is the default.
    pub methods: &'static [Method],
    /// The usual size at each tier.
    pub sizes: [Size; 4],
    /// What each tier promises, for a player.
    pub tiers: [&'static str; 4],
}

/// How the cells of a board are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tiling {
    /// Cells join into regions.
    Floor,
    /// Each cell stands apart.
    Cards,
}
