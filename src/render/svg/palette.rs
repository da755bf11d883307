//! The colour of each tone on paper.

use std::{collections::HashMap, sync::LazyLock};

use serde::Deserialize;

use crate::render::Tone;

/// Each is laid over those before it, so that pictures look like the game's light theme.
const SHEETS: [&str; 3] = [
    include_str!("../../../assets/themes/dark.toml"),
    include_str!("../../../assets/themes/light.toml"),
    include_str!("../../../assets/pages/paper.toml"),
];

static PALETTE: LazyLock<Palette> = LazyLock::new(read_palette);

/// Colours as `#rrggbb`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Palette {
    ground: HashMap<Tone, String>,
    on_dark: HashMap<Tone, String>,
    on_light: HashMap<Tone, String>,
}

fn read_palette() -> Palette {
    let mut palette = Palette::default();
    for text in SHEETS {
        let sheet: Palette = toml::from_str(text).expect("a test draws a picture");
        palette.ground.extend(sheet.ground);
        palette.on_dark.extend(sheet.on_dark);
        palette.on_light.extend(sheet.on_light);
    }
    palette
}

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

fn look_up(tone: Tone, inks: &'static HashMap<Tone, String>) -> &'static str {
    let colour = PALETTE.ground.get(&tone).or(inks.get(&tone));
    colour.map_or("#000000", String::as_str)
}

fn is_dark(colour: &str) -> bool {
    let number = u32::from_str_radix(colour.trim_start_matches('#'), 16).unwrap_or(0);
    let [_, red, green, blue] = number.to_be_bytes().map(f64::from);
    0.3 * red + 0.59 * green + 0.11 * blue < 128.0
}
