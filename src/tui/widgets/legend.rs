//! What the pieces on a board are.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout,
};

use super::{Column, Pen, short};
use crate::{
    engine::puzzle::{Goal, Kind},
    render::{Canvas, Extent, PieceArt, Sprite, Tone},
};

/// What a piece's drawing takes in a large legend.
const SWATCH: Extent = Extent {
    width: 9,
    height: 3,
};
const LEAST_LARGE_WIDTH: u16 = 31;
/// The gap above the legend, and the two edges of its frame.
const ROWS_AROUND: usize = 3;

/// One piece, and what it means.
struct Entry {
    art: &'static PieceArt,
    meaning: &'static str,
    is_target: bool,
}

impl Entry {
    /// The colour behind its drawing.
    fn ground(&self) -> Tone {
        match self.art.ground() {
            _ if self.is_target => Tone::TargetCard,
            Tone::Hero => Tone::HeroCard,
            ground => ground,
        }
    }

    fn draw_small(&self, column: &mut Column) {
        if self.is_target {
            let pen = Pen::bold(Tone::Text).on(Tone::Target);
            column.key(&self.art.targeted(), pen, self.meaning);
        } else {
            let pen = Pen::bold(self.art.ink).on(self.art.ground());
            column.key(&format!(" {} ", self.art.glyph), pen, self.meaning);
        }
    }

    fn draw_large(&self, column: &mut Column) {
        let mut canvas = Canvas::new(SWATCH.width, SWATCH.height);
        for y in 0..SWATCH.height {
            for x in 0..SWATCH.width {
                canvas.set_ground(x, y, self.ground());
            }
        }
        match Sprite::largest(&self.art.sprites, SWATCH) {
            Some(sprite) if self.is_target => {
                let left = (SWATCH.width - sprite.width()) / 2;
                sprite.tinted(Tone::Text).draw(&mut canvas, left, 0);
                canvas.put(0, 1, '›', Tone::Text);
                canvas.put(SWATCH.width - 1, 1, '‹', Tone::Text);
            }
            Some(sprite) => sprite.draw(&mut canvas, (SWATCH.width - sprite.width()) / 2, 0),
            None => canvas.put(SWATCH.width / 2, 1, self.art.glyph, Tone::Faint),
        }
        let area = column.take(short(SWATCH.height));
        let [swatch, words] =
            Layout::horizontal([Length(short(SWATCH.width) + 2), Fill(1)]).areas(area);
        column.page.canvas(swatch, &canvas);
        column.page.write(
            words.centered_vertically(Length(1)),
            self.meaning,
            Tone::Dim,
        );
        column.gap();
    }
}

/// Draws the legend in the best form that has room. The piece that ends a game on `goal` is its target.
pub fn draw_legend(column: &mut Column, kind: Kind, goal: Option<Goal>) {
    let target = goal.and_then(|goal| kind.ending_piece(goal));
    let mut entries = Vec::new();
    for &(piece, meaning) in kind.profile().legend {
        entries.push(Entry {
            art: PieceArt::of(piece),
            meaning,
            is_target: Some(piece) == target,
        });
    }
    if entries.is_empty() {
        return;
    }
    let room = usize::from(column.area.height);
    let large_rows = entries.len() * (SWATCH.height + 1) - 1;
    let is_wide = column.area.width >= LEAST_LARGE_WIDTH;
    if room >= large_rows + ROWS_AROUND && is_wide && !column.page.theme.is_ascii {
        column.gap();
        let mut inside = column.framed("Key", short(large_rows));
        for entry in &entries {
            entry.draw_large(&mut inside);
        }
    } else if room >= entries.len() + ROWS_AROUND {
        column.gap();
        let mut inside = column.framed("Key", short(entries.len()));
        for entry in &entries {
            entry.draw_small(&mut inside);
        }
    } else if room > entries.len() {
        column.gap();
        for entry in &entries {
            entry.draw_small(column);
        }
    }
}
