//! How many characters a cell gets.

use crate::{
    engine::{Level, Tiling},
    format::Alphabet,
    grid::Size,
};

/// From one cell to the next, in characters, with the gap between cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub width: usize,
    pub height: usize,
    pub tiling: Tiling,
}

impl Tile {
    /// The zoom levels of a board, smallest first; all are wide enough for its numbers.
    pub fn ladder(level: &Level) -> Vec<Self> {
        let (profile, cells) = (level.kind.profile(), level.board.cells());
        let steps: &[_] = match profile.tiling {
            Tiling::Floor => &[
                (2, 1),
                (3, 1),
                (4, 2),
                (6, 3),
                (8, 4),
                (10, 5),
                (12, 6),
                (14, 7),
            ],
            Tiling::Cards => &[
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
            ],
        };
        let largest = || {
            cells
                .iter()
                .map(|cell| cell.0.unsigned_abs())
                .max()
                .unwrap_or(0)
        };
        let least = if profile.alphabet == Alphabet::Numbers {
            largest().to_string().len() + 3
        } else {
            0
        };
        let mut ladder: Vec<_> = steps
            .iter()
            .map(|&(width, height)| Self {
                width: least.max(width),
                height,
                tiling: profile.tiling,
            })
            .collect();
        ladder.dedup();
        ladder
    }

    /// The columns between two cards; the cards keep an odd width where they can, to have a middle.
    pub fn gap(self) -> usize {
        match (self.tiling, self.width) {
            (Tiling::Floor, _) => 0,
            (_, ..=6 | 8) => 1,
            _ => 2,
        }
    }

    /// The width and height of a cell without its gaps.
    pub fn inner(self) -> (usize, usize) {
        (self.width - self.gap(), self.height - self.gap().min(1))
    }

    /// The characters that a board takes.
    pub fn span(self, size: Size) -> (usize, usize) {
        let (width, height) = self.inner();
        (
            (size.cols - 1) * self.width + width,
            (size.rows - 1) * self.height + height + usize::from(self.is_soft()),
        )
    }

    /// The most of a board that fits in so many characters.
    pub fn capacity(self, size: Size, width: usize, height: usize) -> Size {
        let (first_width, first_height) = self.span(Size::of(1, 1));
        let (rows, cols) = (
            height.saturating_sub(first_height) / self.height + 1,
            width.saturating_sub(first_width) / self.width + 1,
        );
        Size::of(rows.min(size.rows), cols.min(size.cols))
    }

    /// A card of even height has no middle row, so it is drawn half a row lower, with half blocks.
    pub fn is_soft(self) -> bool {
        self.tiling == Tiling::Cards && self.height == 3
    }
}
