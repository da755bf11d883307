//! The colour of each tone on paper.

use std::{collections::BTreeMap, sync::LazyLock};

use crate::render::{ThemeFile, ThemeSheet, Tone, theme_sheet};

/// Colours as `#rrggbb`. Pictures look like the game's light theme.
static PALETTE: LazyLock<ThemeSheet> = LazyLock::new(|| {
    let mut palette = theme_sheet(ThemeFile::Dark);
    palette.add_colours(&theme_sheet(ThemeFile::Light));
    palette.add_colours(&theme_sheet(ThemeFile::Paper));
    palette
});

/// The colour of a ground, or of an ink on paper.
pub fn colour(tone: Tone) -> &'static str {
    look_up(tone, &PALETTE.on_light)
}

/// The shade of an ink that shows on a ground.
pub fn colour_on(ink: Tone, ground: Tone) -> &'static str {
    if is_dark(colour(ground)) {
        look_up(ink, &PALETTE.on_dark)
    } else {
        colour(ink)
    }
}

fn look_up(tone: Tone, inks: &'static BTreeMap<Tone, String>) -> &'static str {
    let colour = PALETTE.ground.get(&tone).or(inks.get(&tone));
    colour.map_or("#000000", String::as_str)
}

fn is_dark(colour: &str) -> bool {
    let number = u32::from_str_radix(colour.trim_start_matches('#'), 16).unwrap_or(0);
    let [_, red, green, blue] = number.to_be_bytes().map(f64::from);
    0.3 * red + 0.59 * green + 0.11 * blue < 128.0
}
