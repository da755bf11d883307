//! A part of a scene as characters, for the terminal and for `--show`.
//!
//! Each cell gets its `ground`, then the `routes` through it, and then what stands on it: a `figure`
//! where there is room for one, and else `words`.

mod figure;
mod ground;
mod routes;
mod words;

use super::{Canvas, Extent, Tile};
use crate::{
    engine::{
        puzzle::Tiling,
        scene::{CellContents, Scene},
    },
    grid::{Pos, Size},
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

/// How figures are drawn, where a cell has room for them.
#[derive(Clone, Copy, PartialEq)]
pub enum Art {
    None,
    /// In letters and punctuation.
    Ascii,
    /// As block art, with a small token in one colour, so that a step changes few characters.
    Still,
    All,
}

impl Art {
    fn has_blocks(self) -> bool {
        matches!(self, Self::Still | Self::All)
    }
}

/// Touches only the cells in the window.
pub fn paint(scene: &Scene, window: Window, tile: Tile, art: Art) -> Canvas {
    let span = tile.span(window.size);
    // The lowest flat cards need a row for their lips, or for their values.
    let mut canvas = Canvas::new(span.width, span.height + usize::from(tile.is_flat()));
    for offset in window.size.positions() {
        let pos = window.cell(offset);
        let cell = CellView {
            contents: &scene.at(pos),
            tile,
            art,
            left: offset.col * tile.width,
            top: offset.row * tile.height,
            is_odd: !pos.depth().is_multiple_of(2),
            is_among_values: scene.values.is_some(),
        };
        cell.paint(&mut canvas);
    }
    canvas
}

/// One cell, and its place on the canvas.
#[derive(Clone, Copy)]
struct CellView<'a> {
    contents: &'a CellContents,
    tile: Tile,
    art: Art,
    left: usize,
    top: usize,
    /// Whether it is one of the darker squares of a chessboard.
    is_odd: bool,
    /// Whether the board shows values, which leave no room for figures and half blocks.
    is_among_values: bool,
}

impl CellView<'_> {
    fn paint(self, canvas: &mut Canvas) {
        let figure = figure::choose(self);
        ground::paint(canvas, self, figure.is_some());
        routes::paint(canvas, self, figure.is_some());
        match figure {
            Some(figure) => figure::paint(canvas, self, &figure),
            None => words::paint(canvas, self),
        }
    }

    fn inner(self) -> Extent {
        self.tile.inner()
    }

    fn is_card(self) -> bool {
        self.tile.tiling == Tiling::Cards
    }

    /// Whether the board's cells are numbers.
    fn is_numbered(self) -> bool {
        self.tile.largest_number.is_some()
    }

    /// Whether the card reaches half a row into the gap below it.
    fn has_lip(self) -> bool {
        self.tile.is_flat() && self.art.has_blocks() && !self.is_among_values
    }

    fn middle_x(self) -> usize {
        self.left + (self.inner().width - 1) / 2
    }

    fn middle_y(self) -> usize {
        self.top + (self.inner().height - 1) / 2
    }

    /// The first column of something this wide that stands in its middle.
    fn centre(self, width: usize) -> usize {
        self.left + self.inner().width.saturating_sub(width) / 2
    }
}
