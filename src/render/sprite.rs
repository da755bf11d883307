//! Block art from `assets/sprites.toml`.

use std::{collections::HashMap, sync::LazyLock};

use serde::Deserialize;

use super::{Canvas, Tone};
use crate::engine::Piece;

#[derive(Deserialize)]
struct Sheet {
    palette: HashMap<char, Tone>,
    /// The drawings of each piece, smallest first.
    sprites: HashMap<Piece, Vec<String>>,
}

/// Rows of pixels, two to a character; `None` is clear.
pub struct Sprite(pub Vec<Vec<Option<Tone>>>);

static SPRITES: LazyLock<HashMap<Piece, Vec<Sprite>>> = LazyLock::new(|| {
    let sheet: Sheet = toml::from_str(include_str!("../../assets/sprites.toml"))
        .expect("a test draws every sprite");
    let sprite = |drawing: &String| {
        Sprite(
            drawing
                .lines()
                .map(|row| {
                    row.chars()
                        .map(|pixel| sheet.palette.get(&pixel).copied())
                        .collect()
                })
                .collect(),
        )
    };
    sheet
        .sprites
        .iter()
        .map(|(&piece, drawings)| (piece, drawings.iter().map(sprite).collect()))
        .collect()
});

impl Sprite {
    /// The drawings of a piece that fit in so many characters, smallest first.
    pub fn fitting(
        piece: Piece,
        width: usize,
        height: usize,
    ) -> impl DoubleEndedIterator<Item = &'static Self> {
        SPRITES
            .get(&piece)
            .into_iter()
            .flatten()
            .filter(move |sprite| sprite.width() <= width && sprite.height() <= height)
    }

    pub fn width(&self) -> usize {
        self.0[0].len()
    }

    pub fn height(&self) -> usize {
        self.0.len() / 2
    }

    /// In its own colours, or all in a `tint`.
    pub fn draw(&self, canvas: &mut Canvas, left: usize, top: usize, tint: Option<Tone>) {
        for (y, [upper, lower]) in (top..).zip(self.0.as_chunks().0) {
            for (x, (upper, lower)) in (left..).zip(upper.iter().zip(lower)) {
                match [upper, lower].map(|pixel| pixel.map(|ink| tint.unwrap_or(ink))) {
                    [None, None] => canvas.put(x, y, ' ', Tone::Text),
                    [None, Some(ink)] => canvas.put(x, y, '▄', ink),
                    [Some(ink), lower] if lower == Some(ink) => canvas.put(x, y, '█', ink),
                    [Some(ink), lower] => canvas.edit(x, y, |dot| {
                        (dot.symbol, dot.ink, dot.lower) = ('▀', ink, lower)
                    }),
                }
            }
        }
    }
}
