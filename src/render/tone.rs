use serde::Deserialize;

use super::Weight;
use crate::engine::scene::{CellContents, Piece};

/// What a colour is for. Themes give each tone its colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tone {
    // Grounds.
    #[default]
    Paper,
    Card,
    Shaded,
    White,
    Black,
    Lair,
    Cellar,
    Shrine,
    AliceCard,
    BobCard,
    Token,
    Chosen,
    Current,
    Read,
    Waiting,
    Alarm,
    /// The player's way, where it is drawn broad.
    Band,
    RivalBand,
    /// The token's cell, and the same behind a figure.
    Hero,
    HeroCard,
    WalkedWhite,
    WalkedBlack,
    BestWhite,
    BestBlack,
    /// A numbered card that the player has crossed.
    Walked,
    /// A numbered card on the best route, and the same behind a figure.
    Route,
    RouteCard,
    MediumLair,
    HeavyLair,
    MediumCellar,
    HeavyCellar,
    /// Where the hero wants the game to end, and the same behind a figure.
    Target,
    TargetCard,
    /// Where the hero can force that.
    Region,
    PaleBlue,
    PaleGreen,
    PaleYellow,
    PaleOrange,
    PalePink,
    PaleViolet,
    DeepBlue,
    DeepGreen,
    DeepYellow,
    DeepOrange,
    DeepPink,
    DeepViolet,
    // Inks, from `Text` to `Hair`.
    Text,
    Dim,
    Faint,
    /// The outline of a black cell.
    Seam,
    Accent,
    Good,
    Bad,
    Best,
    Trail,
    Gold,
    /// Gold for a large drawing, which may be brighter than text can be.
    Star,
    Value,
    Dragon,
    Potion,
    Stone,
    Alice,
    Bob,
    Skin,
    Hair,
}

impl Tone {
    pub const COUNT: usize = Self::Hair as usize + 1;

    /// The bands of a wave of costs on white cells. They repeat for higher costs.
    pub const PALE_WAVE: [Self; 6] = [
        Self::PaleBlue,
        Self::PaleGreen,
        Self::PaleYellow,
        Self::PaleOrange,
        Self::PalePink,
        Self::PaleViolet,
    ];
    /// The same hues on black cells.
    pub const DEEP_WAVE: [Self; 6] = [
        Self::DeepBlue,
        Self::DeepGreen,
        Self::DeepYellow,
        Self::DeepOrange,
        Self::DeepPink,
        Self::DeepViolet,
    ];

    /// The colour of a cell, which is tinted if its value is a cost.
    pub fn under(contents: &CellContents) -> Self {
        let cost = contents.value.as_ref().and_then(|value| value.cost);
        let band = cost.map(|cost| (cost % Self::PALE_WAVE.len() as u64) as usize);
        match (contents.appearance.ground, band) {
            (Piece::White, Some(band)) => Self::PALE_WAVE[band],
            (Piece::Black, Some(band)) => Self::DEEP_WAVE[band],
            (ground, _) => Self::ground(ground),
        }
    }

    /// Whether it is the colour of an odd cost.
    pub fn is_odd_band(self) -> bool {
        let bands = Self::PALE_WAVE.into_iter().chain(Self::DEEP_WAVE);
        bands.skip(1).step_by(2).any(|band| band == self)
    }

    pub fn is_ground(self) -> bool {
        (self as usize) < Self::Text as usize
    }

    /// The colour behind a piece.
    pub fn ground(piece: Piece) -> Self {
        match piece {
            Piece::White => Self::White,
            Piece::Black => Self::Black,
            Piece::Shaded => Self::Shaded,
            Piece::Dragon => Self::Lair,
            Piece::Potion => Self::Cellar,
            Piece::Stone | Piece::Draw | Piece::Exit => Self::Shrine,
            Piece::Alice => Self::AliceCard,
            Piece::Bob => Self::BobCard,
            Piece::Walker | Piece::Harry | Piece::Token => Self::Hero,
            Piece::Empty => Self::Card,
        }
    }

    /// The colour of its glyph.
    pub fn ink(piece: Piece) -> Self {
        match piece {
            Piece::Dragon => Self::Dragon,
            Piece::Potion => Self::Potion,
            Piece::Stone | Piece::Draw | Piece::Exit => Self::Stone,
            Piece::Alice => Self::Alice,
            Piece::Bob => Self::Bob,
            Piece::Walker | Piece::Harry | Piece::Token => Self::Text,
            Piece::White | Piece::Black | Piece::Empty | Piece::Shaded => Self::Faint,
        }
    }

    /// The colour behind a piece, which is the stronger the larger its number.
    pub fn weighted(piece: Piece, weight: Weight) -> Self {
        match (piece, weight) {
            (Piece::Dragon, Weight::Medium) => Self::MediumLair,
            (Piece::Dragon, Weight::Heavy) => Self::HeavyLair,
            (Piece::Potion, Weight::Medium) => Self::MediumCellar,
            (Piece::Potion, Weight::Heavy) => Self::HeavyCellar,
            _ => Self::ground(piece),
        }
    }

    /// Every colour that a white cell can have.
    pub fn whites() -> impl Iterator<Item = Self> {
        let tints = [Self::White, Self::WalkedWhite, Self::BestWhite];
        tints.into_iter().chain(Self::PALE_WAVE)
    }

    /// Every colour that a black cell can have.
    pub fn blacks() -> impl Iterator<Item = Self> {
        let tints = [Self::Black, Self::WalkedBlack, Self::BestBlack];
        tints.into_iter().chain(Self::DEEP_WAVE)
    }
}
