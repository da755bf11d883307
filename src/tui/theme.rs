//! Tones into what this terminal can show.

use std::collections::HashMap;

use ratatui::style::{Color, Modifier, Style};
use serde::Deserialize;

use super::abilities::{Abilities, Colours};
use crate::{
    render::{Dot, Tone},
    store::ThemeName,
};

const DARK: &str = include_str!("../../assets/themes/dark.toml");
const LIGHT: &str = include_str!("../../assets/themes/light.toml");
const COLOUR_BLIND: &str = include_str!("../../assets/themes/colour-blind.toml");
const SIXTEEN: &str = include_str!("../../assets/themes/sixteen.toml");
const MONOCHROME: &str = include_str!("../../assets/themes/monochrome.toml");

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
struct Sheet {
    ground: HashMap<Tone, String>,
    on_dark: HashMap<Tone, String>,
    on_light: HashMap<Tone, String>,
    reversed: Vec<Tone>,
    underlined: Vec<Tone>,
    bold: Vec<Tone>,
}

#[derive(Clone, Copy, Default)]
struct Paint {
    /// The tone as a ground, and whether that is light.
    ground: Option<(Color, bool)>,
    /// The tone as an ink, on a dark ground and on a light one.
    inks: [Color; 2],
    modifier: Modifier,
}

pub struct Theme {
    pub name: ThemeName,
    pub abilities: Abilities,
    pub is_ascii: bool,
    paints: [Paint; Tone::COUNT],
}

impl Theme {
    pub fn new(name: ThemeName, abilities: Abilities) -> Self {
        let sheets: &[_] = match (name, abilities.colours) {
            (ThemeName::Monochrome, _) | (_, Colours::None) => &[MONOCHROME],
            (_, Colours::Sixteen) => &[SIXTEEN],
            (ThemeName::ColourBlind, _) => &[DARK, COLOUR_BLIND],
            (ThemeName::Light, _) => &[DARK, LIGHT],
            (ThemeName::Auto | ThemeName::Ascii, _) if abilities.is_light => &[DARK, LIGHT],
            _ => &[DARK],
        };
        let mut theme = Self {
            name,
            abilities,
            is_ascii: name == ThemeName::Ascii || !abilities.unicode,
            paints: [Paint::default(); Tone::COUNT],
        };
        sheets
            .iter()
            .for_each(|sheet| theme.lay(toml::from_str(sheet).expect("a test reads every theme")));
        if sheets == [MONOCHROME] {
            theme.paints[if abilities.is_light {
                Tone::Black
            } else {
                Tone::White
            } as usize]
                .modifier = Modifier::REVERSED;
        }
        theme
    }

    fn lay(&mut self, sheet: Sheet) {
        let parse = |colour: String| colour.parse::<Color>().expect("a test reads every theme");
        let colours = self.abilities.colours;
        let shown = |colour| {
            if let (Color::Rgb(r, g, b), Colours::Indexed) = (colour, colours) {
                nearest([r, g, b])
            } else {
                colour
            }
        };
        for (tone, colour) in sheet
            .ground
            .into_iter()
            .map(|(tone, colour)| (tone, parse(colour)))
        {
            self.paints[tone as usize].ground = Some((shown(colour), is_light(colour)));
        }
        for (side, inks) in [sheet.on_dark, sheet.on_light].into_iter().enumerate() {
            inks.into_iter().for_each(|(tone, colour)| {
                self.paints[tone as usize].inks[side] = shown(parse(colour))
            });
        }
        for (tones, modifier) in [
            (sheet.reversed, Modifier::REVERSED),
            (sheet.underlined, Modifier::UNDERLINED),
            (sheet.bold, Modifier::BOLD),
        ] {
            tones
                .into_iter()
                .for_each(|tone| self.paints[tone as usize].modifier = modifier);
        }
    }

    pub fn style(&self, ink: Tone, ground: Tone) -> Style {
        let (ink, ground) = (self.paints[ink as usize], self.paints[ground as usize]);
        let (back, is_light) = ground
            .ground
            .unwrap_or((Color::Reset, self.abilities.is_light));
        let fore = ink
            .ground
            .map_or(ink.inks[usize::from(is_light)], |(colour, _)| colour);
        Style::reset()
            .fg(fore)
            .bg(back)
            .add_modifier(ground.modifier | (ink.modifier & Modifier::BOLD))
    }

    pub fn dot(&self, dot: Dot) -> (char, Style) {
        let style = self.style(dot.ink, dot.ground);
        let is_card_edge = dot.ink.is_ground();
        match dot.lower.and_then(|lower| self.style(lower, dot.ground).fg) {
            Some(Color::Reset) => ('█', style),
            Some(lower) => (dot.symbol, style.bg(lower)),
            None if is_card_edge && (self.is_ascii || style.fg == Some(Color::Reset)) => {
                (' ', style)
            }
            None => (
                dot.symbol,
                if dot.bold {
                    style.add_modifier(Modifier::BOLD)
                } else {
                    style
                },
            ),
        }
    }
}

pub fn is_light(colour: Color) -> bool {
    match colour {
        Color::Rgb(r, g, b) => 3 * u32::from(r) + 6 * u32::from(g) + u32::from(b) > 1400,
        named => matches!(
            named,
            Color::White | Color::Gray | Color::LightCyan | Color::LightYellow
        ),
    }
}

/// The nearest of the 240 colours that do not depend on the terminal's palette.
fn nearest(rgb: [u8; 3]) -> Color {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let colour = |index: u8| {
        if index < 232 {
            [36, 6, 1].map(|place| level((index - 16) / place % 6))
        } else {
            [8 + 10 * (index - 232); 3]
        }
    };
    let distance = |&index: &u8| {
        colour(index)
            .into_iter()
            .zip(rgb)
            .map(|(one, other)| u32::from(one.abs_diff(other)).pow(2))
            .sum::<u32>()
    };
    Color::Indexed((16..=255).min_by_key(distance).unwrap_or(16))
}
