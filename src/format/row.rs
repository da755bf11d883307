//! The cells of one row, and rows into a board.

use super::{Alphabet, ReadError, Text, words::count};
use crate::grid::{Board, Cell};

pub type Fields<'a> = Box<dyn Iterator<Item = &'a str> + 'a>;

pub const QUOTES: [char; 3] = ['"', '\'', '`'];

/// Splits at one kind of separator only, so that `1,5;2,5` and `1,500 2,500` are errors.
pub fn fields(row: &str) -> Fields<'_> {
    let row = row
        .trim_end_matches(|c: char| c.is_whitespace() || matches!(c, ',' | ';'))
        .trim_start();
    let row = row.strip_prefix('|').unwrap_or(row);
    let row = row.strip_suffix('|').unwrap_or(row);
    let split: Fields = match ['|', ';', ',']
        .into_iter()
        .find(|&separator| row.contains(separator))
    {
        Some(separator) => Box::new(row.split(separator)),
        None => Box::new(row.split_whitespace()),
    };
    Box::new(split.map(|field| {
        let field = field.trim().trim_matches(QUOTES).trim();
        field
            .strip_prefix("**")
            .and_then(|bold| bold.strip_suffix("**"))
            .unwrap_or(field)
    }))
}

pub fn characters(field: &str) -> Fields<'_> {
    Box::new(field.split_inclusive(|_| true))
}

/// The spelling of each cell. Symbols may be written without separators.
pub fn cells(row: &str, alphabet: Alphabet) -> Fields<'_> {
    let mut split = fields(row);
    match (split.next(), split.next()) {
        (Some(only), None) if alphabet != Alphabet::Numbers && alphabet.cell(only).is_none() => {
            characters(only)
        }
        (first, second) => Box::new(first.into_iter().chain(second).chain(split)),
    }
}

pub fn cell(text: &Text, field: &str, alphabet: Alphabet) -> Result<Cell, ReadError> {
    alphabet.cell(field).ok_or_else(|| {
        text.error(field, alphabet.objection(field))
            .because(alphabet.fault(field))
    })
}

/// Appends a row that must have `width` cells; `number` counts from 1.
pub fn append(
    text: &Text,
    row: &str,
    number: usize,
    width: usize,
    alphabet: Alphabet,
    out: &mut Vec<Cell>,
) -> Result<(), ReadError> {
    let (mut found, mut first_extra) = (0, None);
    for field in cells(row, alphabet) {
        let cell = cell(text, field, alphabet)?;
        if width == 1 && field.len() > 1 && field.starts_with('0') && !field.contains('.') {
            return Err(text.error(
                field,
                "these digits run together; put spaces between the cells",
            ));
        }
        if found < width {
            out.push(cell);
        } else {
            first_extra.get_or_insert(field);
        }
        found += 1;
    }
    if found == width {
        return Ok(());
    }
    let place = first_extra.unwrap_or(&row[row.trim_end().len()..]);
    Err(text.error(
        place,
        format!(
            "row {number} has {}, but the board is {width} wide",
            count(found, "cell")
        ),
    ))
}

/// A board as wide as most of its `rows`, of which there is at least one.
pub fn board(text: &Text, rows: &[&str], alphabet: Alphabet) -> Result<Board, ReadError> {
    let mut widths = rows.iter().map(|row| cells(row, alphabet).count());
    let width = match (widths.next(), widths.next(), widths.next()) {
        (_, Some(second), Some(third)) if second == third => second,
        (first, ..) => first.unwrap_or(0),
    };
    let size = text.size(rows[0], rows.len(), width)?;
    let mut out = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        append(text, row, index + 1, width, alphabet, &mut out)?;
    }
    Ok(Board::from_cells(size, out))
}
