//! A flat grid, with its sizes, positions and directions.

mod pos;
mod size;

use std::ops::{Index, IndexMut};

pub use pos::{Dir, Pos};
pub use size::{MAX_CELLS, MAX_SIDE, Size, SizeError};

/// What a cell holds. The puzzle gives the number its meaning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(pub i32);

impl Cell {
    /// The number, wide enough to add up along any route.
    pub fn value(self) -> i64 {
        i64::from(self.0)
    }
}

/// The cells of a puzzle.
pub type Board = Grid<Cell>;

/// Row-major cells; there are always exactly `size.cells()` of them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    pub fn from_cells(size: Size, cells: Vec<T>) -> Self {
        assert_eq!(size.cells(), cells.len(), "the cells must fill the grid");
        Self { size, cells }
    }

    pub fn from_fn(size: Size, cell: impl FnMut(Pos) -> T) -> Self {
        let mut cells = Vec::with_capacity(size.cells());
        cells.extend(size.positions().map(cell));
        Self { size, cells }
    }

    pub fn filled(size: Size, cell: T) -> Self
    where
        T: Clone,
    {
        Self {
            size,
            cells: vec![cell; size.cells()],
        }
    }

    /// Fills a table from the last cell back. Each entry may read those that are filled already.
    pub fn from_fn_backwards(size: Size, entry: impl Fn(&Self, Pos) -> T) -> Self
    where
        T: Clone + Default,
    {
        let mut table = Self::filled(size, T::default());
        for cell in size.positions().rev() {
            table[cell] = entry(&table, cell);
        }
        table
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The bottom-right position.
    pub fn last(&self) -> Pos {
        self.size.last()
    }

    /// Every position, in reading order.
    pub fn positions(&self) -> impl DoubleEndedIterator<Item = Pos> + use<T> {
        self.size.positions()
    }

    /// The positions one move away in these directions, as far as they are on the grid.
    #[inline]
    pub fn neighbours(
        &self,
        of: Pos,
        dirs: &'static [Dir],
    ) -> impl DoubleEndedIterator<Item = Pos> + Clone + use<T> {
        self.size.neighbours(of, dirs)
    }

    /// Where a move right or down could have gone instead, if there was a choice.
    pub fn other_choice(&self, from: Pos, chosen: Pos) -> Option<Pos> {
        let mut ahead = self.neighbours(from, Dir::FORWARD);
        ahead.find(|&other| other != chosen)
    }

    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.size.cols)
    }

    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.size.contains(pos).then(|| &self[pos])
    }
}

impl Board {
    /// All zeros. A vector of plain zeros comes straight from the system, and takes neither time nor
    /// memory until it is written to; one filled with `Cell(0)` would take both.
    pub fn blank(size: Size) -> Self {
        let zeros = vec![0; size.cells()];
        Self::from_cells(size, zeros.into_iter().map(Cell).collect())
    }

    /// A board from rows written in the source.
    pub fn literal(rows: &[&[i32]]) -> Self {
        Self::from_fn(Size::of(rows.len(), rows[0].len()), |pos| {
            Cell(rows[pos.row][pos.col])
        })
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.size.index(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        &mut self.cells[self.size.index(pos)]
    }
}
