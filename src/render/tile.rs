//! How many characters a cell gets.

use crate::{
    engine::{Level, Tiling},
    format::Alphabet,
    grid::Size,
};

/// The widths and heights of tiles, smallest first.
const FLOOR_TILES: &[(usize, usize)] = &[
    (2, 1),
    (3, 1),
    (4, 2),
    (6, 3),
    (8, 4),
    (10, 5),
    (12, 6),
    (14, 7),
];
const CARD_TILES: &[(usize, usize)] = &[
    (4, 2),
    (5, 2),
    (6, 2),
    (6, 3),
    (7, 3),
    (8, 4),
    (9, 4),
    (11, 5),
    (13, 6),
    (15, 7),
    (17, 8),
];
/// Beside its digits, a number needs a sign, a glyph and the gap to the next card.
const COLUMNS_AROUND_DIGITS: usize = 3;

/// A width and a height in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    pub width: usize,
    pub height: usize,
}

/// From one cell to the next, in characters, with the gap between cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub width: usize,
    pub height: usize,
    pub tiling: Tiling,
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
        };
        let least_width = match kind.profile().alphabet {
            Alphabet::Numbers => {
                let largest = cells.iter().map(|cell| cell.0.unsigned_abs()).max();
                largest.unwrap_or(0).to_string().len() + COLUMNS_AROUND_DIGITS
            }
            Alphabet::Symbols { .. } => 0,
        };
        let tile = |&(width, height): &(usize, usize)| Self {
            width: width.max(least_width),
            height,
            tiling,
        };
        let mut tiles: Vec<_> = sizes.iter().map(tile).collect();
        tiles.dedup();
        tiles
    }

    /// The columns and rows between two cards. The cards keep an odd width where they can, to have a
    /// middle.
    pub fn gap(self) -> Extent {
        match (self.tiling, self.width) {
            (Tiling::Floor, _) => Extent {
                width: 0,
                height: 0,
            },
            (Tiling::Cards, ..=6 | 8) => Extent {
                width: 1,
                height: 1,
            },
            (Tiling::Cards, _) => Extent {
                width: 2,
                height: 1,
            },
        }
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
            height: (size.rows - 1) * self.height + last.height + usize::from(self.is_lowered()),
        }
    }

    /// The most of a board that fits in so many characters, and at least one cell.
    pub fn capacity(self, size: Size, room: Extent) -> Size {
        let first = self.span(Size::of(1, 1));
        let rows = room.height.saturating_sub(first.height) / self.height + 1;
        let cols = room.width.saturating_sub(first.width) / self.width + 1;
        Size::of(rows.min(size.rows), cols.min(size.cols))
    }

    /// A card two rows high has no middle row, so it is drawn half a row lower, with half blocks.
    pub fn is_lowered(self) -> bool {
        self.tiling == Tiling::Cards && self.height == 3
    }
}
