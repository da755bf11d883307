//! The cells of one row, and rows into a board. Every spelling of a board ends up here.

use std::{
    cell::RefCell,
    io::{Cursor, SeekFrom},
    str::{Split, SplitWhitespace},
    vec,
};

use super::{
    alphabet::{Alphabet, has_spaced_thousands, has_thousands},
    candidate::{Doubt, Doubts},
    error::{Fault, Flaw},
    fast::Scratch,
    limits::{self, LONGEST_ROW},
    spaces,
    token::{QUOTES, glance, is_digits, offset, positive},
    words::count,
};
use crate::grid::{Board, Cell, MAX_SIDE, Size};

/// The fields of a row, each a slice of it.
pub enum Fields<'a> {
    Spaced(SplitWhitespace<'a>),
    Delimited(Split<'a, char>),
    Listed(vec::IntoIter<&'a str>),
    Characters(&'a str),
}

impl<'a> Iterator for Fields<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        match self {
            Self::Spaced(words) => words.next().map(unwrapped),
            Self::Delimited(fields) => fields.next().map(unwrapped),
            Self::Listed(fields) => fields.next(),
            Self::Characters(rest) => {
                let (character, later) = rest.split_at(rest.chars().next()?.len_utf8());
                *rest = later;
                Some(character)
            }
        }
    }
}

/// The fields of a row, without the empty ones at its end.
pub fn fields(row: &str) -> Fields<'_> {
    let row = row.trim_end_matches([' ', '\t', '\n', ',', ';']);
    let inside = unwrapped(row);
    let is_quoted_whole =
        inside.len() < row.trim().len() && !inside.contains(['"', '\'', '`', '*']);
    if is_quoted_whole && Alphabet::NUMBERS.cell(row.trim()).is_none() {
        return split(inside);
    }
    split(without_bars(row).trim_end_matches([' ', '|']))
}

/// The fields of a row that hold something.
pub fn filled_fields(row: &str) -> impl Iterator<Item = &str> {
    fields(row).filter(|field| !field.is_empty())
}

/// The first empty field of a row of cells, be it the last.
pub fn empty_field(row: &str, alphabet: Alphabet) -> Option<&str> {
    let all_fields = || split(without_bars(row));
    let empty = all_fields().find(|field| field.is_empty())?;
    let is_cell_or_empty = |field: &str| field.is_empty() || alphabet.cell(field).is_some();
    all_fields().all(is_cell_or_empty).then_some(empty)
}

/// A Markdown row without the bars at its ends.
fn without_bars(row: &str) -> &str {
    let Some(inside) = row.trim().strip_prefix('|') else {
        return row;
    };
    inside.strip_suffix('|').unwrap_or(inside)
}

/// Splits at one kind of delimiter only, so that `1,5;2,5` and `1,500 2,500` are errors.
fn split(row: &str) -> Fields<'_> {
    if let Some(delimiter) = ['|', ';'].into_iter().find(|&mark| row.contains(mark)) {
        return Fields::Delimited(row.split(delimiter));
    }
    if is_parted_by_tabs(row) {
        return Fields::Delimited(row.split('\t'));
    }
    if row.contains(',') && !are_commas_within_numbers(row) {
        // Only quotes can keep a comma from parting two fields.
        if row.contains('"') && row.len() <= LONGEST_ROW {
            return Fields::Listed(csv_fields(row).into_iter());
        }
        return Fields::Delimited(row.split(','));
    }
    if row.len() < 20
        && let Some((rows, cols)) = row.trim().split_once(['x', 'X', '×'])
        && [rows, cols]
            .iter()
            .all(|side| !side.starts_with('0') && positive(side).is_some())
    {
        return Fields::Listed(vec![rows, cols].into_iter());
    }
    Fields::Spaced(row.split_whitespace())
}

/// Whether each tab parts two fields. In `0,⇥1` and `⇥0 1` it only lines them up.
fn is_parted_by_tabs(row: &str) -> bool {
    if !row.contains('\t') || row.contains('\n') {
        return false;
    }
    let start = glance(row).trim_end();
    let parts = || start.split('\t').map(str::trim);
    if start.contains('\t') && parts().any(has_spaced_thousands) {
        return true;
    }
    let is_one_field =
        |part: &str| !part.starts_with(',') && !part.ends_with(',') && !part.contains(' ');
    let is_indented_csv = start.contains(',') && !start.contains('\t');
    !is_indented_csv && parts().all(is_one_field)
}

/// Whether spaces part the fields and commas only mark thousands, as in `1,500 2,000`.
fn are_commas_within_numbers(row: &str) -> bool {
    let words = || glance(row).split_whitespace();
    let has_outer_comma = |word: &str| word.starts_with(',') || word.ends_with(',');
    !words().any(has_outer_comma) && words().nth(1).is_some() && words().any(has_thousands)
}

thread_local! {
    /// Building a reader takes far longer than reading a row.
    static CSV: RefCell<csv::Reader<Cursor<Vec<u8>>>> = RefCell::new(
        csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .from_reader(Cursor::default()),
    );
}

/// The fields of a row of CSV. One with a comma in it keeps its quotes, which make it a number.
fn csv_fields(row: &str) -> Vec<&str> {
    let mut record = csv::ByteRecord::new();
    let read = CSV.with_borrow_mut(|reader| {
        // People put a space before an opening quote, where CSV allows none.
        let unspaced = row.bytes().filter(|byte| !byte.is_ascii_whitespace());
        *reader.get_mut() = Cursor::new(unspaced.collect());
        reader.seek_raw(SeekFrom::Start(0), csv::Position::new())?;
        reader.read_byte_record(&mut record)
    });
    if read.is_err() {
        return vec![row];
    }
    // An error needs the place of a field, so each is found again in the row.
    let mut fields = Vec::new();
    let mut rest = row;
    for field in &record {
        let inner_commas = field.iter().filter(|&&byte| byte == b',').count();
        let comma = rest.match_indices(',').nth(inner_commas);
        let end = comma.map_or(rest.len(), |(at, _)| at);
        fields.push(match inner_commas {
            0 => unwrapped(&rest[..end]),
            _ => rest[..end].trim(),
        });
        rest = &rest[rest.len().min(end + 1)..];
    }
    fields
}

/// A field without the spaces, quotes or Markdown stars around it.
fn unwrapped(field: &str) -> &str {
    let field = field.trim();
    if !field.starts_with(QUOTES) && !field.starts_with('*') {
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

/// The spelling of each cell. Symbols may be drawn without separators.
pub fn cells(row: &str, alphabet: Alphabet) -> Fields<'_> {
    if !alphabet.has_numbers() {
        let mut filled = filled_fields(row);
        if let Some(only) = filled.next()
            && filled.next().is_none()
            && alphabet.cell(only).is_none()
            && (alphabet.has_digits() || !is_digits(only))
        {
            return Fields::Characters(only);
        }
    }
    fields(row)
}

/// How many cells a row has. The count stops just past the limit.
pub fn width(row: &str, alphabet: Alphabet) -> usize {
    let filled = cells(row, alphabet).filter(|field| !field.is_empty());
    filled.take(MAX_SIDE + 1).count()
}

pub fn has_several_cells(row: &str, alphabet: Alphabet) -> bool {
    width(glance(row), alphabet) > 1
}

/// Whether `rows` are more than one row and more than one column.
pub fn is_grid(rows: &[&str], alphabet: Alphabet) -> bool {
    rows.len() > 1
        && rows
            .iter()
            .take(3)
            .any(|row| has_several_cells(row, alphabet))
}

pub fn cell(field: &str, alphabet: Alphabet) -> Result<Cell, Flaw<'_>> {
    alphabet.cell(field).ok_or_else(|| alphabet.flaw(field))
}

/// The size of a board that starts at `place`, if it is within the limits.
pub fn size(place: &str, rows: usize, cols: usize) -> Result<Size, Flaw<'_>> {
    let fault = match rows.min(cols) {
        0 => Fault::Malformed,
        _ => Fault::OverLimit,
    };
    Size::new(rows, cols).map_err(|error| Flaw::new(place, error).because(fault))
}

/// A board as wide as most of its `rows`, of which there is at least one.
pub fn board<'a>(
    rows: &[&'a str],
    alphabet: Alphabet,
    doubts: &mut Doubts<'a>,
) -> Result<Board, Flaw<'a>> {
    spaces::check(rows, alphabet, doubts)?;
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
    Ok(Board::from_cells(
        size,
        read_rows(rows, size, alphabet, doubts)?,
    ))
}

/// The cells of `rows`, which are the first rows of a board of this `size`, or all of them.
pub fn read_rows<'a>(
    rows: &[&'a str],
    size: Size,
    alphabet: Alphabet,
    doubts: &mut Doubts<'a>,
) -> Result<Vec<Cell>, Flaw<'a>> {
    /// Narrower rows gain nothing from the fast reader.
    const WIDE: usize = 16;
    let mut reader = RowReader {
        alphabet,
        size,
        cells: Vec::new(),
        empty_columns: Vec::new(),
        start_letter: None,
        has_goal_letter: false,
    };
    let mut scratch = Scratch::default();
    for (index, row) in rows.iter().enumerate() {
        // Room for the whole board is made only once a row has shown that it may be one.
        if index == 1 {
            reader.cells.reserve_exact((rows.len() - 1) * size.cols + 4);
        }
        let may_be_plain = size.cols >= WIDE
            && row.len() <= LONGEST_ROW
            && reader.empty_columns.is_empty()
            && memchr::memchr2(b',', b'\t', row.as_bytes()).is_none();
        let bytes = row.trim().as_bytes();
        if !may_be_plain
            || scratch
                .cells(bytes, size.cols, alphabet, &mut reader.cells)
                .is_none()
        {
            reader.read(row, index)?;
        }
    }
    if let Some(letter) = reader.start_letter {
        if !reader.has_goal_letter && rows.len() == size.rows {
            return Err(missing_goal(letter, alphabet));
        }
        doubts.add(Doubt::CornerLetters, letter);
    }
    if let Some(&(_, empty)) = reader.empty_columns.first() {
        doubts.add(Doubt::EmptyCells, empty);
    }
    Ok(reader.cells)
}

/// Reads the rows of one board in turn.
struct RowReader<'a> {
    alphabet: Alphabet,
    size: Size,
    cells: Vec<Cell>,
    /// The empty fields of the first row with their columns, which must be empty in every row.
    empty_columns: Vec<(usize, &'a str)>,
    start_letter: Option<&'a str>,
    has_goal_letter: bool,
}

impl<'a> RowReader<'a> {
    fn read(&mut self, row: &'a str, index: usize) -> Result<(), Flaw<'a>> {
        let mut found = 0;
        let mut empty_found = 0;
        let mut first_extra = None;
        for (column, field) in cells(row, self.alphabet).enumerate() {
            if found > MAX_SIDE || empty_found > MAX_SIDE {
                return Err(limits::SIDE.passed_at(row));
            }
            if index == 0 && field.is_empty() {
                self.empty_columns.push((column, field));
            }
            if let Some(&(empty_column, empty)) = self.empty_columns.get(empty_found)
                && empty_column == column
            {
                if !field.is_empty() {
                    return Err(self.alphabet.flaw(empty));
                }
                empty_found += 1;
                continue;
            }
            let cell = self.cell(field)?;
            if found < self.size.cols {
                self.cells.push(cell);
            } else {
                first_extra = first_extra.or(Some(field));
            }
            found += 1;
        }
        if found == self.size.cols {
            return Ok(());
        }
        let end = offset(row, row.trim_end()) + row.trim_end().len();
        let (number, found, width) = (index + 1, count(found, "cell"), self.size.cols);
        let cause = format!("row {number} has {found}, but the board is {width} wide");
        Err(Flaw::new(first_extra.unwrap_or(&row[end..]), cause))
    }

    fn cell(&mut self, field: &'a str) -> Result<Cell, Flaw<'a>> {
        let Some(cell) = self.alphabet.cell(field) else {
            return self.corner_letter(field);
        };
        if self.size.cols == 1 && field.len() > 1 && field.starts_with('0') && !field.contains('.')
        {
            let cause = "has digits that run together; put spaces between the cells";
            return Err(Flaw::quoting(field, cause));
        }
        Ok(cell)
    }

    /// The cell under a start letter on the first cell, or under another letter on the last.
    fn corner_letter(&mut self, field: &'a str) -> Result<Cell, Flaw<'a>> {
        let is_letter = field.chars().count() == 1 && field.starts_with(char::is_alphabetic);
        let Some(cell) = self.alphabet.corner_cell().filter(|_| is_letter) else {
            return Err(self.alphabet.flaw(field));
        };
        let is_last = self.cells.len() + 1 == self.size.cells();
        if self.cells.is_empty() {
            self.start_letter = Some(field);
        } else if is_last && self.start_letter.is_some_and(|start| start != field) {
            self.has_goal_letter = true;
        } else {
            return Err(misplaced_letter(field, self.alphabet));
        }
        Ok(cell)
    }
}

fn misplaced_letter(letter: &str, alphabet: Alphabet) -> Flaw<'_> {
    let mut flaw = alphabet.flaw(letter);
    flaw.cause += ". magrid goes from the top-left to the bottom-right, \
        so a start letter and a goal letter belong on those two corners";
    flaw
}

fn missing_goal(start_letter: &str, alphabet: Alphabet) -> Flaw<'_> {
    let mut flaw = alphabet.flaw(start_letter);
    flaw.cause += ". If it marks the start, the goal letter is missing: \
        magrid goes from the top-left to the bottom-right, so put one on the last cell";
    flaw
}
