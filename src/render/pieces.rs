//! How each puzzle's pieces look, from its file in `assets/pieces/`.

use std::{collections::BTreeMap, sync::LazyLock};

use include_dir::{Dir, include_dir};
use serde::{Deserialize, de::IntoDeserializer};

use super::{
    sprite::{self, Letters, Sprite},
    tile::Weight,
    tone::{ThemeFile, ThemeSheet, Tone},
};
use crate::engine::scene::{CellContents, Piece};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/pieces");

static ART: LazyLock<AllArt> = LazyLock::new(read_all);

/// What a file of pieces holds. A tone is named as in the themes, and may be the puzzle's own.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct PiecesFile {
    pieces: BTreeMap<String, PieceText>,
    /// The colours of the puzzle's own tones. The dark theme must name them all.
    themes: BTreeMap<ThemeFile, OwnColours>,
    /// The tone of each letter in its sprites, besides the letters of `assets/sprites.toml`.
    letters: BTreeMap<char, String>,
}

/// One piece in its file. Only the glyph must be given.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
struct PieceText {
    /// The piece as one character. Unless it is ASCII, `assets/themes/ascii.toml` needs a stand-in for it.
    glyph: char,
    /// A token as two characters, for a cell that has no middle column.
    wide_glyph: Option<String>,
    /// The tone of the glyph. The default is `text`.
    ink: Option<String>,
    /// The tone behind it, or one each for a light, a medium and a heavy number, or one for each
    /// altitude of a terrain. The default is `card`.
    #[serde(default)]
    grounds: Vec<String>,
    /// The tone of a numbered card once it has been crossed. The default is `walked`.
    walked: Option<String>,
    /// The tone in which the token flashes as it arrives on this ground.
    flash: Option<String>,
    /// Whether its number says what it is, so that it needs no glyph and grows with that number.
    #[serde(default)]
    is_amount: bool,
    /// Block art, from small to large.
    #[serde(default)]
    sprites: Vec<String>,
    /// The same, once it is used up, beaten or fallen.
    #[serde(default)]
    spent_sprites: Vec<String>,
    /// Drawings for a terminal without block art.
    ascii: Option<String>,
    spent_ascii: Option<String>,
}

/// A puzzle's part of one theme.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
struct OwnColours {
    ground: BTreeMap<String, String>,
    on_dark: BTreeMap<String, String>,
    on_light: BTreeMap<String, String>,
}

/// How one piece looks. [`PieceText`] explains the fields.
pub struct PieceArt {
    pub glyph: char,
    pub wide_glyph: Option<String>,
    pub ink: Tone,
    pub walked: Tone,
    pub flash: Option<Tone>,
    pub is_amount: bool,
    pub sprites: Vec<Sprite>,
    grounds: Vec<Tone>,
    spent_sprites: Vec<Sprite>,
    ascii: Option<String>,
    spent_ascii: Option<String>,
}

impl PieceArt {
    pub fn of(piece: Piece) -> &'static Self {
        let pieces = ART.puzzles.get(piece.puzzle);
        let art = pieces.and_then(|pieces| pieces.get(piece.name));
        art.unwrap_or_else(|| panic!("assets/pieces/ lacks {piece:?}; a test draws every piece"))
    }

    /// The colour behind it.
    pub fn ground(&self) -> Tone {
        self.grounds.first().copied().unwrap_or(Tone::Card)
    }

    /// The same, which may be the stronger the larger its number.
    pub fn weighted_ground(&self, weight: Weight) -> Tone {
        let ground = self.grounds.get(weight as usize).copied();
        ground.unwrap_or(self.ground())
    }

    /// Its glyph between two pointers, which say that the hero wants to reach it.
    pub fn targeted(&self) -> String {
        format!("›{}‹", self.glyph)
    }

    /// Its block art, from small to large.
    pub(super) fn in_blocks(&self, is_spent: bool) -> &[Sprite] {
        if is_spent && !self.spent_sprites.is_empty() {
            &self.spent_sprites
        } else {
            &self.sprites
        }
    }

    pub(super) fn in_ascii(&self, is_spent: bool) -> Option<&str> {
        let spent = self.spent_ascii.as_deref().filter(|_| is_spent);
        spent.or(self.ascii.as_deref())
    }
}

/// The colour of a cell, which goes by its altitude, or is tinted if its value is a cost.
pub fn ground_of(contents: &CellContents) -> Tone {
    let art = PieceArt::of(contents.appearance.ground);
    let by_altitude = contents.relief.and_then(|it| art.grounds.get(it.altitude));
    let ground = by_altitude.copied().unwrap_or(art.ground());
    match contents.value.as_ref().and_then(|value| value.cost) {
        Some(cost) => ground.tinted_by(cost),
        None => ground,
    }
}

/// The colour of a cliff of some grade.
pub fn cliff_tone(grade: usize) -> Tone {
    if grade < 2 { Tone::Slope } else { Tone::Cliff }
}

/// The colours of a theme file, with those that the puzzles add to it.
pub fn theme_sheet(file: ThemeFile) -> ThemeSheet {
    let mut sheet = file.shared_colours();
    if let Some(own) = ART.themes.get(&file) {
        sheet.add_colours(own);
    }
    sheet
}

/// All the files, read.
#[derive(Default)]
struct AllArt {
    /// By the name of the puzzle, and then of the piece.
    puzzles: BTreeMap<String, BTreeMap<String, PieceArt>>,
    themes: BTreeMap<ThemeFile, ThemeSheet>,
    own_tones: u16,
}

fn read_all() -> AllArt {
    let mut art = AllArt::default();
    for file in FILES.files() {
        let puzzle = file.path().file_stem().unwrap_or_default();
        let pieces = toml::from_slice(file.contents()).expect("a test draws every piece");
        art.add(puzzle.to_string_lossy().into(), pieces);
    }
    art
}

impl AllArt {
    fn add(&mut self, puzzle: String, file: PiecesFile) {
        let tones = self.number_own_tones(&file);
        for (theme, colours) in file.themes {
            let sheet = self.themes.entry(theme).or_default();
            sheet.ground.extend(tones.of_colours(colours.ground));
            sheet.on_dark.extend(tones.of_colours(colours.on_dark));
            sheet.on_light.extend(tones.of_colours(colours.on_light));
        }

        let mut letters = sprite::shared_letters();
        for (letter, name) in file.letters {
            letters.insert(letter, tones.named(&name));
        }
        let mut pieces = BTreeMap::new();
        for (name, text) in file.pieces {
            pieces.insert(name, text.into_art(&tones, &letters));
        }
        self.puzzles.insert(puzzle, pieces);
    }

    /// Two puzzles may use one name for different tones, so each gets a number of its own.
    fn number_own_tones(&mut self, file: &PiecesFile) -> ToneNames {
        let mut own = BTreeMap::new();
        if let Some(dark) = file.themes.get(&ThemeFile::Dark) {
            for name in dark.ground.keys() {
                own.insert(name.clone(), Tone::OwnGround(self.own_tones));
                self.own_tones += 1;
            }
            for name in dark.on_dark.keys() {
                own.insert(name.clone(), Tone::OwnInk(self.own_tones));
                self.own_tones += 1;
            }
        }
        ToneNames { own }
    }
}

/// The tones that one file can name: its own, and the shared ones.
struct ToneNames {
    own: BTreeMap<String, Tone>,
}

impl ToneNames {
    fn named(&self, name: &str) -> Tone {
        if let Some(&tone) = self.own.get(name) {
            return tone;
        }
        let shared: Result<_, serde::de::value::Error> =
            Tone::deserialize(name.into_deserializer());
        shared.expect("a test draws every piece")
    }

    fn of_colours(&self, colours: BTreeMap<String, String>) -> BTreeMap<Tone, String> {
        let colours = colours.into_iter();
        colours
            .map(|(name, colour)| (self.named(&name), colour))
            .collect()
    }
}

impl PieceText {
    fn into_art(self, tones: &ToneNames, letters: &Letters) -> PieceArt {
        PieceArt {
            glyph: self.glyph,
            wide_glyph: self.wide_glyph,
            ink: self.ink.map_or(Tone::Text, |name| tones.named(&name)),
            walked: self.walked.map_or(Tone::Walked, |name| tones.named(&name)),
            flash: self.flash.map(|name| tones.named(&name)),
            is_amount: self.is_amount,
            sprites: Sprite::read_all(&self.sprites, letters),
            grounds: self.grounds.iter().map(|name| tones.named(name)).collect(),
            spent_sprites: Sprite::read_all(&self.spent_sprites, letters),
            ascii: self.ascii,
            spent_ascii: self.spent_ascii,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::ascii;

    fn all_pieces() -> impl Iterator<Item = &'static PieceArt> {
        ART.puzzles.values().flat_map(BTreeMap::values)
    }

    #[test]
    fn every_drawing_of_a_piece_is_a_rectangle_of_whole_characters() {
        for art in all_pieces() {
            for sprite in art.sprites.iter().chain(&art.spent_sprites) {
                assert!(sprite.is_rectangle_of_whole_characters(), "{}", art.glyph);
            }
        }
    }

    #[test]
    fn every_glyph_can_be_shown_in_ascii() {
        for art in all_pieces() {
            assert_ne!(ascii(art.glyph), '?', "{}", art.glyph);
        }
    }

    #[test]
    fn the_dark_theme_has_every_colour_of_every_piece() {
        let dark = theme_sheet(ThemeFile::Dark);
        for art in all_pieces() {
            assert!(dark.on_dark.contains_key(&art.ink), "{}", art.glyph);
            assert!(dark.on_light.contains_key(&art.ink), "{}", art.glyph);
            for ground in art.grounds.iter().chain(&art.flash) {
                assert!(dark.ground.contains_key(ground), "{}", art.glyph);
            }
        }
    }

    #[test]
    fn two_puzzles_can_give_one_name_to_different_tones() {
        let mut art = AllArt::default();
        for (puzzle, colour) in [("one", "#111111"), ("other", "#222222")] {
            let text = format!(
                "themes.dark.ground.mud = '{colour}'\npieces.bog = {{ glyph = '~', grounds = ['mud'] }}"
            );
            art.add(puzzle.into(), toml::from_str(&text).unwrap());
        }
        let colour = |puzzle: &str| {
            let ground = art.puzzles[puzzle]["bog"].ground();
            &art.themes[&ThemeFile::Dark].ground[&ground]
        };
        assert_eq!(colour("one"), "#111111");
        assert_eq!(colour("other"), "#222222");
    }
}
