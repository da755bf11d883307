//! The tables that methods fill, for people to hold their own against.

use std::fmt;

use serde::{Serialize, Serializer};

use super::Method;
use crate::{
    engine::{
        puzzle::{Answer, Level, Strength},
        scene::CellValue,
    },
    grid::{Board, Grid, Pos, Size},
};

/// The table that a method fills.
#[derive(Clone, Copy)]
pub struct Table {
    /// What a cell of it holds.
    pub meaning: &'static str,
    /// Runs the method until every cell has its entry.
    pub fill: fn(&Board) -> Entries,
    /// Every cell, each after the cells from which its entry is worked out.
    pub order: fn(&Board) -> Vec<Pos>,
}

impl Table {
    /// The `order` of a table that is filled from the first cell to the last.
    pub fn forwards(board: &Board) -> Vec<Pos> {
        board.positions().collect()
    }

    /// The `order` of a table that is filled from the last cell to the first.
    pub fn backwards(board: &Board) -> Vec<Pos> {
        board.positions().rev().collect()
    }

    /// Each entry in the form of the puzzle's answer.
    pub fn values(&self, board: &Board) -> Grid<Answer> {
        let entries = (self.fill)(board);
        Grid::from_fn(board.size(), |cell| match entries.at(cell) {
            TableEntry::Single(answer) => answer,
            TableEntry::Way { need, .. } => Answer::Number(need),
        })
    }
}

/// What a table holds for one cell. It displays as a printed table shows it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum TableEntry {
    /// A value in the form of the puzzle's answer.
    Single(Answer),
    /// The two figures of the way that is kept to a cell.
    Way { need: Strength, sum: Strength },
}

impl TableEntry {
    pub fn number(number: impl Into<i64>) -> Self {
        Self::Single(Answer::Number(number.into()))
    }
}

impl fmt::Display for TableEntry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Single(answer) => f.write_str(&answer.abbreviated()),
            Self::Way { need, sum } => write!(f, "{need}/{sum}"),
        }
    }
}

/// The entries of a finished table. It serializes as a list of rows.
pub struct Entries {
    pub size: Size,
    entry: Box<dyn Fn(Pos) -> TableEntry>,
}

impl Entries {
    /// Converts a cell only when it is asked for, so that a large table is not kept twice.
    pub fn new<V: Copy + 'static>(table: Grid<V>, convert: fn(V) -> TableEntry) -> Self {
        Self {
            size: table.size(),
            entry: Box::new(move |pos| convert(table[pos])),
        }
    }

    pub fn at(&self, pos: Pos) -> TableEntry {
        (self.entry)(pos)
    }

    /// An entry as a scene shows it. A number may tint its cell, as a cost does.
    pub fn shown(&self, pos: Pos) -> CellValue {
        match self.at(pos) {
            TableEntry::Single(Answer::Number(number @ 0..)) => {
                CellValue::cost(number.unsigned_abs())
            }
            entry => CellValue::new(entry),
        }
    }

    fn row(&self, row: usize) -> Vec<TableEntry> {
        let cols = 0..self.size.cols;
        cols.map(|col| self.at(Pos::new(row, col))).collect()
    }
}

impl Serialize for Entries {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((0..self.size.rows).map(|row| self.row(row)))
    }
}

/// The table that a method has filled on some board.
pub struct FilledTable {
    /// The method's name.
    pub method: &'static str,
    /// What a cell of it holds.
    pub meaning: &'static str,
    pub entries: Entries,
}

impl FilledTable {
    /// `None` if the method fills no table.
    pub fn of(method: &Method, level: &Level) -> Option<Self> {
        let table = method.table?;
        Some(Self {
            method: method.name,
            meaning: table.meaning,
            entries: (table.fill)(&level.board),
        })
    }
}
