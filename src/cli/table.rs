//! The table that `--values` asks for, and a table as text.

use super::output::tell;
use crate::{
    engine::{
        puzzle::Level,
        teach::{FilledTable, Method},
    },
    grid::{Pos, Size},
};

/// Fills the tables of one command.
#[derive(Default)]
pub struct Tables {
    /// Whether it has been said that the method fills no table.
    has_told: bool,
}

impl Tables {
    /// The method's own table. If it fills none, the default method's stands in, with a note.
    pub fn fill(&mut self, method: &Method, level: &Level) -> Option<FilledTable> {
        if let Some(own) = FilledTable::of(method, level) {
            return Some(own);
        }
        let stand_in = FilledTable::of(level.kind.default_method(), level)?;
        if !self.has_told {
            let note = format!(
                "{} fills no table, so the values are those of {}",
                method.name, stand_in.method
            );
            tell("note", note);
            self.has_told = true;
        }
        Some(stand_in)
    }
}

/// The rows with their columns lined up, and brackets round the marked cell.
pub fn lines(
    size: Size,
    text: impl Fn(Pos) -> String,
    marked: Option<Pos>,
) -> impl Iterator<Item = String> {
    let widths = size.positions().map(|pos| text(pos).len());
    let width = widths.max().unwrap_or(0);
    let cell = move |pos: Pos| match marked {
        None => format!("{:>width$} ", text(pos)),
        Some(marked) if marked == pos => format!("[{:>width$}]", text(pos)),
        Some(_) => format!(" {:>width$} ", text(pos)),
    };
    (0..size.rows).map(move |row| {
        let line: String = (0..size.cols).map(|col| cell(Pos::new(row, col))).collect();
        line.trim_end().to_owned()
    })
}
