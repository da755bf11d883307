//! A part of a scene as characters, for the terminal and for `--show`.

use super::{
    Canvas, Extent, Tile, Tone,
    label::{self, Label},
    sprite::Sprite,
};
use crate::{
    engine::{Mark, Piece, Scene, Spot, Stroke, Tiling},
    grid::{Dir, Pos, Size},
};

/// The cells that are in view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    pub first: Pos,
    pub size: Size,
}

impl Window {
    pub fn whole(size: Size) -> Self {
        Self {
            first: Pos::START,
            size,
        }
    }

    /// The cell of the board at this place in the window.
    pub fn cell(self, offset: Pos) -> Pos {
        Pos::new(self.first.row + offset.row, self.first.col + offset.col)
    }
}

/// What is drawn as block art, where a cell has room for it.
#[derive(Clone, Copy, PartialEq)]
pub enum Art {
    None,
    /// All but the token, so that a step still changes only a few characters.
    Still,
    All,
}

/// Touches only the cells in the window.
pub fn paint(scene: &Scene, window: Window, tile: Tile, art: Art) -> Canvas {
    // Values need the room that art and half blocks would take.
    let has_values = scene.values.is_some();
    let art = if has_values { Art::None } else { art };
    let has_route = scene
        .best
        .is_some_and(|best| !best.lines.segments().is_empty());
    // A value under the lowest flat card needs a row of its own.
    let has_flat_cards = tile.inner().height == 1 && tile.height > 1;
    let span = tile.span(window.size);
    let mut canvas = Canvas::new(span.width, span.height + usize::from(has_flat_cards));
    for offset in window.size.positions() {
        let spot = scene.at(window.cell(offset));
        let is_off_route = has_route && spot.token.is_none() && !spot.has_lines();
        let mut painter = CellPainter {
            canvas: &mut canvas,
            tile,
            spot: &spot,
            left: offset.col * tile.width,
            top: offset.row * tile.height,
            is_lowered: tile.is_lowered() && !has_values,
            is_faded: is_off_route && !spot.face.text.is_empty(),
        };
        painter.paint(art);
    }
    canvas
}

/// A cell's main label and its note, and the rows that they go on.
struct Labels {
    main: Option<Label>,
    main_row: usize,
    note: Option<Label>,
    note_row: usize,
}

/// Draws one cell.
struct CellPainter<'a> {
    canvas: &'a mut Canvas,
    tile: Tile,
    spot: &'a Spot,
    left: usize,
    top: usize,
    is_lowered: bool,
    /// Block art off the routes fades, so that they stand out.
    is_faded: bool,
}

impl CellPainter<'_> {
    fn middle_x(&self) -> usize {
        self.left + (self.tile.inner().width - 1) / 2
    }

    fn middle_y(&self) -> usize {
        self.top + (self.tile.inner().height - 1) / 2 + usize::from(self.is_lowered)
    }

    fn is_card(&self) -> bool {
        self.tile.tiling == Tiling::Cards
    }

    fn paint(&mut self, art: Art) {
        let (highlight, brackets) = match self.spot.mark {
            Some(Mark::Current) => (Some(Tone::Current), Some(['[', ']'])),
            Some(Mark::Read | Mark::Changed) => (Some(Tone::Read), Some(['(', ')'])),
            Some(Mark::Waiting) => (Some(Tone::Waiting), None),
            _ => (None, None),
        };
        match highlight {
            Some(highlight) if self.is_card() => self.paint_ground(highlight),
            _ => self.paint_ground(Tone::under(self.spot)),
        }
        self.paint_lines();

        let blank = || Label::plain(' ', Tone::Text);
        let mut labels = self
            .paint_art(art)
            .unwrap_or_else(|| self.labels_without_art());
        // On a floor the ground is the puzzle, so a highlight covers only the value.
        if highlight.is_some() && !self.is_card() {
            labels.note.get_or_insert_with(blank).chip = highlight;
        }
        // The brackets go round the note if there is one.
        let main_brackets = brackets.filter(|_| labels.note.is_none());
        if main_brackets.is_some() {
            labels.main.get_or_insert_with(blank);
        }
        if let Some(main) = &labels.main {
            self.write(main, labels.main_row, main_brackets, true);
        }
        if let Some(note) = &labels.note {
            self.write(note, labels.note_row, brackets, note.ink != Tone::Dim);
        }
    }

    /// Draws the block art, if there is any that fits, and gives the labels to go under it.
    fn paint_art(&mut self, art: Art) -> Option<Labels> {
        let spot = self.spot;
        let width = self.tile.inner().width;
        let piece = match art {
            Art::None => return None,
            Art::Still => spot.face.figure?,
            Art::All => spot.token.or(spot.face.figure)?,
        };
        let main = if art == Art::Still && spot.token.is_some() {
            label::main(spot, width)
        } else if spot.face.text.is_empty() {
            None
        } else {
            let ink = spot.face.figure.map_or(Tone::Text, Tone::ink);
            Some(Label::plain(&spot.face.text, ink))
        };
        let note = label::note(spot, width);
        // A card's note can go in the gap below it.
        let has_caption = main.is_some() || (note.is_some() && !self.is_card());
        let main_row = self.paint_sprite(piece, has_caption)?;
        let last_row = self.top + self.tile.height - 1;
        let note_row = (main_row + usize::from(main.is_some())).min(last_row);
        Some(Labels {
            main,
            main_row,
            note,
            note_row,
        })
    }

    /// The note goes under the main label, or takes its place.
    fn labels_without_art(&self) -> Labels {
        let inner = self.tile.inner();
        let mut labels = Labels {
            main: label::main(self.spot, inner.width),
            main_row: self.middle_y(),
            note: label::note(self.spot, inner.width),
            note_row: self.middle_y(),
        };
        let values_line_up = self.is_card() && self.spot.value.is_some() && inner.height > 1;
        if self.tile.height > 1 {
            labels.note_row += usize::from(labels.main.is_some() || values_line_up);
        } else if self.spot.token.is_some() {
            labels.note = None;
        } else if labels.note.is_some() {
            labels.main = None;
        }
        labels
    }

    fn paint_ground(&mut self, tone: Tone) {
        let Extent { width, height } = self.tile.inner();
        for x in self.left..self.left + width {
            for y in self.top + usize::from(self.is_lowered)..self.top + height {
                self.canvas.set_ground(x, y, tone);
            }
            if self.is_lowered {
                self.canvas.put(x, self.top, '▄', tone);
                self.canvas.put(x, self.top + height, '▀', tone);
            }
        }
    }

    fn paint_lines(&mut self) {
        for &dir in Dir::ALL {
            if let Some(stroke) = self.spot.arms[dir as usize] {
                self.paint_arm(dir, stroke);
            }
        }
        let x = self.middle_x();
        let y = self.middle_y();
        if let Some((symbol, stroke)) = label::junction(self.spot.arms) {
            self.canvas.put(x, y, symbol, Tone::stroke(stroke));
        } else if self.spot.face.figure.is_none() && self.tile.height > 1 {
            self.canvas
                .put(x, y, label::glyph(self.spot.face.ground), Tone::Faint);
        }
    }

    /// A cell draws the gaps to its right and below it.
    fn paint_arm(&mut self, dir: Dir, stroke: Stroke) {
        let ink = Tone::stroke(stroke);
        let [across, down] = match stroke {
            Stroke::Best => ['━', '┃'],
            Stroke::Trail => ['┄', '┊'],
        };
        let x = self.middle_x();
        let y = self.middle_y();
        let (columns, rows, symbol) = match dir {
            Dir::Right => (x + 1..self.left + self.tile.width, y..y + 1, across),
            Dir::Left => (self.left..x, y..y + 1, across),
            Dir::Down => (x..x + 1, y + 1..self.top + self.tile.height, down),
            Dir::Up => (x..x + 1, self.top..y, down),
        };
        for y in rows {
            for x in columns.clone() {
                self.canvas.put(x, y, symbol, ink);
            }
        }
    }

    /// Draws what stands on the cell if there is room, and gives the row below it.
    fn paint_sprite(&mut self, piece: Piece, has_caption: bool) -> Option<usize> {
        let Extent { width, height } = self.tile.inner();
        // A card keeps a row free with a number or without, so that sprites match in size.
        let free_rows = usize::from(has_caption || self.is_card());
        let fits =
            |sprite: &&Sprite| sprite.width() <= width && sprite.height() <= height - free_rows;
        let mut largest_first = Sprite::of(piece).iter().rev().filter(fits);
        let mut sprite = largest_first.next()?;
        if self.spot.face.is_small && self.spot.face.figure == Some(piece) {
            sprite = largest_first.next().unwrap_or(sprite);
        }

        let spare_rows = height - usize::from(has_caption) - sprite.height();
        let top = self.top + spare_rows.div_ceil(2);
        let left = self.left + (width - sprite.width()) / 2;
        if self.is_faded {
            sprite
                .clone()
                .tinted(Tone::Ghost)
                .draw(self.canvas, left, top);
        } else {
            sprite.draw(self.canvas, left, top);
        }
        Some(top + sprite.height())
    }

    fn write(&mut self, label: &Label, y: usize, brackets: Option<[char; 2]>, bold: bool) {
        let width = self.tile.inner().width;
        let mut symbols: Vec<_> = label.text.chars().take(width).collect();
        if let Some([open, close]) = brackets
            && symbols.len() + 2 <= width
        {
            symbols.insert(0, open);
            symbols.push(close);
        }
        let left = self.left + (width - symbols.len()) / 2;
        for (x, symbol) in (left..).zip(symbols) {
            self.canvas.put(x, y, symbol, label.ink);
            if let Some(dot) = self.canvas.dot_mut(x, y) {
                dot.ground = label.chip.unwrap_or(dot.ground);
                dot.bold = bold;
            }
        }
    }
}
