use std::{collections::HashMap, sync::LazyLock};

use super::Tone;

/// One character of a picture. Every one is a single column wide.
#[derive(Clone, Copy, PartialEq)]
pub struct Dot {
    pub symbol: char,
    pub ink: Tone,
    pub ground: Tone,
    /// The colour of the lower half of a `▀`, where that is not the ground's.
    pub lower: Option<Tone>,
    pub bold: bool,
}

/// Characters with tones. Whatever falls outside it is dropped.
pub struct Canvas {
    pub width: usize,
    pub height: usize,
    dots: Vec<Dot>,
}

impl Canvas {
    pub fn new(width: usize, height: usize) -> Self {
        let blank = Dot {
            symbol: ' ',
            ink: Tone::Text,
            ground: Tone::Paper,
            lower: None,
            bold: false,
        };
        Self {
            width,
            height,
            dots: vec![blank; width * height],
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Dot]> {
        self.dots.chunks(self.width.max(1))
    }

    pub fn edit(&mut self, x: usize, y: usize, change: impl FnOnce(&mut Dot)) {
        if x < self.width && y < self.height {
            change(&mut self.dots[y * self.width + x]);
        }
    }

    pub fn put(&mut self, x: usize, y: usize, symbol: char, ink: Tone) {
        self.edit(x, y, |dot| {
            (dot.symbol, dot.ink, dot.lower) = (symbol, ink, None)
        });
    }
}

/// What stands for a character on a terminal that shows only ASCII.
pub fn ascii(symbol: char) -> char {
    static STAND_INS: LazyLock<HashMap<char, char>> = LazyLock::new(|| {
        let table: HashMap<char, String> =
            toml::from_str(include_str!("../../assets/themes/ascii.toml"))
                .expect("a test reads every theme");
        table
            .iter()
            .flat_map(|(&plain, symbols)| symbols.chars().map(move |symbol| (symbol, plain)))
            .collect()
    });
    match symbol {
        _ if symbol.is_ascii() => symbol,
        _ => STAND_INS.get(&symbol).copied().unwrap_or('?'),
    }
}
