//! What a demo shows of one step of a method.

use std::{fmt::Display, sync::Arc};

use super::{Quiz, Structure};
use crate::{
    engine::{
        puzzle::Reading,
        scene::{CellValue, Lines},
    },
    grid::{Grid, Pos},
};

/// The place of a line in a method's pseudocode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CodeLine(pub usize);

/// Declares a method's `PSEUDOCODE`, and an enum `Line` with a name for each of its lines. A method
/// that several puzzles share starts with `for P: Trait;`, and gets `pseudocode::<P>()` instead.
macro_rules! pseudocode {
    (for $words:ident: $bound:ident; $($name:ident => $text:expr,)+) => {
        $crate::engine::teach::pseudocode!(@lines $($name)+);

        const fn pseudocode<$words: $bound>() -> &'static [&'static str] {
            const { &[$($text),+] }
        }
    };
    ($($name:ident => $text:literal,)+) => {
        $crate::engine::teach::pseudocode!(@lines $($name)+);

        const PSEUDOCODE: &[&str] = &[$($text),+];
    };
    (@lines $($name:ident)+) => {
        // Some lines, such as the head of a loop, are never the live one.
        #[allow(dead_code)]
        #[derive(Clone, Copy)]
        enum Line {
            $($name),+
        }

        impl From<Line> for $crate::engine::teach::CodeLine {
            fn from(line: Line) -> Self {
                Self(line as usize)
            }
        }
    };
}
pub(crate) use pseudocode;

/// What a method's table shows in each cell.
pub type Values = Arc<dyn Fn(Pos) -> Option<CellValue> + Send + Sync>;

/// A table as it is shown. `show` is called only for the cells that are drawn.
pub fn shown_table<V: Copy + Send + Sync + 'static>(
    table: Grid<V>,
    show: impl Fn(Pos, V) -> Option<CellValue> + Send + Sync + 'static,
) -> Values {
    Arc::new(move |pos| show(pos, table[pos]))
}

/// Everything there is to show about one step of a method.
#[derive(Clone, Default)]
pub struct Step {
    /// The live line of the pseudocode.
    pub line: Option<CodeLine>,
    pub sentence: String,
    /// The cell being worked on.
    pub at: Option<Pos>,
    /// The cells that the step reads.
    pub reads: Vec<Pos>,
    /// The cells that wait in the method's queue.
    pub waiting: Vec<Pos>,
    /// The method's table.
    pub values: Option<Values>,
    /// The route being tried.
    pub tried: Lines,
    /// The moves settled on so far.
    pub chosen: Lines,
    pub counters: Vec<Reading>,
    pub structure: Option<Structure>,
    pub listings: Vec<Listing>,
    pub quiz: Option<Quiz>,
}

/// Something that a method keeps and that needs no picture, such as its best route.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub name: &'static str,
    pub items: Vec<String>,
}

impl Step {
    pub fn new(line: impl Into<CodeLine>, sentence: impl Into<String>) -> Self {
        Self {
            line: Some(line.into()),
            sentence: sentence.into(),
            ..Self::default()
        }
    }

    /// A step with no live line of pseudocode.
    pub fn said(sentence: String) -> Self {
        Self {
            sentence,
            ..Self::default()
        }
    }

    pub fn at(mut self, cell: Pos) -> Self {
        self.at = Some(cell);
        self
    }

    pub fn reads(mut self, cells: impl IntoIterator<Item = Pos>) -> Self {
        self.reads.extend(cells);
        self
    }

    pub fn waiting(mut self, cells: impl IntoIterator<Item = Pos>) -> Self {
        self.waiting.extend(cells);
        self
    }

    /// Keeps a copy of a table.
    pub fn values<V: Copy + Send + Sync + 'static>(
        mut self,
        table: &Grid<V>,
        show: impl Fn(Pos, V) -> Option<CellValue> + Send + Sync + 'static,
    ) -> Self {
        self.values = Some(shown_table(table.clone(), show));
        self
    }

    /// Shows a table of numbers that has been filled from its last cell back to `latest`.
    pub fn filled_back_to(self, table: &Grid<i64>, latest: Pos) -> Self {
        let size = table.size();
        let show = move |pos, number| (pos >= latest).then(|| CellValue::new(number));
        let filled = size.cells() - size.index(latest);
        self.values(table, show).counter("filled", filled)
    }

    /// Keeps the room for a table that has nothing in it just now.
    pub fn empty_table(mut self) -> Self {
        self.values = Some(Arc::new(|_| None));
        self
    }

    pub fn tried(mut self, route: &[Pos]) -> Self {
        self.tried = Lines::through(route);
        self
    }

    pub fn chosen(mut self, route: &[Pos]) -> Self {
        self.chosen = Lines::through(route);
        self
    }

    pub fn counter(mut self, name: &'static str, number: impl Display) -> Self {
        self.counters.push(Reading::new(name, number));
        self
    }

    pub fn structure(mut self, structure: Structure) -> Self {
        self.structure = Some(structure);
        self
    }

    pub fn listing(mut self, name: &'static str, items: impl IntoIterator<Item: Display>) -> Self {
        let items = items.into_iter().map(|item| item.to_string()).collect();
        self.listings.push(Listing { name, items });
        self
    }

    pub fn quiz(mut self, quiz: Option<Quiz>) -> Self {
        self.quiz = quiz;
        self
    }

    /// A question that names the cell being worked on, which may then be marked while it is asked.
    pub fn quiz_on_this_cell(mut self, quiz: Option<Quiz>) -> Self {
        self.quiz = quiz.map(|quiz| Quiz {
            cell: self.at,
            ..quiz
        });
        self
    }

    pub fn value(&self, pos: Pos) -> Option<CellValue> {
        let values = self.values.as_ref()?;
        values(pos)
    }
}
