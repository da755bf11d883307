//! The cells of one row, and rows into a board. Every spelling of a board ends up here.

use std::cell::RefCell;

use csv_core::ReadFieldResult;

use super::{Alphabet, Fault, error::Flaw, fast::Scratch, words::count};
use crate::grid::{Board, Cell, MAX_SIDE, Size};

pub const QUOTES: [char; 3] = ['"', '\'', '`'];

/// No row within the limits is longer in the contest's spelling.
pub const LONGEST_ROW: usize = 16 << 20;

thread_local! {
    /// Building one takes far longer than reading a row.
    static CSV: RefCell<csv_core::Reader> = RefCell::new(csv_core::Reader::new());
}

/// The fields of a row, each a slice of it.
pub enum Fields<'a> {
    Spaced(std::str::SplitWhitespace<'a>),
    Separated {
        /// `None` after the last field.
        rest: Option<&'a str>,
        separator: char,
    },
    Characters(&'a str),
}

impl<'a> Iterator for Fields<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        match self {
            Self::Spaced(words) => words.next().map(unwrapped),
            Self::Separated { rest, separator } => {
                let text = (*rest)?.trim_start();
                let length = if *separator == ',' && text.starts_with('"') {
                    csv_field_length(text)
                } else {
                    text.bytes()
                        .position(|byte| char::from(byte) == *separator)
                        .unwrap_or(text.len())
                };
                *rest = text.get(length + 1..);
                let field = text[..length].trim_end();
                let is_grouped_number =
                    *separator == ',' && field.starts_with('"') && field.contains(',');
                Some(if is_grouped_number {
                    field
                } else {
                    unwrapped(field)
                })
            }
            Self::Characters(rest) => {
                let (character, later) = rest.split_at(rest.chars().next()?.len_utf8());
                *rest = later;
                Some(character)
            }
        }
    }
}

/// How far the quoted field at the start of `text` reaches, by the rules of CSV.
fn csv_field_length(text: &str) -> usize {
    CSV.with_borrow_mut(|reader| {
        reader.reset();
        let mut length = 0;
        let mut unquoted = [0; 32];
        while length < text.len() {
            let (result, taken, _) = reader.read_field(&text.as_bytes()[length..], &mut unquoted);
            length += taken;
            if let ReadFieldResult::Field { .. } = result {
                // The separator was taken too.
                return length - 1;
            }
        }
        length
    })
}

/// A field without the quotes or Markdown stars around it.
fn unwrapped(field: &str) -> &str {
    if !field.starts_with(['"', '\'', '`', '*']) {
        return field;
    }
    for mark in ["\"\"\"", "'''", "\"", "'", "`", "**"] {
        if let Some(inside) = field
            .strip_prefix(mark)
            .and_then(|rest| rest.strip_suffix(mark))
        {
            return inside.trim();
        }
    }
    field
}

/// Splits at one kind of separator only, so that `1,5;2,5` and `1,500 2,500` are errors.
pub fn fields(row: &str) -> Fields<'_> {
    let row = row
        .trim_end_matches(|c: char| c.is_whitespace() || matches!(c, ',' | ';'))
        .trim_start();
    let inside = unwrapped(row);
    let is_quoted_whole =
        inside.len() < row.len() && !inside.contains(QUOTES) && !inside.contains('*');
    let is_one_number = is_quoted_whole && Alphabet::Numbers.cell(row).is_some();
    let row = if is_quoted_whole && !is_one_number {
        inside
    } else {
        row
    };
    let row = row.strip_prefix('|').unwrap_or(row);
    let row = row.strip_suffix('|').unwrap_or(row);
    match ['|', ';', ',']
        .into_iter()
        .find(|&separator| row.contains(separator))
    {
        Some(separator) => Fields::Separated {
            rest: Some(row),
            separator,
        },
        None => Fields::Spaced(row.split_whitespace()),
    }
}

/// The spelling of each cell. Symbols may be written without separators.
pub fn cells(row: &str, alphabet: Alphabet) -> Fields<'_> {
    if alphabet != Alphabet::Numbers {
        let mut split = fields(row);
        if let Some(only) = split.next()
            && split.next().is_none()
            && alphabet.cell(only).is_none()
        {
            return Fields::Characters(only);
        }
    }
    fields(row)
}

/// How many cells a row has. The count stops just past the limit.
pub fn width(row: &str, alphabet: Alphabet) -> usize {
    cells(row, alphabet).take(MAX_SIDE + 1).count()
}

pub fn has_several_cells(row: &str, alphabet: Alphabet) -> bool {
    cells(row, alphabet).nth(1).is_some()
}

pub fn cell(field: &str, alphabet: Alphabet) -> Result<Cell, Flaw<'_>> {
    alphabet
        .cell(field)
        .ok_or_else(|| Flaw::new(field, alphabet.objection(field)).because(alphabet.fault(field)))
}

/// A number above 0; one too large to hold counts as the largest.
pub fn positive(field: &str) -> Option<usize> {
    if field.is_empty() || !field.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    match field.parse() {
        Ok(0) => None,
        Ok(number) => Some(number),
        Err(_) => Some(usize::MAX - 1),
    }
}

/// The size of a board that starts at `place`, if it is within the limits.
pub fn size(place: &str, rows: usize, cols: usize) -> Result<Size, Flaw<'_>> {
    let fault = if rows.min(cols) == 0 {
        Fault::Malformed
    } else {
        Fault::OverLimit
    };
    Size::new(rows, cols).map_err(|error| Flaw::new(place, error).because(fault))
}

/// A board as wide as most of its `rows`, of which there is at least one.
pub fn board<'a>(rows: &[&'a str], alphabet: Alphabet) -> Result<Board, Flaw<'a>> {
    let widths: Vec<usize> = rows
        .iter()
        .take(3)
        .map(|row| width(row, alphabet))
        .collect();
    let width = match widths[..] {
        [_, second, third] if second == third => second,
        _ => widths[0],
    };
    let size = size(rows[0], rows.len(), width)?;
    Ok(Board::from_cells(size, read_rows(rows, width, alphabet)?))
}

/// The cells of `rows`, each of which must have `width` of them.
pub fn read_rows<'a>(
    rows: &[&'a str],
    width: usize,
    alphabet: Alphabet,
) -> Result<Vec<Cell>, Flaw<'a>> {
    /// Narrower rows gain nothing from the fast reader.
    const WIDE: usize = 16;
    let mut scratch = Scratch::default();
    let mut cells = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        // Room for the whole board is made only once a row has shown that it may be one.
        if index == 1 {
            cells.reserve_exact((rows.len() - 1) * width);
        }
        let may_be_plain = width >= WIDE && row.len() <= LONGEST_ROW && !row.contains(',');
        if !may_be_plain
            || scratch
                .cells(row.trim().as_bytes(), width, alphabet, &mut cells)
                .is_none()
        {
            read_row(row, index + 1, width, alphabet, &mut cells)?;
        }
    }
    Ok(cells)
}

/// Appends a row that must have `width` cells; `number` counts from 1.
fn read_row<'a>(
    row: &'a str,
    number: usize,
    width: usize,
    alphabet: Alphabet,
    out: &mut Vec<Cell>,
) -> Result<(), Flaw<'a>> {
    let mut found = 0;
    let mut first_extra = None;
    for field in cells(row, alphabet).take(MAX_SIDE + 1) {
        let cell = cell(field, alphabet)?;
        if width == 1 && field.len() > 1 && field.starts_with('0') && !field.contains('.') {
            return Err(Flaw::new(
                field,
                "these digits run together; put spaces between the cells",
            ));
        }
        if found < width {
            out.push(cell);
        } else if first_extra.is_none() {
            first_extra = Some(field);
        }
        found += 1;
    }
    if found == width {
        return Ok(());
    }
    // The count stopped at the limit, so a row that passes it is refused for that.
    size(row, 1, found.max(1))?;
    let place = first_extra.unwrap_or(&row[row.trim_end().len()..]);
    let found = count(found, "cell");
    Err(Flaw::new(
        place,
        format!("row {number} has {found}, but the board is {width} wide"),
    ))
}
