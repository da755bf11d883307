//! Turns tones, which say what something means, into the styles that this terminal can show.

use std::collections::BTreeMap;

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Color, Modifier, Style},
};

use super::palette;
use crate::{
    render::{Canvas, Dot, ThemeFile, Tone, theme_sheet},
    store::ThemeName,
    tui::features::{Colours, TerminalFeatures},
};

/// A background colour.
#[derive(Clone, Copy)]
struct Ground {
    colour: Color,
    /// The second shade of a chequer.
    alternate: Color,
    is_light: bool,
}

/// How one tone looks.
#[derive(Clone, Copy, Default)]
struct Paint {
    ground: Option<Ground>,
    ink_on_dark: Color,
    ink_on_light: Color,
    modifier: Modifier,
    /// Whether a pattern stands in for a colour that the terminal lacks.
    is_hatched: bool,
}

/// The theme that the player chose, as far as the terminal can show it.
pub struct Theme {
    pub name: ThemeName,
    pub features: TerminalFeatures,
    pub is_ascii: bool,
    paints: BTreeMap<Tone, Paint>,
}

impl Theme {
    pub fn new(name: ThemeName, features: TerminalFeatures) -> Self {
        let mut theme = Self {
            name,
            features,
            is_ascii: name == ThemeName::Ascii || !features.unicode,
            paints: BTreeMap::new(),
        };
        match (name, features.colours) {
            (ThemeName::Monochrome, _) | (_, Colours::None) => theme.apply_monochrome(),
            (_, Colours::Sixteen) => theme.apply(ThemeFile::Sixteen),
            _ => theme.apply_colours(),
        }
        theme.replace_missing_tints();
        theme
    }

    /// The style of text in the tone `ink` on the tone `ground`.
    pub fn style(&self, ink: Tone, ground: Tone) -> Style {
        let ink = self.paint(ink);
        let ground = self.paint(ground);
        let background = ground.ground.unwrap_or(Ground {
            colour: Color::Reset,
            alternate: Color::Reset,
            is_light: self.features.is_light,
        });
        let foreground = match ink.ground {
            Some(ground_as_ink) => ground_as_ink.colour,
            None if background.is_light => ink.ink_on_light,
            None => ink.ink_on_dark,
        };
        Style::reset()
            .fg(foreground)
            .bg(background.colour)
            .add_modifier(ground.modifier | (ink.modifier & Modifier::BOLD))
    }

    pub fn has_colour(&self, ground: Tone) -> bool {
        self.paint(ground).ground.is_some()
    }

    /// Whether a pattern stands in for this ground's colour.
    pub fn is_hatched(&self, ground: Tone) -> bool {
        self.paint(ground).is_hatched
    }

    /// Copies a canvas into a buffer.
    pub fn draw_canvas(&self, canvas: &Canvas, area: Rect, buffer: &mut Buffer) {
        let area = area.intersection(buffer.area);
        for (y, dots) in (area.top()..area.bottom()).zip(canvas.rows()) {
            for (x, dot) in (area.left()..area.right()).zip(dots) {
                let (symbol, style) = self.dot(*dot);
                buffer[(x, y)].set_char(symbol).set_style(style);
            }
        }
    }

    /// The character and the style that show one dot of a canvas.
    pub fn dot(&self, dot: Dot) -> (char, Style) {
        // Without a colour, a band leaves the cell under it as it is.
        let band = dot.band.filter(|&band| self.has_colour(band));
        let ground = band.unwrap_or(dot.ground);
        let paint = self.paint(ground);
        let mut style = self.style(dot.ink, ground);
        if let Some(ground) = paint.ground.filter(|_| dot.is_alternate && band.is_none()) {
            style = style.bg(ground.alternate);
        }
        let lower_half = dot.lower.and_then(|lower| self.style(lower, ground).fg);
        let is_card_edge =
            dot.ink.is_ground() && dot.ink != Tone::White && matches!(dot.symbol, '▀' | '▄');
        let can_draw_edges = !self.is_ascii && style.fg != Some(Color::Reset);
        match lower_half {
            // Without colours the two halves look alike.
            Some(Color::Reset) => ('█', style),
            Some(colour) => (dot.symbol, style.bg(colour)),
            None if is_card_edge && !can_draw_edges => (' ', style),
            // A line in the colour of its band cannot be seen, and a space is shorter to send.
            None if band == Some(dot.ink) => (' ', style),
            None if paint.is_hatched && dot.symbol == ' ' => ('░', style),
            None if dot.bold => (dot.symbol, style.add_modifier(Modifier::BOLD)),
            None => (dot.symbol, style),
        }
    }

    fn paint(&self, tone: Tone) -> Paint {
        self.paints.get(&tone).copied().unwrap_or_default()
    }

    fn paint_mut(&mut self, tone: Tone) -> &mut Paint {
        self.paints.entry(tone).or_default()
    }

    /// Without a colour for a tint, cells stay white and black. Odd costs, a region and the
    /// rival's cells are hatched.
    fn replace_missing_tints(&mut self) {
        self.fall_back(Tone::whites(), Tone::White);
        self.fall_back(Tone::blacks(), Tone::Black);
        for tone in [Tone::Region, Tone::RivalGround] {
            let paint = self.paint_mut(tone);
            paint.is_hatched = paint.ground.is_none();
        }
    }

    fn fall_back(&mut self, tints: impl Iterator<Item = Tone>, plain: Tone) {
        for tint in tints {
            if self.paint(tint).ground.is_none() {
                *self.paint_mut(tint) = Paint {
                    is_hatched: tint.is_odd_band(),
                    ..self.paint(plain)
                };
            }
        }
    }

    fn apply_colours(&mut self) {
        self.apply(ThemeFile::Dark);
        if self.features.colours == Colours::Indexed {
            self.apply(ThemeFile::Indexed);
        }
        match self.name {
            ThemeName::ColourBlind => self.apply(ThemeFile::ColourBlind),
            ThemeName::Light => self.apply(ThemeFile::Light),
            ThemeName::Auto | ThemeName::Ascii if self.features.is_light => {
                self.apply(ThemeFile::Light)
            }
            _ => {}
        }
    }

    /// Black cells stay black and white cells white, whichever the terminal's own background is.
    fn apply_monochrome(&mut self) {
        self.apply(ThemeFile::Monochrome);
        let unlike_background = if self.features.is_light {
            Tone::Black
        } else {
            Tone::White
        };
        self.paint_mut(unlike_background).modifier = Modifier::REVERSED;
    }

    fn apply(&mut self, file: ThemeFile) {
        let sheet = theme_sheet(file);
        for (tone, name) in sheet.ground {
            let colour = parse(&name);
            self.paint_mut(tone).ground = Some(Ground {
                colour: self.showable(colour),
                alternate: self.showable(alternate(colour)),
                is_light: is_light(colour),
            });
        }
        for (tone, name) in sheet.on_dark {
            self.paint_mut(tone).ink_on_dark = self.showable(parse(&name));
        }
        for (tone, name) in sheet.on_light {
            self.paint_mut(tone).ink_on_light = self.showable(parse(&name));
        }
        for tone in sheet.reversed {
            self.paint_mut(tone).modifier = Modifier::REVERSED;
        }
        for tone in sheet.underlined {
            self.paint_mut(tone).modifier = Modifier::UNDERLINED;
        }
        for tone in sheet.bold {
            self.paint_mut(tone).modifier = Modifier::BOLD;
        }
    }

    /// The closest that this terminal comes to a colour.
    fn showable(&self, colour: Color) -> Color {
        let Color::Rgb(red, green, blue) = colour else {
            return colour;
        };
        let rgb = [red, green, blue];
        if self.features.colours == Colours::Indexed {
            return Color::Indexed(palette::nearest(rgb));
        }
        // A number takes half the bytes to send.
        palette::exact(rgb).map_or(colour, Color::Indexed)
    }
}

fn parse(colour: &str) -> Color {
    colour.parse().expect("a test reads every theme")
}

/// A shade nearer to grey, which still counts as the same colour.
fn alternate(colour: Color) -> Color {
    let Color::Rgb(red, green, blue) = colour else {
        return colour;
    };
    let step = if is_light(colour) { -11 } else { 16 };
    let shift = |channel: u8| channel.saturating_add_signed(step);
    Color::Rgb(shift(red), shift(green), shift(blue))
}

/// Whether dark text is easier to read on this colour than light text.
pub fn is_light(colour: Color) -> bool {
    match colour {
        Color::Rgb(red, green, blue) => {
            // The eye sees green best and blue worst. White comes to 2,550.
            let brightness = 3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue);
            brightness > 1400
        }
        Color::Indexed(index) if index >= palette::FIRST_OF_CUBE => {
            let [red, green, blue] = palette::rgb(index);
            is_light(Color::Rgb(red, green, blue))
        }
        Color::White | Color::Gray | Color::LightCyan | Color::LightYellow => true,
        _ => false,
    }
}
