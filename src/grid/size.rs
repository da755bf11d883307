use std::{fmt, num::IntErrorKind, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Dir, Pos};

pub const MAX_SIDE: usize = 1_000_000;
pub const MAX_CELLS: usize = 25_000_000;

/// Why a board cannot have some size.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum SizeError {
    #[error("a size is written as ROWSxCOLUMNS, such as 7x9")]
    Spelling,
    #[error("a board needs at least one row and one column")]
    Empty,
    #[error("the board is over the limit of 1,000,000 cells a side")]
    Side,
    #[error("the board is over the limit of 25,000,000 cells")]
    Cells,
}

/// The rows and columns of a grid, at least one of each. Sizes from outside come in through
/// [`Size::new`], which holds them to the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
}

impl Size {
    pub fn new(rows: usize, cols: usize) -> Result<Self, SizeError> {
        if rows.max(cols) > MAX_SIDE {
            Err(SizeError::Side)
        } else if rows.saturating_mul(cols) > MAX_CELLS {
            Err(SizeError::Cells)
        } else if rows.min(cols) == 0 {
            Err(SizeError::Empty)
        } else {
            Ok(Self { rows, cols })
        }
    }

    /// A size that the program chose itself.
    pub const fn of(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    pub fn cells(self) -> usize {
        self.rows * self.cols
    }

    /// How many positions come before this one in reading order.
    #[inline]
    pub fn index(self, pos: Pos) -> usize {
        pos.row * self.cols + pos.col
    }

    /// The bottom-right position.
    pub fn last(self) -> Pos {
        Pos::new(self.rows - 1, self.cols - 1)
    }

    pub fn contains(self, pos: Pos) -> bool {
        pos.row < self.rows && pos.col < self.cols
    }

    /// `None` if the move leaves the grid.
    #[inline]
    pub fn step(self, from: Pos, dir: Dir) -> Option<Pos> {
        let Pos { row, col } = from;
        let to = match dir {
            Dir::Right => Pos::new(row, col + 1),
            Dir::Down => Pos::new(row + 1, col),
            Dir::Left => Pos::new(row, col.wrapping_sub(1)),
            Dir::Up => Pos::new(row.wrapping_sub(1), col),
        };
        self.contains(to).then_some(to)
    }

    #[inline]
    pub fn neighbours(
        self,
        of: Pos,
        dirs: &'static [Dir],
    ) -> impl DoubleEndedIterator<Item = Pos> + Clone {
        dirs.iter().filter_map(move |&dir| self.step(of, dir))
    }

    /// The route that goes right to the last column, and then down.
    pub fn route_along_the_edge(self) -> Vec<Pos> {
        let next = |&at: &Pos| self.neighbours(at, Dir::FORWARD).next();
        std::iter::successors(Some(Pos::START), next).collect()
    }

    /// Every position, in reading order.
    pub fn positions(self) -> impl DoubleEndedIterator<Item = Pos> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Pos::new(row, col)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let side = |digits: &str| match digits.trim().parse::<usize>() {
            Ok(side) => Ok(side),
            Err(error) if *error.kind() == IntErrorKind::PosOverflow => Err(SizeError::Side),
            Err(_) => Err(SizeError::Spelling),
        };
        let (rows, cols) = text
            .split_once(['x', 'X', '×', '*'])
            .ok_or(SizeError::Spelling)?;
        Self::new(side(rows)?, side(cols)?)
    }
}

impl TryFrom<String> for Size {
    type Error = SizeError;

    fn try_from(text: String) -> Result<Self, SizeError> {
        text.parse()
    }
}

impl From<Size> for String {
    fn from(size: Size) -> Self {
        size.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_held_to_the_limits() {
        assert_eq!("7X9".parse(), Ok(Size::of(7, 9)));
        assert_eq!("5000x5000".parse(), Ok(Size::of(5000, 5000)));
        assert_eq!("5000x5001".parse::<Size>(), Err(SizeError::Cells));
        assert_eq!(
            "1x99999999999999999999999".parse::<Size>(),
            Err(SizeError::Side)
        );
        assert_eq!("0x3".parse::<Size>(), Err(SizeError::Empty));
        assert_eq!("seven".parse::<Size>(), Err(SizeError::Spelling));
    }
}
