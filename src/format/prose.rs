//! Tells a title from a row with a typo. In doubt it is a row, so that the fault gets reported.

use super::{Alphabet, row};

/// How programs write a value that they do not have.
const MISSING: [&str; 8] = ["nan", "na", "n/a", "null", "none", "nil", "inf", "-inf"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Blank, a comment or a rule: allowed anywhere.
    Filler,
    /// Words: allowed above and below a board.
    Title,
    /// Words that have the shape of a row, so skipping them earns a note.
    DoubtfulTitle,
    Row,
}

/// A letter that is no cell and no look-alike of a digit.
pub fn is_wordy(c: char, alphabet: Alphabet) -> bool {
    c.is_alphabetic() && !matches!(c, 'O' | 'o' | 'l' | 'I') && alphabet.symbol(c).is_none()
}

pub fn is_filler(line: &str) -> bool {
    let line = line.trim();
    let is_rule = line
        .chars()
        .all(|c| matches!(c, '-' | '=' | '+' | '|' | ':' | '*' | '_' | ' ' | '┌'..='╋'));
    line.chars()
        .all(|c| matches!(c, ',' | ';' | '|' | '"' | '\'' | ' ' | '\t'))
        || line.starts_with("```")
        || line.starts_with("~~~")
        || (is_rule
            && ["--", "==", "**", "__", "|-", ":-", "-:", "- |"]
                .iter()
                .any(|mark| line.contains(mark)))
}

/// The `e` of `1.0e+00` is no sign of a title.
pub fn is_all_cells(line: &str, alphabet: Alphabet) -> bool {
    row::cells(line, alphabet).all(|field| alphabet.cell(field).is_some())
}

/// The role of a line near a board that is `width` cells wide.
pub fn role(line: &str, alphabet: Alphabet, width: usize) -> Role {
    let wordy = |c| is_wordy(c, alphabet);
    let is_comment = line.trim_start().starts_with('#');
    if is_filler(line) {
        return Role::Filler;
    } else if !is_comment && (!line.contains(wordy) || is_all_cells(line, alphabet)) {
        return Role::Row;
    }
    let cells_in = |field: &str| match alphabet.cell(field) {
        Some(_) => 1,
        None if field.chars().all(|c| alphabet.symbol(c).is_some()) => field.len(),
        None => 0,
    };
    let (mut fields, mut valid, mut leading) = (0, 0, 0);
    for cells in row::cells(line, alphabet).map(cells_in) {
        leading += if fields == valid { cells } else { 0 };
        fields += 1;
        valid += usize::from(cells > 0);
    }
    let same_shape = fields == width;
    let has_word = line
        .split(|c: char| !c.is_alphabetic())
        .any(|run| run.chars().count() > 1 && run.contains(wordy));
    if is_comment {
        return if same_shape && (!has_word || (valid > 0 && valid + 1 == width)) {
            Role::Row
        } else {
            Role::Filler
        };
    }
    let one_field = row::fields(line).nth(1).is_none();
    let has_marks = line.contains(|c: char| c.is_ascii_digit() || c == '.');
    let is_mostly_cells = valid * 2 + usize::from(one_field && has_marks) > fields;
    let has_stray_letters = !has_word && (valid > 0 || (same_shape && has_marks));
    let has_trailing_words = leading >= width.max(1) && !(one_field && has_word && !has_marks);
    let starts_like_a_row =
        same_shape && valid > 0 && if one_field { has_marks } else { leading > 0 };
    let has_gaps = row::fields(line).any(|field| {
        MISSING
            .iter()
            .any(|missing| field.eq_ignore_ascii_case(missing))
    });
    let is_row = is_mostly_cells
        || has_stray_letters
        || has_trailing_words
        || starts_like_a_row
        || (same_shape && has_gaps);
    match () {
        () if is_column_heading(line) => Role::Title,
        () if is_row => Role::Row,
        () if (same_shape && (valid > 0 || one_field))
            || (one_field && leading > 0 && has_marks) =>
        {
            Role::DoubtfulTitle
        }
        () => Role::Title,
    }
}

/// `A,B,C`, as a spreadsheet names its columns.
fn is_column_heading(line: &str) -> bool {
    row::fields(line).nth(1).is_some()
        && row::fields(line)
            .zip(b'A'..)
            .take(26)
            .all(|(field, name)| field.as_bytes() == [name])
}
