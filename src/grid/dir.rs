use std::fmt;

use super::Pos;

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
    pub const FORWARD: &[Self] = &[Self::Right, Self::Down];
    pub const BACKWARD: &[Self] = &[Self::Left, Self::Up];

    pub fn letter(self) -> char {
        ['R', 'D', 'L', 'U'][self as usize]
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|dir| dir.letter() == letter.to_ascii_uppercase())
    }

    pub fn spell(moves: impl IntoIterator<Item = Self>) -> String {
        moves.into_iter().map(Self::letter).collect()
    }

    /// 1 towards the last cell, and -1 towards the first.
    pub fn sign(self) -> isize {
        if Self::FORWARD.contains(&self) { 1 } else { -1 }
    }

    /// The change of row and of column.
    pub fn offsets(self) -> [isize; 2] {
        [[0, 1], [1, 0], [0, -1], [-1, 0]][self as usize]
    }

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// The way to a different cell in the same row or column.
    pub fn between(from: Pos, to: Pos) -> Option<Self> {
        use std::cmp::Ordering::{Equal, Greater, Less};
        match (to.row.cmp(&from.row), to.col.cmp(&from.col)) {
            (Equal, Greater) => Some(Self::Right),
            (Greater, Equal) => Some(Self::Down),
            (Equal, Less) => Some(Self::Left),
            (Less, Equal) => Some(Self::Up),
            _ => None,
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
        f.write_str(["right", "down", "left", "up"][*self as usize])
    }
}
