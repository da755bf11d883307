use serde::Deserialize;

use crate::engine::{Piece, Spot, Stroke};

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
    Ghost,
    /// The player's way, where it is drawn broad.
    Band,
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
    Accent,
    Good,
    Bad,
    Best,
    Trail,
    Gold,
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
    pub fn under(spot: &Spot) -> Self {
        let cost = spot.value.as_ref().and_then(|value| value.cost);
        let band = cost.map(|cost| (cost % Self::PALE_WAVE.len() as u64) as usize);
        match (spot.face.ground, band) {
            (Piece::White, Some(band)) => Self::PALE_WAVE[band],
            (Piece::Black, Some(band)) => Self::DEEP_WAVE[band],
            (ground, _) => Self::ground(ground),
        }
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
            Piece::Walker | Piece::Harry | Piece::Token => Self::Token,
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

    pub fn stroke(stroke: Stroke) -> Self {
        match stroke {
            Stroke::Best => Self::Best,
            Stroke::Trail => Self::Trail,
        }
    }
}
