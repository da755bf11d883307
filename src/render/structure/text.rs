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

    /// Whether all of it fits there, and would touch nothing that is there already.
    fn is_free(&self, canvas: &Canvas, x: usize, y: usize) -> bool {
        let Some(row) = canvas.rows().nth(y) else {
            return false;
        };
        let end = x + self.width();
        if end > row.len() {
            return false;
        }
        let with_margins = &row[x.saturating_sub(1)..(end + 1).min(row.len())];
        with_margins.iter().all(|dot| dot.symbol == ' ')
    }

    pub fn write_if_free(&self, canvas: &mut Canvas, x: usize, y: usize) {
        if self.is_free(canvas, x, y) {
            self.write(canvas, x, y);
        }
    }

    /// Writes at the right end of the first of these rows that is free there.
    pub fn write_right_if_free(&self, canvas: &mut Canvas, rows: impl IntoIterator<Item = usize>) {
        let x = canvas.width.saturating_sub(self.width());
        if let Some(y) = rows.into_iter().find(|&y| self.is_free(canvas, x, y)) {
            self.write(canvas, x, y);
        }
    }
}
