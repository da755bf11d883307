//! What colours are for, and the files that give each theme's colours.

use std::collections::BTreeMap;

use serde::Deserialize;

/// What a colour is for. Themes give each tone its colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tone {
    // Grounds.
    #[default]
    Paper,
    Card,
    Shaded,
    /// The two colours of a floor, which routes and costs tint.
    White,
    Black,
    /// Behind the place where a game ends.
    FinishCard,
    /// Behind what belongs to one side of a game for two.
    HeroSideCard,
    RivalCard,
    /// A cell that belongs to the rival. Without colours it is hatched.
    RivalGround,
    GoodCard,
    BadCard,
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
    /// The token's cell on a floor, where it must stand out from white and from black.
    Beacon,
    /// White ground, or a card, that the token can get to for nothing.
    LitWhite,
    LitCard,
    WalkedWhite,
    WalkedBlack,
    BestWhite,
    BestBlack,
    /// A numbered card that the player has crossed.
    Walked,
    /// A numbered card on the best route, and the same behind a figure.
    Route,
    RouteCard,
    /// Where the hero wants the game to end, and the same behind a figure.
    Target,
    TargetCard,
    /// A cell from which the hero can force the goal.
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
    /// A ground that only one puzzle has. It gets its number when the pieces are read.
    #[serde(skip)]
    OwnGround(u16),
    // Inks, from `Text` on.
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
    Finish,
    HeroSide,
    Rival,
    /// The token on a floor, where it is drawn.
    Ball,
    /// A step between two heights: a gentle one, and a steep one.
    Slope,
    Cliff,
    Skin,
    Hair,
    /// An ink that only one puzzle has.
    #[serde(skip)]
    OwnInk(u16),
}

impl Tone {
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

    /// This ground as a cost tints it. Only the two colours of a floor take a tint.
    pub fn tinted_by(self, cost: u64) -> Self {
        let band = (cost % Self::PALE_WAVE.len() as u64) as usize;
        match self {
            Self::White => Self::PALE_WAVE[band],
            Self::Black => Self::DEEP_WAVE[band],
            other => other,
        }
    }

    /// Whether it is the colour of an odd cost.
    pub fn is_odd_band(self) -> bool {
        let bands = Self::PALE_WAVE.into_iter().chain(Self::DEEP_WAVE);
        bands.skip(1).step_by(2).any(|band| band == self)
    }

    pub fn is_ground(self) -> bool {
        self < Self::Text
    }

    /// Every colour that a white cell can have.
    pub fn whites() -> impl Iterator<Item = Self> {
        let tints = [
            Self::White,
            Self::LitWhite,
            Self::WalkedWhite,
            Self::BestWhite,
        ];
        tints.into_iter().chain(Self::PALE_WAVE)
    }

    /// Every colour that a black cell can have.
    pub fn blacks() -> impl Iterator<Item = Self> {
        let tints = [Self::Black, Self::WalkedBlack, Self::BestBlack];
        tints.into_iter().chain(Self::DEEP_WAVE)
    }
}

/// A file of colours. Each but the dark one names only some tones, and is laid over another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ThemeFile {
    Dark,
    Indexed,
    Light,
    ColourBlind,
    Sixteen,
    Monochrome,
    /// For pictures and pages.
    Paper,
}

impl ThemeFile {
    /// The colours of the tones that all puzzles share.
    pub(super) fn shared_colours(self) -> ThemeSheet {
        let text = match self {
            Self::Dark => include_str!("../../assets/themes/dark.toml"),
            Self::Indexed => include_str!("../../assets/themes/indexed.toml"),
            Self::Light => include_str!("../../assets/themes/light.toml"),
            Self::ColourBlind => include_str!("../../assets/themes/colour-blind.toml"),
            Self::Sixteen => include_str!("../../assets/themes/sixteen.toml"),
            Self::Monochrome => include_str!("../../assets/themes/monochrome.toml"),
            Self::Paper => include_str!("../../assets/pages/paper.toml"),
        };
        toml::from_str(text).expect("a test reads every theme")
    }
}

/// What a theme file holds. An ink has one colour for dark grounds and one for light ones.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
pub struct ThemeSheet {
    pub ground: BTreeMap<Tone, String>,
    pub on_dark: BTreeMap<Tone, String>,
    pub on_light: BTreeMap<Tone, String>,
    pub reversed: Vec<Tone>,
    pub underlined: Vec<Tone>,
    pub bold: Vec<Tone>,
}

impl ThemeSheet {
    /// Takes over the colours of another sheet.
    pub(super) fn add_colours(&mut self, other: &Self) {
        self.ground.extend(other.ground.clone());
        self.on_dark.extend(other.on_dark.clone());
        self.on_light.extend(other.on_light.clone());
    }
}
