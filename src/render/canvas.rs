//! A rectangle of characters with tones, which boards and drawings are painted on.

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
