use std::{collections::HashMap, sync::LazyLock};

use super::Tone;

/// One character of a picture. Every one is a single column wide.
#[derive(Clone, Copy, PartialEq)]
pub struct Dot {
    pub symbol: char,
    pub ink: Tone,
    pub ground: Tone,
    /// A broad line that runs over the ground.
    pub band: Option<Tone>,
    /// The colour of the lower half of a `▀`, where that is not the ground's.
    pub lower: Option<Tone>,
    pub bold: bool,
    /// Whether its ground is the second shade of a chequer.
    pub is_alternate: bool,
}

/// Characters with tones. Whatever is drawn outside it is dropped.
pub struct Canvas {
    pub width: usize,
    dots: Vec<Dot>,
}

impl Canvas {
    pub fn new(width: usize, height: usize) -> Self {
        let blank = Dot {
            symbol: ' ',
            ink: Tone::Text,
            ground: Tone::Paper,
            band: None,
            lower: None,
            bold: false,
            is_alternate: false,
        };
        Self {
            width,
            dots: vec![blank; width * height],
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Dot]> {
        self.dots.chunks(self.width.max(1))
    }

    pub fn dot_mut(&mut self, x: usize, y: usize) -> Option<&mut Dot> {
        if x >= self.width {
            return None;
        }
        self.dots.get_mut(y * self.width + x)
    }

    /// Writes a character, and leaves the ground as it is.
    pub fn put(&mut self, x: usize, y: usize, symbol: char, ink: Tone) {
        if let Some(dot) = self.dot_mut(x, y) {
            dot.symbol = symbol;
            dot.ink = ink;
            dot.lower = None;
        }
    }

    pub fn set_ground(&mut self, x: usize, y: usize, ground: Tone) {
        if let Some(dot) = self.dot_mut(x, y) {
            dot.ground = ground;
            dot.band = None;
        }
    }
}

/// What stands for a character on a terminal that shows only ASCII.
pub fn ascii(symbol: char) -> char {
    static STAND_INS: LazyLock<HashMap<char, char>> = LazyLock::new(read_stand_ins);
    if symbol.is_ascii() {
        return symbol;
    }
    STAND_INS.get(&symbol).copied().unwrap_or('?')
}

fn read_stand_ins() -> HashMap<char, char> {
    let text = include_str!("../../assets/themes/ascii.toml");
    let table: HashMap<char, String> = toml::from_str(text).expect("a test reads every theme");
    let mut stand_ins = HashMap::new();
    for (plain, symbols) in table {
        for symbol in symbols.chars() {
            stand_ins.insert(symbol, plain);
        }
    }
    stand_ins
}
