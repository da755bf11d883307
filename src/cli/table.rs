//! A table of values as text.

use crate::grid::{Pos, Size};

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
