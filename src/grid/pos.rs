//! Places on a grid, and the directions between them.

use std::{cmp::Ordering, fmt};

/// The place of a cell. It counts from 0, and displays from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    pub row: usize,
    pub col: usize,
}

impl Pos {
    pub const START: Self = Self::new(0, 0);

    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The fewest moves from the start.
    pub fn depth(self) -> usize {
        self.row + self.col
    }

    /// The fewest moves to another cell.
    pub fn steps_to(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({},{})", self.row + 1, self.col + 1)
    }
}

/// The direction of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dir {
    Right,
    Down,
    Left,
    Up,
}

impl Dir {
    /// In the order that breaks ties between equally good moves.
    pub const ALL: &[Self] = &[Self::Right, Self::Down, Self::Left, Self::Up];
    /// Towards the last cell.
    pub const FORWARD: &[Self] = &[Self::Right, Self::Down];
    /// Towards the first cell.
    pub const BACKWARD: &[Self] = &[Self::Left, Self::Up];

    pub fn letter(self) -> char {
        match self {
            Self::Right => 'R',
            Self::Down => 'D',
            Self::Left => 'L',
            Self::Up => 'U',
        }
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        let letter = letter.to_ascii_uppercase();
        Self::ALL.iter().copied().find(|dir| dir.letter() == letter)
    }

    /// The moves that walk a route, as letters such as `RRD`.
    pub fn spell(route: &[Pos]) -> String {
        Self::along(route).map(Self::letter).collect()
    }

    pub fn is_forward(self) -> bool {
        Self::FORWARD.contains(&self)
    }

    /// 1 towards the last cell, and -1 towards the first.
    pub fn sign(self) -> isize {
        if self.is_forward() { 1 } else { -1 }
    }

    pub fn row_change(self) -> isize {
        match self {
            Self::Down | Self::Up => self.sign(),
            Self::Right | Self::Left => 0,
        }
    }

    pub fn col_change(self) -> isize {
        match self {
            Self::Right | Self::Left => self.sign(),
            Self::Down | Self::Up => 0,
        }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Right => Self::Left,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Up => Self::Down,
        }
    }

    /// The way to a different cell in the same row or column.
    pub fn between(from: Pos, to: Pos) -> Option<Self> {
        match (to.row.cmp(&from.row), to.col.cmp(&from.col)) {
            (Ordering::Equal, Ordering::Greater) => Some(Self::Right),
            (Ordering::Greater, Ordering::Equal) => Some(Self::Down),
            (Ordering::Equal, Ordering::Less) => Some(Self::Left),
            (Ordering::Less, Ordering::Equal) => Some(Self::Up),
            _ => None,
        }
    }

    /// The way to a cell that is one move away.
    #[inline]
    pub fn to_neighbour(from: Pos, to: Pos) -> Self {
        let rows_down = to.row.wrapping_sub(from.row);
        let columns_right = to.col.wrapping_sub(from.col);
        match (rows_down, columns_right) {
            (0, 1) => Self::Right,
            (0, _) => Self::Left,
            (1, _) => Self::Down,
            _ => Self::Up,
        }
    }

    /// The moves that walk a route.
    pub fn along(route: &[Pos]) -> impl Iterator<Item = Self> {
        route
            .windows(2)
            .filter_map(|pair| Self::between(pair[0], pair[1]))
    }
}

impl fmt::Display for Dir {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Right => "right",
            Self::Down => "down",
            Self::Left => "left",
            Self::Up => "up",
        })
    }
}
