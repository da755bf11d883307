//! What spreadsheets and data frames print around the cells: margins, column names and row numbers.

use super::Block;
use crate::format::{
    prose::{self, is_any},
    row,
    text::offset,
};
use crate::grid::MAX_SIDE;

/// What a table calls the column of its row numbers.
const INDEX_NAMES: [&str; 5] = ["id", "index", "row", "no", "#"];

/// Drops the columns that a spreadsheet left empty in front of every row.
pub fn drop_empty_columns(block: &mut Block) {
    let empty_columns = |row: &&str| row.len() - row.trim_start_matches([',', ';']).len();
    if block.rows.len() < 2 {
        return;
    }
    let margin = block.rows.iter().map(empty_columns).min().unwrap_or(0);
    for row in &mut block.rows {
        *row = &row[margin..];
    }
}

/// Whether a line is `A,B,C` or `V1,V2,V3`.
pub fn names_columns(line: &str) -> bool {
    let names = names(prose::start_of(line, prose::GLANCE));
    if names.len() < 2 {
        return false;
    }
    let names = &names[..names.len().min(26)];
    let is_alphabet = names
        .iter()
        .zip(b'A'..)
        .all(|(name, letter)| name.as_bytes() == [letter]);
    let stem = names[0].trim_end_matches(['0', '1']);
    let numbers = names
        .iter()
        .map(|name| name.strip_prefix(stem).unwrap_or_default());
    is_alphabet || (prose::has_letter(stem) && counts_from(numbers).is_some())
}

/// Whether a row is `0 1 2` or `1 2 3`, or goes on like that.
pub fn may_number_columns(row: &str) -> bool {
    row::fields(row).nth(2).is_some() && counts_from(row::fields(row)).is_some()
}

/// The rows without their numbers, if the block is a table whose header leaves room for those.
pub fn without_row_numbers<'a>(block: &Block<'a>) -> Option<Vec<&'a str>> {
    let (first, later) = block.rows.split_first()?;
    let rows = if has_index_corner(first, later.first()?) {
        if counts_from(row::fields(first).skip_while(|name| name.is_empty()))
            != Some(first_row_number(later)?)
        {
            return None;
        }
        later
    } else if has_index_corner(block.above?, first) {
        first_row_number(&block.rows)?;
        &block.rows
    } else {
        return None;
    };
    rows.iter().map(|row| from_second_field(row)).collect()
}

/// Whether `header` names every column of `row` but the first, or calls that one an index.
fn has_index_corner(header: &str, row: &str) -> bool {
    let corner = row::fields(header).next().unwrap_or("?");
    let is_named = is_any(&corner.to_lowercase(), &INDEX_NAMES);
    // pandas and R line up the names with the right ends of the columns.
    let is_lined_up = header.starts_with(' ') && header.trim_end().len() == row.trim_end().len();
    let is_empty = corner.is_empty() || header.starts_with('\t') || is_lined_up;
    if !is_named && !is_empty {
        return false;
    }
    let width = row::fields(row).take(MAX_SIDE).count();
    width > 1 && names(header).len() + usize::from(!is_named) == width
}

fn names(header: &str) -> Vec<&str> {
    row::fields(header)
        .take(MAX_SIDE)
        .filter(|name| !name.is_empty())
        .collect()
}

fn first_row_number(rows: &[&str]) -> Option<usize> {
    counts_from(
        rows.iter()
            .map(|row| row::fields(row).next().unwrap_or_default()),
    )
}

/// 0 or 1, if the fields count up from there.
fn counts_from<'a>(mut fields: impl Iterator<Item = &'a str>) -> Option<usize> {
    let first = fields.next()?.parse().ok().filter(|&first| first <= 1)?;
    for (field, expected) in fields.zip(first + 1..) {
        if field.parse() != Ok(expected) {
            return None;
        }
    }
    Some(first)
}

/// Whether the first cells of three rows or more count up from 0 or 1.
pub fn may_number_rows(rows: &[&str]) -> bool {
    let first_cells = rows.iter().map(|row| row::fields(row).next().unwrap_or(""));
    rows.len() > 2 && counts_from(first_cells).is_some()
}

fn from_second_field(row: &str) -> Option<&str> {
    let number = row::fields(row).next()?;
    let rest = &row[offset(row, number) + number.len()..];
    let rest = rest.trim_start_matches(['"', '*']).trim_start();
    Some(rest.strip_prefix([',', ';']).unwrap_or(rest))
}
