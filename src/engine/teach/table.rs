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

/// The table that a puzzle's default method fills.
pub struct Table {
    /// What a cell of it holds.
    pub meaning: &'static str,
    /// Each value has the form of the puzzle's answer.
    pub values: fn(&Board) -> Grid<Answer>,
    /// Every cell, in the order in which the method settles them.
    pub order: fn(&Board) -> Vec<Pos>,
    /// Those of the puzzle's other methods. A method that fills none is left out.
    pub others: &'static [MethodTable],
}

/// The table that one method fills.
pub struct MethodTable {
    /// The method's name.
    pub method: &'static str,
    /// What a cell of it holds.
    pub meaning: &'static str,
    /// Runs the method.
    pub fill: fn(&Board) -> Entries,
}

/// What a table holds for one cell. It displays as a printed table shows it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Entry {
    /// A value in the form of the puzzle's answer.
    Single(Answer),
    /// The two figures of the way that is kept to a cell.
    Way { need: Strength, sum: Strength },
}

impl Entry {
    pub fn number(number: impl Into<i64>) -> Self {
        Self::Single(Answer::Least(number.into()))
    }
}

impl fmt::Display for Entry {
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
    entry: Box<dyn Fn(Pos) -> Entry>,
}

impl Entries {
    /// Converts a cell only when it is asked for, so that a large table is not kept twice.
    pub fn new<V: Copy + 'static>(table: Grid<V>, convert: fn(V) -> Entry) -> Self {
        Self {
            size: table.size(),
            entry: Box::new(move |pos| convert(table[pos])),
        }
    }

    pub fn at(&self, pos: Pos) -> Entry {
        (self.entry)(pos)
    }

    /// An entry as a scene shows it. A number may tint its cell, as a cost does.
    pub fn shown(&self, pos: Pos) -> CellValue {
        match self.at(pos) {
            Entry::Single(Answer::Least(number @ 0..)) => CellValue::cost(number.unsigned_abs()),
            entry => CellValue::new(entry),
        }
    }

    fn row(&self, row: usize) -> Vec<Entry> {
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
        let table = level.kind.profile().table.as_ref()?;
        if method.name == level.kind.default_method().name {
            return Some(Self {
                method: method.name,
                meaning: table.meaning,
                entries: Entries::new((table.values)(&level.board), Entry::Single),
            });
        }
        let mut others = table.others.iter();
        let other = others.find(|other| other.method == method.name)?;
        Some(Self {
            method: method.name,
            meaning: other.meaning,
            entries: (other.fill)(&level.board),
        })
    }
}
