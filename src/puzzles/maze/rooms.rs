//! The ground plan of a maze that looks built: rooms in rows and columns, with walls between them.
//!
//! The rows of a board are cut into bands, of rooms and of walls in turn, and so are its columns. The
//! widths of the bands give a maze its style, from narrow corridors to halls. Only whole rooms and
//! whole walls are ever painted, so the style lasts.

use std::ops::Range;

use super::rules::{BLACK, WHITE};
use crate::{
    engine::generate::Random,
    grid::{Board, Cell, Dir, Pos, Size},
};

/// With fewer rooms along a side, there is nowhere to double back.
const LEAST_ROOMS: usize = 3;
/// A side keeps this many rooms if it can, however wide the style would make them.
const ROOMS_BEFORE_WIDENING: usize = 5;

/// How often a band is two cells wide, and not one.
#[derive(Clone, Copy)]
pub struct Style {
    percent_wide_rooms: usize,
    percent_thick_walls: usize,
}

pub const CORRIDORS: Style = Style {
    percent_wide_rooms: 0,
    percent_thick_walls: 10,
};
pub const HALLS: Style = Style {
    percent_wide_rooms: 60,
    percent_thick_walls: 0,
};
pub const CELLARS: Style = Style {
    percent_wide_rooms: 25,
    percent_thick_walls: 30,
};

/// Where the rooms of one board lie. A room is named by its row and column among the rooms.
pub struct Rooms {
    row_bands: Vec<Range<usize>>,
    col_bands: Vec<Range<usize>>,
}

impl Rooms {
    /// `None` if the board is too narrow to have rooms.
    pub fn new(size: Size, style: Style, random: &mut Random) -> Option<Self> {
        Some(Self {
            row_bands: bands(size.rows, style, random)?,
            col_bands: bands(size.cols, style, random)?,
        })
    }

    /// The rooms along each side.
    pub fn size(&self) -> Size {
        let blocks = self.blocks();
        Size::of(blocks.rows.div_ceil(2), blocks.cols.div_ceil(2))
    }

    /// The room that holds a cell, or else one beside it.
    pub fn near(&self, cell: Pos) -> Pos {
        let room =
            |bands: &[Range<usize>], index| bands.partition_point(|band| band.end <= index) / 2;
        Pos::new(
            room(&self.row_bands, cell.row),
            room(&self.col_bands, cell.col),
        )
    }

    pub fn first_cell(&self, room: Pos) -> Pos {
        Pos::new(
            self.row_bands[2 * room.row].start,
            self.col_bands[2 * room.col].start,
        )
    }

    pub fn is_dug(&self, board: &Board, room: Pos) -> bool {
        self.colour(board, block_between(room, room)) == WHITE
    }

    /// Whether the wall between two neighbouring rooms is open.
    pub fn is_open(&self, board: &Board, room: Pos, next: Pos) -> bool {
        self.colour(board, block_between(room, next)) == WHITE
    }

    pub fn is_shut_in(&self, board: &Board, room: Pos) -> bool {
        let mut neighbours = self.size().neighbours(room, Dir::ALL);
        !neighbours.any(|next| self.is_open(board, room, next))
    }

    /// Whether a room is one white cell by itself.
    pub fn is_a_speck(&self, board: &Board, room: Pos) -> bool {
        let block = block_between(room, room);
        let cells = self.row_bands[block.row].len() * self.col_bands[block.col].len();
        cells == 1 && self.is_shut_in(board, room)
    }

    fn dig(&self, board: &mut Board, room: Pos) {
        self.paint(board, block_between(room, room), WHITE);
    }

    /// Fills a room in, and closes its walls.
    pub fn fill(&self, board: &mut Board, room: Pos) {
        self.paint(board, block_between(room, room), BLACK);
        for next in self.size().neighbours(room, Dir::ALL) {
            self.set_wall(board, room, next, BLACK);
        }
    }

    /// Digs two neighbouring rooms and the wall between them, or one room if both are the same.
    pub fn join(&self, board: &mut Board, room: Pos, next: Pos) {
        self.dig(board, room);
        self.dig(board, next);
        if room != next {
            self.set_wall(board, room, next, WHITE);
        }
    }

    /// Paints the wall between two neighbouring rooms. A post on which no wall leans would be a speck,
    /// so it goes with the last of them.
    pub fn set_wall(&self, board: &mut Board, room: Pos, next: Pos, colour: Cell) {
        let wall = block_between(room, next);
        self.paint(board, wall, colour);
        let blocks = self.blocks();
        let is_a_post = |block: &Pos| block.row % 2 == 1 && block.col % 2 == 1;
        for post in blocks.neighbours(wall, Dir::ALL).filter(is_a_post) {
            let mut walls = blocks.neighbours(post, Dir::ALL);
            let is_needed = walls.any(|wall| self.colour(board, wall) == BLACK);
            self.paint(board, post, if is_needed { BLACK } else { WHITE });
        }
    }

    /// A *block* is where two bands cross: a room, a wall, or the post at which four walls meet.
    fn blocks(&self) -> Size {
        Size::of(self.row_bands.len(), self.col_bands.len())
    }

    fn colour(&self, board: &Board, block: Pos) -> Cell {
        board[Pos::new(
            self.row_bands[block.row].start,
            self.col_bands[block.col].start,
        )]
    }

    fn paint(&self, board: &mut Board, block: Pos, colour: Cell) {
        for row in self.row_bands[block.row].clone() {
            for col in self.col_bands[block.col].clone() {
                board[Pos::new(row, col)] = colour;
            }
        }
    }
}

/// The block half way between two rooms.
fn block_between(room: Pos, other: Pos) -> Pos {
    Pos::new(room.row + other.row, room.col + other.col)
}

/// Cuts a side into bands, with rooms at both ends.
fn bands(side: usize, style: Style, random: &mut Random) -> Option<Vec<Range<usize>>> {
    let most_rooms = side.div_ceil(2);
    if most_rooms < LEAST_ROOMS {
        return None;
    }
    let cells_per_100_rooms = 200 + style.percent_wide_rooms + style.percent_thick_walls;
    let rooms = ((side + 1) * 100).div_ceil(cells_per_100_rooms);
    let rooms = rooms.max(ROOMS_BEFORE_WIDENING).min(most_rooms);

    let mut widths = vec![1; 2 * rooms - 1];
    let mut spare = side - widths.len();
    while spare > 0 {
        let band = random.below(widths.len());
        let percent = if band.is_multiple_of(2) {
            style.percent_wide_rooms
        } else {
            style.percent_thick_walls
        };
        if widths[band] == 1 && random.percent(percent) {
            widths[band] = 2;
            spare -= 1;
        }
    }
    let mut end = 0;
    let band = |width| {
        end += width;
        end - width..end
    };
    Some(widths.into_iter().map(band).collect())
}
