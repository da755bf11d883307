//! How many characters a cell gets.

use crate::{
    engine::puzzle::{Level, Tiling},
    grid::Size,
};

/// The widths and heights of tiles, smallest first.
const FLOOR_TILES: &[(usize, usize)] = &[
    (2, 1),
    (3, 1),
    (3, 2),
    (4, 2),
    (5, 2),
    (6, 3),
    (8, 4),
    (10, 5),
    (12, 6),
    (14, 7),
    (16, 8),
    (20, 10),
];
/// A cliff takes a column and a row of its own.
const TERRAIN_TILES: &[(usize, usize)] = &[
    (4, 2),
    (5, 2),
    (5, 3),
    (7, 3),
    (9, 4),
    (11, 5),
    (13, 6),
    (15, 7),
];
const CARD_TILES: &[(usize, usize)] = &[
    (4, 2),
    (5, 2),
    (6, 2),
    (5, 3),
    (6, 3),
    (7, 3),
    (8, 3),
    (8, 4),
    (9, 4),
    (11, 5),
    (13, 6),
    (15, 7),
    (17, 8),
    (19, 9),
    (21, 10),
    (25, 12),
    (31, 15),
];
/// Beside its digits, a number needs a sign, a mark and the gap to the next card.
const COLUMNS_AROUND_DIGITS: usize = 3;
/// Numbers are weighed against the board's largest, or against this if they are all small.
const LEAST_HEAVIEST: u32 = 6;

/// How large a number is, among those of its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Light,
    Medium,
    Heavy,
}

/// A width and a height in characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Extent {
    pub width: usize,
    pub height: usize,
}

/// The characters that one cell takes, including the gap to the next card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub width: usize,
    pub height: usize,
    pub tiling: Tiling,
    /// The size of the largest number on the board, if its cells are numbers.
    pub largest_number: Option<u32>,
}

impl Tile {
    /// The zoom levels of a board, smallest first. All are wide enough for its numbers.
    pub fn sizes_for(level: &Level) -> Vec<Self> {
        let kind = level.kind;
        let cells = level.board.cells();
        let tiling = kind.profile().tiling;
        let sizes = match tiling {
            Tiling::Floor => FLOOR_TILES,
            Tiling::Cards => CARD_TILES,
            Tiling::Terrain => TERRAIN_TILES,
        };
        let largest_number = match kind.profile().alphabet.symbols() {
            None => cells.iter().map(|cell| cell.0.unsigned_abs()).max(),
            Some(_) => None,
        };
        let least_width = largest_number.map_or(0, |largest| {
            largest.to_string().len() + COLUMNS_AROUND_DIGITS
        });
        let tile = |&(width, height): &(usize, usize)| Self {
            width: width.max(least_width),
            height,
            tiling,
            largest_number,
        };
        let mut tiles: Vec<_> = sizes.iter().map(tile).collect();
        tiles.dedup();
        tiles
    }

    /// The columns and rows between two cards. The cards keep an odd width where they can, to have a
    /// middle.
    pub fn gap(self) -> Extent {
        let width = match self.width {
            _ if self.is_gapless() => return Extent::default(),
            ..=6 | 8 => 1,
            _ => 2,
        };
        Extent { width, height: 1 }
    }

    /// A cell without its gaps.
    pub fn inner(self) -> Extent {
        Extent {
            width: self.width - self.gap().width,
            height: self.height - self.gap().height,
        }
    }

    /// The characters that a board takes.
    pub fn span(self, size: Size) -> Extent {
        let last = self.inner();
        Extent {
            width: (size.cols - 1) * self.width + last.width,
            height: (size.rows - 1) * self.height + last.height,
        }
    }

    /// The most of a board that fits in so many characters, and at least one cell.
    pub fn capacity(self, size: Size, room: Extent) -> Size {
        let first = self.span(Size::of(1, 1));
        let rows = room.height.saturating_sub(first.height) / self.height + 1;
        let cols = room.width.saturating_sub(first.width) / self.width + 1;
        Size::of(rows.min(size.rows), cols.min(size.cols))
    }

    /// Which third of the board's range of numbers an amount is in.
    pub fn weight(self, amount: u32) -> Weight {
        let heaviest = self.largest_number.unwrap_or(0).max(LEAST_HEAVIEST);
        match (3 * u64::from(amount)).div_ceil(heaviest.into()) {
            0 | 1 => Weight::Light,
            2 => Weight::Medium,
            _ => Weight::Heavy,
        }
    }

    /// Whether it is a card of one row, above a gap of one row.
    pub fn is_flat(self) -> bool {
        self.tiling == Tiling::Cards && self.height == 2
    }

    /// Whether it is a card that gives up its gaps, to have the three rows that a drawing needs.
    pub fn is_packed(self) -> bool {
        self.tiling == Tiling::Cards && self.height == 3
    }

    pub fn is_gapless(self) -> bool {
        self.tiling != Tiling::Cards || self.is_packed()
    }

    /// The rows of a cell, less those for its number and its cliff.
    pub fn figure_rows(self) -> usize {
        let number = usize::from(self.largest_number.is_some());
        let cliff = usize::from(self.tiling == Tiling::Terrain);
        self.inner().height.saturating_sub(number + cliff)
    }

    /// Whether pieces are drawn on it, and not written.
    pub fn has_room_for_figures(self) -> bool {
        self.figure_rows() >= 2
    }
}
