//! A part of a scene as characters, for the terminal and for `--show`.

use super::{
    Canvas, Tile, Tone,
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
    let (width, height) = tile.span(window.size);
    // Values need the room.
    let art = if scene.values.is_some() {
        Art::None
    } else {
        art
    };
    let has_route = scene
        .best
        .is_some_and(|(lines, _)| !lines.moves().is_empty());
    // A value under the lowest flat card needs a row of its own.
    let mut canvas = Canvas::new(
        width,
        height + usize::from(tile.inner().1 == 1 && tile.height > 1),
    );
    for offset in window.size.positions() {
        let spot = scene.at(Pos::new(
            window.first.row + offset.row,
            window.first.col + offset.col,
        ));
        let (left, top) = (offset.col * tile.width, offset.row * tile.height);
        let soft = tile.is_soft() && scene.values.is_none();
        let faded = has_route
            && !spot.face.text.is_empty()
            && spot.token.is_none()
            && spot.arms == [None; 4];
        Brush {
            canvas: &mut canvas,
            tile,
            spot: &spot,
            left,
            top,
            soft,
            faded,
        }
        .cell(art);
    }
    canvas
}

/// A cell's main label and its note, each with its row.
type Labels = [(Option<Label>, usize); 2];

struct Brush<'a> {
    canvas: &'a mut Canvas,
    tile: Tile,
    spot: &'a Spot,
    left: usize,
    top: usize,
    soft: bool,
    /// Block art off the routes fades, so that they stand out.
    faded: bool,
}

impl Brush<'_> {
    fn middle(&self) -> (usize, usize) {
        let (width, height) = self.tile.inner();
        (
            self.left + (width - 1) / 2,
            self.top + (height - 1) / 2 + usize::from(self.soft),
        )
    }

    fn cell(&mut self, art: Art) {
        let (spot, is_card) = (self.spot, self.tile.tiling == Tiling::Cards);
        let (highlight, brackets) = match spot.mark {
            Some(Mark::Current) => (Some(Tone::Current), Some(['[', ']'])),
            Some(Mark::Read) => (Some(Tone::Read), Some(['(', ')'])),
            Some(Mark::Waiting) => (Some(Tone::Waiting), None),
            _ => (None, None),
        };
        self.ground(
            highlight
                .filter(|_| is_card)
                .unwrap_or(Tone::ground(spot.face.ground)),
        );
        self.lines();

        let blank = || Label {
            text: " ".into(),
            ink: Tone::Text,
            chip: None,
        };
        let [(mut main, main_row), (mut note, note_row)] =
            self.with_art(art).unwrap_or_else(|| self.without_art());
        // On a floor the ground is the puzzle, so a highlight covers only the value.
        if highlight.is_some() && !is_card {
            note.get_or_insert_with(blank).chip = highlight;
        }
        let main_brackets = brackets.filter(|_| note.is_none());
        if main_brackets.is_some() {
            main.get_or_insert_with(blank);
        }
        main.inspect(|label| self.write(label, main_row, main_brackets, true));
        note.inspect(|label| self.write(label, note_row, brackets, label.chip.is_some()));
    }

    /// Draws the block art, if there is any that fits, and puts the labels under it.
    fn with_art(&mut self, art: Art) -> Option<Labels> {
        let (spot, (width, _)) = (self.spot, self.tile.inner());
        let (piece, has_chip) = match art {
            Art::None => return None,
            Art::Still => (spot.face.figure?, spot.token.is_some()),
            Art::All => (spot.token.or(spot.face.figure)?, false),
        };
        let number = || Label {
            text: spot.face.text.clone(),
            ink: spot.face.figure.map_or(Tone::Text, Tone::ink),
            chip: None,
        };
        let main = if has_chip {
            label::main(spot, width)
        } else {
            (!spot.face.text.is_empty()).then(number)
        };
        let note = label::note(spot, width);
        let below = self.sprite(
            piece,
            main.is_some() || (note.is_some() && self.tile.tiling == Tiling::Floor),
        )?;
        let note_row = (below + usize::from(main.is_some())).min(self.top + self.tile.height - 1);
        Some([(main, below), (note, note_row)])
    }

    /// The note goes under the main label, or takes its place.
    fn without_art(&self) -> Labels {
        let (spot, (width, height), (_, middle)) = (self.spot, self.tile.inner(), self.middle());
        let (main, note) = (label::main(spot, width), label::note(spot, width));
        let values_line_up =
            self.tile.tiling == Tiling::Cards && spot.value.is_some() && height > 1;
        match self.tile.height {
            1 if spot.token.is_some() || note.is_none() => [(main, middle), (None, middle)],
            2.. if main.is_some() || values_line_up => [(main, middle), (note, middle + 1)],
            _ => [(None, middle), (note, middle)],
        }
    }

    fn ground(&mut self, tone: Tone) {
        let (width, height) = self.tile.inner();
        for x in self.left..self.left + width {
            (self.top + usize::from(self.soft)..self.top + height)
                .for_each(|y| self.canvas.edit(x, y, |dot| dot.ground = tone));
            if self.soft {
                self.canvas.put(x, self.top, '▄', tone);
                self.canvas.put(x, self.top + height, '▀', tone);
            }
        }
    }

    /// A cell draws the gaps to its right and below it.
    fn lines(&mut self) {
        let (x, y) = self.middle();
        for (dir, stroke) in Dir::ALL
            .iter()
            .zip(self.spot.arms)
            .filter_map(|(&dir, arm)| Some((dir, arm?)))
        {
            let (ink, [across, down]) = (
                Tone::stroke(stroke),
                if stroke == Stroke::Best {
                    ['━', '┃']
                } else {
                    ['┄', '┊']
                },
            );
            match dir {
                Dir::Right => (x + 1..self.left + self.tile.width)
                    .for_each(|x| self.canvas.put(x, y, across, ink)),
                Dir::Left => (self.left..x).for_each(|x| self.canvas.put(x, y, across, ink)),
                Dir::Down => (y + 1..self.top + self.tile.height)
                    .for_each(|y| self.canvas.put(x, y, down, ink)),
                Dir::Up => (self.top..y).for_each(|y| self.canvas.put(x, y, down, ink)),
            }
        }
        match label::junction(self.spot.arms) {
            Some((symbol, stroke)) => self.canvas.put(x, y, symbol, Tone::stroke(stroke)),
            None if self.spot.face.figure.is_none() && self.tile.height > 1 => {
                self.canvas
                    .put(x, y, label::glyph(self.spot.face.ground), Tone::Faint)
            }
            None => {}
        }
    }

    /// Draws what stands on the cell if there is room, and gives the row below it.
    fn sprite(&mut self, piece: Piece, has_caption: bool) -> Option<usize> {
        let ((width, height), captions) = (self.tile.inner(), usize::from(has_caption));
        let is_slight = self.spot.face.is_slight && Some(piece) == self.spot.face.figure;
        // A card keeps a row free with a number or without, so that sprites match in size.
        let sprite = Sprite::fitting(piece, width, height - captions.max(self.tile.gap().min(1)))
            .rev()
            .take(1 + usize::from(is_slight))
            .last()?;
        let top = self.top + (height - captions - sprite.height()).div_ceil(2);
        sprite.draw(
            self.canvas,
            self.left + (width - sprite.width()) / 2,
            top,
            self.faded.then_some(Tone::Ghost),
        );
        Some(top + sprite.height())
    }

    fn write(&mut self, label: &Label, y: usize, brackets: Option<[char; 2]>, bold: bool) {
        let (width, _) = self.tile.inner();
        let mut symbols: Vec<_> = label.text.chars().take(width).collect();
        if let Some([open, close]) = brackets.filter(|_| symbols.len() + 2 <= width) {
            symbols.insert(0, open);
            symbols.push(close);
        }
        for (x, &symbol) in (self.left + (width - symbols.len()) / 2..).zip(&symbols) {
            self.canvas.put(x, y, symbol, label.ink);
            self.canvas.edit(x, y, |dot| {
                (dot.ground, dot.bold) = (label.chip.unwrap_or(dot.ground), bold)
            });
        }
    }
}
