//! Tells words from a row with a typo. In doubt it is a row, so that the fault gets reported.

use super::frame;
use crate::format::{
    Alphabet,
    prose::{self, GLANCE},
    row::{self, QUOTES},
};
use crate::grid::MAX_SIDE;

/// How programs write a value that they do not have.
const MISSING: [&str; 8] = ["nan", "na", "n/a", "null", "none", "nil", "inf", "-inf"];

/// How much of a line is cells.
#[derive(Default)]
struct Tally {
    fields: usize,
    /// The fields that are cells.
    valid: usize,
    /// The cells before the first field that is none, and after the last.
    leading: usize,
    trailing: usize,
}

impl Tally {
    fn of(line: &str, alphabet: Alphabet) -> Self {
        let mut tally = Self::default();
        for field in row::cells(line, alphabet).take(MAX_SIDE + 1) {
            let cells = match alphabet.cell(field) {
                Some(_) => 1,
                None if field.chars().all(|c| alphabet.symbol(c).is_some()) => field.len(),
                None => 0,
            };
            if tally.fields == tally.valid {
                tally.leading += cells;
            }
            tally.fields += 1;
            if cells > 0 {
                tally.valid += 1;
                tally.trailing += 1;
            } else {
                tally.trailing = 0;
            }
        }
        tally
    }
}

/// Whether a line is a row, or sizes, wherever it stands.
pub fn is_row(line: &str, alphabet: Alphabet) -> bool {
    let line = prose::start_of(line.trim_start(), GLANCE);
    if line
        .bytes()
        .all(|byte| matches!(byte, b'0'..=b'9' | b' ' | b'-' | b','))
    {
        return prose::has_digit(line);
    }
    let is_hash_a_cell = alphabet.symbol('#').is_some();
    if (line.starts_with('#') && !is_hash_a_cell) || is_column_numbering_of_r(line) {
        return false;
    }
    if !line.contains(|c| alphabet.is_foreign_letter(c)) {
        let has_cell = line.contains(|c: char| c.is_ascii_digit() || alphabet.symbol(c).is_some());
        return has_cell
            && !line.contains(['=', '≤'])
            && (!line.contains('(') || !prose::is_code(line));
    }
    if prose::is_formula(line) || line.contains(['(', '{']) || frame::names_columns(line) {
        return false;
    }
    let tally = Tally::of(line, alphabet);
    let is_unspaced = row::fields(line).nth(1).is_none();
    if is_unspaced && has_marks(line) {
        return tally.valid * 2 >= tally.fields;
    }
    let has_stray_letters = tally.valid > 0 && !has_word(line, alphabet) && !prose::is_code(line);
    tally.valid * 2 > tally.fields || has_stray_letters
}

/// Whether a line that stands beside rows of `width` cells is one of them, with typos.
pub fn is_like_a_row_of(width: usize, line: &str, alphabet: Alphabet) -> bool {
    let line = line.trim();
    let has_foreign_letter = line.contains(|c| alphabet.is_foreign_letter(c));
    let is_formula = has_foreign_letter && prose::is_formula(line);
    if frame::names_columns(line) || is_column_numbering_of_r(line) || is_formula {
        return false;
    }
    let tally = Tally::of(line, alphabet);
    let is_as_wide = tally.fields == width;
    let has_word = has_word(line, alphabet);
    if line.starts_with('#') && alphabet.symbol('#').is_none() {
        return is_as_wide && (!has_word || (tally.valid > 0 && tally.valid + 1 == width));
    }
    if !has_foreign_letter {
        let is_end_of_code = line.chars().all(|c| "{}]);,`\"' ".contains(c));
        return !is_end_of_code;
    }
    let is_unspaced = row::fields(line).nth(1).is_none();
    let opens_with_cells = if is_unspaced {
        tally.valid > 0 && has_marks(line)
    } else {
        tally.leading > 0
    };
    let is_plain_word = is_unspaced && has_word && !has_marks(line);
    let has_words_after_a_row = tally.leading >= width && !is_plain_word;
    let has_words_before_a_row = tally.trailing >= width.max(2) && !is_plain_word;
    let is_mostly_cells = tally.valid * 2 > tally.fields;
    if (opens_with_cells && (is_as_wide || !has_word))
        || has_words_after_a_row
        || has_words_before_a_row
        || is_mostly_cells
    {
        return true;
    }
    let is_missing = |field: &str| {
        MISSING
            .iter()
            .any(|missing| field.eq_ignore_ascii_case(missing))
    };
    let has_stray_letters = !has_word && has_marks(line) && !prose::is_code(line);
    is_as_wide && (has_stray_letters || row::fields(line).any(is_missing))
}

/// The row in the first or last line of a string of several lines, as in `data = """2 3`.
pub fn without_string_marks(line: &str, alphabet: Alphabet) -> &str {
    let Some(at) = memchr::memchr3(b'"', b'\'', b'`', line.as_bytes()) else {
        return line;
    };
    let before = &line[..at];
    let after = line[at..].trim_start_matches(QUOTES);
    if after.contains(char::from(line.as_bytes()[at])) {
        return line;
    }
    let opens = before.trim().is_empty()
        || (prose::has_letter(before) && (before.contains(['=', '(']) || before.ends_with(' ')));
    let first_row = if before.ends_with('R') {
        after.trim_start_matches('(')
    } else {
        after
    };
    if opens && !after.starts_with(' ') && is_row(first_row, alphabet) {
        return first_row;
    }
    let closes = after.trim().is_empty()
        || after.trim_start().starts_with([')', ';', '|', '>'])
        || after.starts_with(".s")
        || after.trim() == ",";
    let last_row = if before.contains('(') {
        before
    } else {
        before.trim_end_matches(')')
    };
    if closes && !before.ends_with(' ') && is_row(last_row, alphabet) {
        return last_row;
    }
    line
}

/// `[,1] [,2]`.
fn is_column_numbering_of_r(line: &str) -> bool {
    line.starts_with("[,")
}

/// Whether a line has two letters in a row that are not both cells.
fn has_word(line: &str, alphabet: Alphabet) -> bool {
    line.split(|c: char| !c.is_alphabetic())
        .any(|run| run.chars().nth(1).is_some() && run.contains(|c| alphabet.is_foreign_letter(c)))
}

/// Whether a line has cells that no word has.
fn has_marks(line: &str) -> bool {
    line.contains(|c: char| c.is_ascii_digit() || c == '.')
}
