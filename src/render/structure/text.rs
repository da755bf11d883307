//! Writing words on a canvas.

use crate::render::{Canvas, Tone};

/// A few words with their tones.
#[derive(Clone)]
pub struct Text {
    pub words: String,
    pub ink: Tone,
    pub ground: Tone,
}

impl Text {
    pub fn new(words: impl Into<String>, ink: Tone) -> Self {
        Self {
            words: words.into(),
            ink,
            ground: Tone::Paper,
        }
    }

    pub fn on(self, ground: Tone) -> Self {
        Self { ground, ..self }
    }

    pub fn width(&self) -> usize {
        self.words.chars().count()
    }

    pub fn write(&self, canvas: &mut Canvas, x: usize, y: usize) {
        for (offset, symbol) in self.words.chars().enumerate() {
            canvas.put(x + offset, y, symbol, self.ink);
            canvas.set_ground(x + offset, y, self.ground);
        }
    }

    /// The first column at which it is centred on `middle`, as far as the canvas allows.
    pub fn start_around(&self, middle: usize, canvas: &Canvas) -> usize {
        let last_start = canvas.width.saturating_sub(self.width());
        middle.saturating_sub(self.width() / 2).min(last_start)
    }

    /// Writes only if all of it fits, and touches nothing that is there already.
    pub fn write_if_free(&self, canvas: &mut Canvas, x: usize, y: usize) {
        let Some(row) = canvas.rows().nth(y) else {
            return;
        };
        let end = x + self.width();
        if end > row.len() {
            return;
        }
        let with_margins = &row[x.saturating_sub(1)..(end + 1).min(row.len())];
        if with_margins.iter().all(|dot| dot.symbol == ' ') {
            self.write(canvas, x, y);
        }
    }

    /// The same, at the right end of a row.
    pub fn write_right_if_free(&self, canvas: &mut Canvas, y: usize) {
        self.write_if_free(canvas, canvas.width.saturating_sub(self.width()), y);
    }
}
