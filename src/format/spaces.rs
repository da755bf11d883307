//! Drawings that leave their blank cells as spaces, which would otherwise pass for separators.

use super::{
    alphabet::Alphabet,
    candidate::{Doubt, Doubts},
    error::Flaw,
};

/// Refuses `rows` whose spaces are likely cells, and notes those whose spaces may be.
pub fn check<'a>(
    rows: &[&'a str],
    alphabet: Alphabet,
    doubts: &mut Doubts<'a>,
) -> Result<(), Flaw<'a>> {
    let Some(blank) = unwritten_blank(rows, alphabet) else {
        return Ok(());
    };
    let Some(first_space) = rows.iter().find_map(|row| row.matches(' ').next()) else {
        return Ok(());
    };
    let uneven = uneven_space(rows);
    if let Some(space) = uneven
        && !has_lost_first_indent(rows)
    {
        return Err(flaw(space, blank));
    }
    if uneven.is_some() || alphabet.is_drawn() {
        doubts.add(Doubt::SpacesCouldBeCells(blank), first_space);
    }
    Ok(())
}

pub fn flaw(space: &str, blank: char) -> Flaw<'_> {
    let cause = format!("a space is not a cell; write `{blank}` for every open cell");
    Flaw::new(space, cause)
}

/// The symbol of a blank cell, if `rows` are drawn with nothing but spaces and the other symbols.
pub fn unwritten_blank(rows: &[&str], alphabet: Alphabet) -> Option<char> {
    let blank = char::from(*alphabet.symbols()?.first()?);
    if alphabet.has_digits() || rows.iter().any(|row| row.contains(blank)) {
        return None;
    }
    let is_corner_letter = |c: char| alphabet.corner_cell().is_some() && c.is_ascii_alphabetic();
    let is_drawn = |c| c == ' ' || alphabet.is_symbol(c) || is_corner_letter(c);
    let is_drawing = rows.iter().all(|row| row.chars().all(is_drawn));
    is_drawing.then_some(blank)
}

/// The first space that is neither an even indent nor an even separator.
fn uneven_space<'a>(rows: &[&'a str]) -> Option<&'a str> {
    let longest = rows.iter().map(|row| row.len()).max()?;
    let mut column_has_symbol = vec![false; longest];
    for row in rows {
        for (has_symbol, byte) in column_has_symbol.iter_mut().zip(row.bytes()) {
            *has_symbol |= byte != b' ';
        }
    }
    let among_symbols = |row: &&'a str| {
        let mut spaces = row.match_indices(' ');
        let (_, space) = spaces.find(|&(column, _)| column_has_symbol[column])?;
        Some(space)
    };
    let in_a_run = |row: &&'a str| {
        let has_run = row.split(' ').any(|word| word.len() > 1);
        row.trim().matches(' ').next().filter(|_| has_run)
    };
    let space = rows.iter().find_map(among_symbols);
    space.or_else(|| rows.iter().find_map(in_a_run))
}

/// Whether the rows are even but for the first one's indent, which a selection often leaves out.
fn has_lost_first_indent(rows: &[&str]) -> bool {
    let [first, second, ..] = rows else {
        return false;
    };
    second.starts_with(' ')
        && first.len() == second.trim_start().len()
        && uneven_space(&[first, second.trim_start()]).is_none()
        && first.trim().len() == first.len()
        && uneven_space(&rows[1..]).is_none()
}
