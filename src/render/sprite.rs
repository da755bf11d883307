//! Block art, and the drawings of `assets/sprites.toml`, which are no puzzle's own.

use std::{collections::HashMap, iter::repeat_n, sync::LazyLock};

use serde::Deserialize;

use super::{Canvas, Extent, Tone};

static SHEET: LazyLock<Sheet> = LazyLock::new(|| {
    toml::from_str(include_str!("../../assets/sprites.toml")).expect("a test draws every sprite")
});

static PICTURES: LazyLock<HashMap<Picture, Vec<Sprite>>> = LazyLock::new(|| {
    let pictures = SHEET.pictures.iter();
    pictures
        .map(|(&picture, drawings)| (picture, Sprite::read_all(drawings, &SHEET.letters)))
        .collect()
});

/// A lower drawing would look coarse if it were magnified.
pub(super) const LEAST_MAGNIFIED_HEIGHT: usize = 4;

/// A drawing of something other than a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Picture {
    Star,
    /// A star that is about to come out.
    Spark,
    /// A strategy's moves.
    RightArrow,
    DownArrow,
    CalmRival,
    GleefulRival,
    GlumRival,
}

/// The file of sprites. Each list of drawings goes from small to large.
#[derive(Deserialize)]
struct Sheet {
    letters: Letters,
    pictures: HashMap<Picture, Vec<String>>,
    ascii_pictures: HashMap<Picture, String>,
    large_print: HashMap<char, String>,
}

/// The tone that each letter of a drawing stands for.
pub type Letters = HashMap<char, Tone>;

/// The letters that every drawing may use.
pub fn shared_letters() -> Letters {
    SHEET.letters.clone()
}

impl Picture {
    /// The picture in plain characters, for a terminal without block art.
    pub fn in_ascii(self) -> &'static str {
        SHEET.ascii_pictures.get(&self).map_or("", String::as_str)
    }

    /// The colour of those characters.
    pub fn ink(self) -> Tone {
        match self {
            Self::Star | Self::Spark | Self::RightArrow | Self::DownArrow => Tone::Gold,
            Self::CalmRival | Self::GleefulRival | Self::GlumRival => Tone::Rival,
        }
    }
}

/// One drawing.
#[derive(Clone)]
pub struct Sprite {
    /// By rows, two to a character. `None` is clear.
    pub pixels: Vec<Vec<Option<Tone>>>,
}

impl Sprite {
    /// Each letter of the drawing is a pixel. Any other character is clear.
    fn read(drawing: &str, letters: &Letters) -> Self {
        let read_pixel = |letter| letters.get(&letter).copied();
        let read_row = |row: &str| row.chars().map(read_pixel).collect();
        Self {
            pixels: drawing.lines().map(read_row).collect(),
        }
    }

    pub(super) fn read_all(drawings: &[String], letters: &Letters) -> Vec<Self> {
        let read = |drawing: &String| Self::read(drawing, letters);
        drawings.iter().map(read).collect()
    }

    pub fn of_picture(picture: Picture) -> &'static [Self] {
        PICTURES.get(&picture).map_or(&[], Vec::as_slice)
    }

    /// A number in digits three rows high. `None` for a text with other characters.
    pub fn large_print(text: &str, ink: Tone) -> Option<Self> {
        let mut pixels: Vec<Vec<Option<Tone>>> = Vec::new();
        for symbol in text.chars() {
            let letter = Self::read(SHEET.large_print.get(&symbol)?, &SHEET.letters);
            pixels.resize(letter.pixels.len(), Vec::new());
            for (row, part) in pixels.iter_mut().zip(&letter.pixels) {
                if !row.is_empty() {
                    row.push(None);
                }
                row.extend(part);
            }
        }
        (!pixels.is_empty()).then(|| Self { pixels }.tinted(ink))
    }

    /// The largest of some drawings that fits, magnified as far as it still does. A small drawing would
    /// look coarse, so it is magnified only if there is no other.
    pub fn largest(drawings: &[Self], room: Extent) -> Option<Self> {
        let times = |sprite: &Self| {
            let is_coarse = drawings.len() > 1 && sprite.height() < LEAST_MAGNIFIED_HEIGHT;
            let most = if is_coarse { 1 } else { usize::MAX };
            sprite.times_in(room).min(most)
        };
        let best = drawings
            .iter()
            .max_by_key(|sprite| times(sprite) * sprite.height())?;
        best.magnified(times(best))
    }

    /// Magnified as many whole times as fit. `None` if it does not fit at all.
    pub fn grown_to(&self, room: Extent) -> Option<Self> {
        self.magnified(self.times_in(room))
    }

    fn times_in(&self, room: Extent) -> usize {
        (room.width / self.width()).min(room.height / self.height())
    }

    fn magnified(&self, times: usize) -> Option<Self> {
        if times == 0 {
            return None;
        }
        let mut pixels = Vec::new();
        for row in &self.pixels {
            let wide: Vec<_> = row.iter().flat_map(|&ink| repeat_n(ink, times)).collect();
            pixels.extend(repeat_n(wide, times));
        }
        Some(Self { pixels })
    }

    /// All in one colour.
    pub fn tinted(mut self, ink: Tone) -> Self {
        for pixel in self.pixels.iter_mut().flatten().flatten() {
            *pixel = ink;
        }
        self
    }

    /// In characters.
    pub fn width(&self) -> usize {
        self.pixels[0].len()
    }

    /// In characters.
    pub fn height(&self) -> usize {
        self.pixels.len() / 2
    }

    #[cfg(test)]
    pub(super) fn is_rectangle_of_whole_characters(&self) -> bool {
        let is_rectangle = self.pixels.iter().all(|row| row.len() == self.width());
        is_rectangle && self.pixels.len().is_multiple_of(2)
    }

    pub fn draw(&self, canvas: &mut Canvas, left: usize, top: usize) {
        for (y, rows) in (top..).zip(self.pixels.chunks_exact(2)) {
            for (x, (&upper, &lower)) in (left..).zip(rows[0].iter().zip(&rows[1])) {
                draw_pair(canvas, x, y, upper, lower);
            }
        }
    }
}

/// Two pixels, one above the other, as one character.
fn draw_pair(canvas: &mut Canvas, x: usize, y: usize, upper: Option<Tone>, lower: Option<Tone>) {
    match (upper, lower) {
        (None, None) => {}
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_drawing_is_a_rectangle_of_whole_characters() {
        let pictures = SHEET.pictures.values().flatten();
        for drawing in pictures.chain(SHEET.large_print.values()) {
            let sprite = Sprite::read(drawing, &SHEET.letters);
            assert!(sprite.is_rectangle_of_whole_characters(), "{drawing}");
        }
    }

    #[test]
    fn large_print_has_only_numbers() {
        assert_eq!(Sprite::large_print("10", Tone::Text).unwrap().width(), 7);
        assert!(Sprite::large_print("yes", Tone::Text).is_none());
        assert!(Sprite::large_print("", Tone::Text).is_none());
    }
}
