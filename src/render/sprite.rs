//! Block art from `assets/sprites.toml`.

use std::{collections::HashMap, sync::LazyLock};

use serde::Deserialize;

use super::{Canvas, Tone};
use crate::engine::Piece;

static SPRITES: LazyLock<HashMap<Piece, Vec<Sprite>>> = LazyLock::new(read_sprites);

/// The file of sprites, as it is written.
#[derive(Deserialize)]
struct Sheet {
    palette: HashMap<char, Tone>,
    /// The drawings of each piece, smallest first.
    sprites: HashMap<Piece, Vec<String>>,
}

fn read_sprites() -> HashMap<Piece, Vec<Sprite>> {
    let text = include_str!("../../assets/sprites.toml");
    let sheet: Sheet = toml::from_str(text).expect("a test draws every sprite");
    let read_row = |row: &str| {
        row.chars()
            .map(|pixel| sheet.palette.get(&pixel).copied())
            .collect()
    };
    let read_sprite = |drawing: &String| Sprite {
        pixels: drawing.lines().map(read_row).collect(),
    };
    let mut sprites = HashMap::new();
    for (&piece, drawings) in &sheet.sprites {
        sprites.insert(piece, drawings.iter().map(read_sprite).collect());
    }
    sprites
}

/// One drawing of a piece.
pub struct Sprite {
    /// By rows, two to a character. `None` is clear.
    pub pixels: Vec<Vec<Option<Tone>>>,
}

impl Sprite {
    /// The drawings of a piece, smallest first.
    pub fn of(piece: Piece) -> &'static [Self] {
        SPRITES.get(&piece).map_or(&[], Vec::as_slice)
    }

    /// In characters.
    pub fn width(&self) -> usize {
        self.pixels[0].len()
    }

    /// In characters.
    pub fn height(&self) -> usize {
        self.pixels.len() / 2
    }

    /// In its own colours, or all in a `tint`.
    pub fn draw(&self, canvas: &mut Canvas, left: usize, top: usize, tint: Option<Tone>) {
        let pixel = |x: usize, y: usize| self.pixels[y][x].map(|ink| tint.unwrap_or(ink));
        for y in 0..self.height() {
            for x in 0..self.width() {
                draw_pair(
                    canvas,
                    left + x,
                    top + y,
                    pixel(x, 2 * y),
                    pixel(x, 2 * y + 1),
                );
            }
        }
    }
}

/// Two pixels, one above the other, as one character.
fn draw_pair(canvas: &mut Canvas, x: usize, y: usize, upper: Option<Tone>, lower: Option<Tone>) {
    match (upper, lower) {
        (None, None) => canvas.put(x, y, ' ', Tone::Text),
        (None, Some(ink)) => canvas.put(x, y, '▄', ink),
        (Some(ink), _) if lower == upper => canvas.put(x, y, '█', ink),
        (Some(ink), _) => {
            canvas.put(x, y, '▀', ink);
            if let Some(dot) = canvas.dot_mut(x, y) {
                dot.lower = lower;
            }
        }
    }
}
