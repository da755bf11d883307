//! The cells that are in view, with the numbers of their rows and columns.

use ratatui::layout::Rect;

use super::Page;
use crate::{
    engine::{puzzle::Tiling, scene::Scene},
    grid::{Pos, Size},
    render::{self, Extent, Tile, Tone, Window},
    tui::{
        area::{centred, row, short, skip_columns},
        input::Target,
    },
};

/// How a board is laid out at one size of tile.
#[derive(Clone, Copy)]
pub struct BoardLayout {
    board: Size,
    pub tile: Tile,
}

impl BoardLayout {
    pub fn new(board: Size, tile: Tile) -> Self {
        Self { board, tile }
    }

    /// A floor has a frame round it, and cards have none.
    fn frame_width(self) -> u16 {
        u16::from(self.tile.tiling == Tiling::Floor)
    }

    /// The columns left of the cells: the row numbers, and the frame or a space.
    fn left_margin(self) -> u16 {
        let digits = self.board.rows.ilog10() as u16 + 1;
        digits + 1
    }

    /// The most of the board that fits in an area.
    pub fn capacity(self, area: Rect) -> Size {
        // A flat card's lip or value lies in the row below it.
        let bottom_margin = self.frame_width().max(u16::from(self.tile.is_flat()));
        let room = Extent {
            width: area
                .width
                .saturating_sub(self.left_margin() + self.frame_width())
                .into(),
            height: area.height.saturating_sub(1 + bottom_margin).into(),
        };
        self.tile.capacity(self.board, room)
    }

    /// The part of an area that so many cells take, with their margins.
    pub fn outline(self, area: Rect, shown: Size) -> Rect {
        let span = self.tile.span(shown);
        let width = short(span.width) + self.left_margin() + self.frame_width();
        let height = short(span.height) + 1 + self.frame_width();
        centred(area, width, height)
    }

    pub fn draw(self, page: &mut Page, area: Rect, scene: &Scene, window: Window) {
        let tile = self.tile;
        let outline = self.outline(area, window.size);
        let span = tile.span(window.size);
        let cells = Rect {
            x: outline.x + self.left_margin(),
            y: outline.y + 1,
            width: short(span.width),
            height: short(span.height),
        };
        let cells = cells.intersection(area);

        let mut painted = cells;
        if self.frame_width() > 0 {
            page.frame(skip_columns(outline, self.left_margin() - 1), Tone::Faint);
        } else if tile.is_flat() {
            painted.height += 1;
        }
        page.canvas(painted, &render::paint(scene, window, tile, page.art()));
        // The coach and the demos name cells by row and column.
        self.number_columns(
            page,
            Rect {
                y: outline.y,
                ..cells
            },
            window,
        );
        let margin = Rect {
            x: outline.x,
            width: self.left_margin() - 1,
            ..cells
        };
        self.number_rows(page, margin, window);
        page.targets(cells, move |x, y| {
            Target::Cell(window.cell(Pos::new(y / tile.height, x / tile.width)))
        });
    }

    fn number_columns(self, page: &mut Page, area: Rect, window: Window) {
        let digits = (window.first.col + window.size.cols).ilog10() as usize + 1;
        let has_room = |every: &usize| every * self.tile.width > digits;
        let every = [1, 2, 5].into_iter().find(has_room).unwrap_or(10);
        for index in 0..window.size.cols {
            let number = window.first.col + index + 1;
            let text = number.to_string();
            let indent = self.tile.inner().width.saturating_sub(text.len()) / 2;
            let place = skip_columns(area, short(index * self.tile.width + indent));
            if number.is_multiple_of(every) && usize::from(place.width) >= text.len() {
                page.write(place, &text, Tone::Faint);
            }
        }
    }

    fn number_rows(self, page: &mut Page, area: Rect, window: Window) {
        let middle = (self.tile.inner().height - 1) / 2 + usize::from(self.tile.is_lowered());
        for index in 0..window.size.rows {
            let place = row(area, short(index * self.tile.height + middle));
            page.write_right(
                place,
                &(window.first.row + index + 1).to_string(),
                Tone::Faint,
            );
        }
    }
}
