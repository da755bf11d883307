//! The board widget: the cells that are in view, with the numbers of their rows and columns.

use super::width;
use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Length, Margin, Rect},
    style::Style,
    widgets::{Block, BorderType, Widget},
};

use super::{Theme, short};
use crate::{
    engine::{puzzle::Tiling, scene::Scene},
    grid::Size,
    render::{self, Art, Extent, Tile, Tone, Window},
};

/// How a board is laid out at one size of tile.
#[derive(Clone, Copy)]
pub struct BoardLayout {
    board: Size,
    pub tile: Tile,
    /// Whether nothing stands between the cells and the numbers of their rows.
    is_tight: bool,
    /// Whether the numbers of the columns stand in the first cells, and not in a row above them.
    has_inset_ruler: bool,
}

impl BoardLayout {
    pub fn new(board: Size, tile: Tile) -> Self {
        Self {
            board,
            tile,
            is_tight: false,
            has_inset_ruler: false,
        }
    }

    /// The same without its frame, if only that brings every column of a floor into view.
    pub fn squeezed_into(self, area: Rect) -> Self {
        let tight = Self {
            is_tight: self.tile.tiling != Tiling::Cards,
            ..self
        };
        let shows_every_column = |layout: Self| layout.capacity(area).cols == self.board.cols;
        if !shows_every_column(self) && shows_every_column(tight) {
            tight
        } else {
            self
        }
    }

    /// The same without the row of column numbers, if only that brings every row of packed cards into
    /// view.
    pub fn flattened_into(self, area: Rect) -> Self {
        let flattened = Self {
            has_inset_ruler: self.tile.is_packed(),
            ..self
        };
        let shows_every_row = |layout: Self| layout.capacity(area).rows == self.board.rows;
        if !shows_every_row(self) && shows_every_row(flattened) {
            flattened
        } else {
            self
        }
    }

    fn top_margin(self) -> u16 {
        u16::from(!self.has_inset_ruler)
    }

    /// All but cards have a frame round them.
    fn frame_width(self) -> u16 {
        u16::from(self.tile.tiling != Tiling::Cards && !self.is_tight)
    }

    /// The columns left of the cells: the row numbers, and the frame or a space.
    fn left_margin(self) -> u16 {
        let digits = self.board.rows.ilog10() as u16 + 1;
        digits + self.gutter()
    }

    /// The columns between the row numbers and the cells.
    fn gutter(self) -> u16 {
        u16::from(!self.is_tight)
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
            height: area
                .height
                .saturating_sub(self.top_margin() + bottom_margin)
                .into(),
        };
        self.tile.capacity(self.board, room)
    }

    /// The part of an area that so many cells take, with their margins.
    pub fn outline(self, area: Rect, shown: Size) -> Rect {
        let span = self.tile.span(shown);
        let width = short(span.width) + self.left_margin() + self.frame_width();
        let height = short(span.height) + self.top_margin() + self.frame_width();
        let mut outline = area.centered(Length(width), Length(height));
        // The values of the last row of flat cards need the row below them.
        if self.tile.is_flat() && outline.bottom() == area.bottom() && outline.y > area.y {
            outline.y -= 1;
        }
        outline
    }

    /// Where so many cells lie in an area, without their margins.
    pub fn cells(self, area: Rect, shown: Size) -> Rect {
        let outline = self.outline(area, shown);
        let span = self.tile.span(shown);
        let cells = Rect::new(
            outline.x + self.left_margin(),
            outline.y + self.top_margin(),
            short(span.width),
            short(span.height),
        );
        cells.intersection(area)
    }
}

/// A window on a scene.
pub struct BoardWidget<'a> {
    pub scene: &'a Scene<'a>,
    pub window: Window,
    pub layout: BoardLayout,
    pub theme: &'a Theme,
    pub art: Art,
}

impl Widget for BoardWidget<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let tile = self.layout.tile;
        let cells = self.layout.cells(area, self.window.size);
        if cells.is_empty() {
            return;
        }
        let mut painted = cells;
        if self.layout.frame_width() > 0 {
            let frame = Block::bordered()
                .border_type(BorderType::Rounded)
                .border_style(self.faint());
            frame.render(cells.outer(Margin::new(1, 1)), buffer);
        } else if tile.is_flat() {
            painted.height += 1;
        }
        let canvas = render::paint(self.scene, self.window, tile, self.art);
        self.theme.draw_canvas(&canvas, painted, buffer);
        // The coach and the demos name cells by row and column.
        self.number_columns(cells, buffer);
        self.number_rows(cells, buffer);
    }
}

impl BoardWidget<'_> {
    fn faint(&self) -> Style {
        self.theme.style(Tone::Faint, Tone::Paper)
    }

    fn number_columns(&self, cells: Rect, buffer: &mut Buffer) {
        let tile = self.layout.tile;
        let Window { first, size } = self.window;
        let digits = (first.col + size.cols).ilog10() as usize + 1;
        let has_room = |every: &usize| every * tile.width > digits;
        let every = [1, 2, 5].into_iter().find(has_room).unwrap_or(10);
        for index in 0..size.cols {
            let number = first.col + index + 1;
            let text = number.to_string();
            let indent = index * tile.width + tile.inner().width.saturating_sub(text.len()) / 2;
            if !number.is_multiple_of(every) || indent + text.len() > cells.width.into() {
                continue;
            }
            let x = cells.x + short(indent);
            if self.layout.has_inset_ruler {
                self.inset_number(Rect::new(x, cells.y, width(&text), 1), &text, buffer);
            } else {
                buffer.set_string(x, cells.y - 1, text, self.faint());
            }
        }
    }

    /// Writes on a cell's own ground, unless something is drawn there.
    fn inset_number(&self, place: Rect, text: &str, buffer: &mut Buffer) {
        if place.positions().all(|at| buffer[at].symbol() == " ") {
            let ink = Style::new().fg(self.faint().fg.unwrap_or_default());
            buffer.set_string(place.x, place.y, text, ink);
        }
    }

    fn number_rows(&self, cells: Rect, buffer: &mut Buffer) {
        let tile = self.layout.tile;
        let middle = (tile.inner().height - 1) / 2;
        for index in 0..self.window.size.rows {
            let text = (self.window.first.row + index + 1).to_string();
            let y = cells.y + short(index * tile.height + middle);
            if y < cells.bottom() {
                let x = cells.x - self.layout.gutter() - width(&text);
                buffer.set_string(x, y, text, self.faint());
            }
        }
    }
}
