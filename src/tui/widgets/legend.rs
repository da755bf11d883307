//! What the pieces on a board are.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout,
};

use super::{Column, Pen, short};
use crate::{
    engine::puzzle::{Goal, Kind},
    render::{Canvas, Extent, PieceArt, Sprite, Tile, Tone},
};

/// The most that a piece's drawing takes in a large legend.
const SWATCH: Extent = Extent {
    width: 7,
    height: 3,
};
/// The columns that a glyph takes in a small one.
const GLYPH_WIDTH: usize = 3;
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
            Tone::Beacon => Tone::White,
            ground => ground,
        }
    }

    /// Its drawing, if the board has one of it that fits a swatch.
    fn sprite(&self, swatch: Extent) -> Option<Sprite> {
        let sprite = Sprite::largest(&self.art.sprites, swatch)?;
        Some(if self.is_target {
            sprite.tinted(Tone::Text)
        } else {
            sprite
        })
    }

    fn draw_glyph(&self, column: &mut Column, width: usize) {
        let (glyph, pen) = match &self.art.wide_glyph {
            _ if self.is_target => (self.art.targeted(), Pen::bold(Tone::Text).on(Tone::Target)),
            Some(wide_glyph) if matches!(width, 2 | 4) => (wide_glyph.clone(), self.pen()),
            _ => (self.art.glyph.to_string(), self.pen()),
        };
        let mut sample = format!("{glyph:^width$}");
        if column.page.theme.is_hatched(pen.ground) {
            sample = sample.replace(' ', "░");
        }
        column.key(&sample, pen, self.meaning);
    }

    fn pen(&self) -> Pen {
        Pen::bold(self.art.ink).on(self.art.ground())
    }

    fn draw_sprite(&self, column: &mut Column, sprite: &Sprite, width: usize) {
        let height = sprite.height();
        let mut canvas = Canvas::new(width, height);
        for y in 0..height {
            for x in 0..width {
                canvas.set_ground(x, y, self.ground());
            }
        }
        sprite.draw(&mut canvas, (width - sprite.width()) / 2, 0);
        let middle = (height - 1) / 2;
        if self.is_target {
            canvas.put(0, middle, '›', Tone::Text);
            canvas.put(width - 1, middle, '‹', Tone::Text);
        }
        let [picture, words] = Layout::horizontal([Length(short(width) + 1), Fill(1)])
            .areas(column.take(short(height)));
        column.page.canvas(picture, &canvas);
        let mut words = Column::new(column.page, words);
        words.take(short(middle));
        words.say(self.meaning, Tone::Dim);
    }
}

/// Draws the legend in the best form that has room. The piece that ends a game on `goal` is its target.
pub fn draw_legend(column: &mut Column, kind: Kind, goal: Option<Goal>) {
    let Some(tile) = column.page.keyed_tile else {
        return;
    };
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
    if draw_with_sprites(column, &entries, tile) {
        return;
    }
    let room = usize::from(column.area.height);
    let width = tile.width.min(GLYPH_WIDTH);
    if room >= entries.len() + ROWS_AROUND {
        column.gap();
        let mut inside = column.framed("Key", short(entries.len()));
        for entry in &entries {
            entry.draw_glyph(&mut inside, width);
        }
    } else if room > entries.len() {
        column.gap();
        for entry in &entries {
            entry.draw_glyph(column, width);
        }
    }
}

/// Tells whether it could: the board must have drawings too, and the panel room for them.
fn draw_with_sprites(column: &mut Column, entries: &[Entry], tile: Tile) -> bool {
    if !tile.has_room_for_figures() || column.page.theme.is_ascii {
        return false;
    }
    let swatch = Extent {
        width: tile.inner().width.min(SWATCH.width),
        height: tile.figure_rows().min(SWATCH.height),
    };
    let sprites: Vec<_> = entries.iter().map(|entry| entry.sprite(swatch)).collect();
    let height_of = |sprite: &Option<Sprite>| sprite.as_ref().map_or(1, Sprite::height);
    let rows: usize = sprites.iter().map(height_of).sum();
    let Some(spare_rows) = usize::from(column.area.height).checked_sub(rows + ROWS_AROUND) else {
        return false;
    };
    let gaps = entries.len() - 1;
    let gap = usize::from(spare_rows >= gaps);
    column.gap();
    let mut inside = column.framed("Key", short(rows + gaps * gap));
    for (entry, sprite) in entries.iter().zip(&sprites) {
        match sprite {
            Some(sprite) => entry.draw_sprite(&mut inside, sprite, swatch.width),
            None => entry.draw_glyph(&mut inside, swatch.width),
        }
        inside.take(short(gap));
    }
    true
}
