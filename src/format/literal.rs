//! Boards written as array literals. The innermost lists are rows; the code around them is ignored.

use super::{Alphabet, Fault, ReadError, Reading, Text, prose, row};

const MAX_DEPTH: usize = 12;

/// A pair of brackets, with the lists directly in it.
#[derive(Default)]
struct Group<'a> {
    /// From the opening bracket on.
    opening: &'a str,
    rows: Vec<&'a str>,
    /// Whether it holds groups that hold rows.
    is_outer: bool,
    /// Whether it holds more brackets at all.
    is_nested: bool,
}

/// `None` if the text holds no literal.
pub fn read(text: &Text, alphabet: Alphabet) -> Result<Option<Reading>, ReadError> {
    if !text.body().contains(['[', '{', '(', ']', '}']) {
        return Ok(None);
    }
    let (tables, mut loose) = scan(text, alphabet)?;
    let has_cells = |list: &&str| holds_cells(list, alphabet);
    let mut tables: Vec<_> = tables
        .into_iter()
        .filter(|rows| rows.iter().any(has_cells))
        .collect();
    let mut notes = Vec::new();
    if tables.is_empty() {
        loose.retain(|list| has_cells(list) || !list.contains(|c| prose::is_wordy(c, alphabet)));
        if !loose.iter().any(has_cells) || has_rows_outside(text, &loose, alphabet) {
            return Ok(None);
        }
        if let [only] = loose[..]
            && text.body()[text.offset(only) + only.len()..].contains(|c: char| c.is_ascii_digit())
        {
            notes.push("the numbers after the list were ignored; a board of several rows needs a list for each".into());
        }
        tables = vec![loose];
    }
    let mut boards = Vec::new();
    for lists in tables {
        let parts: Vec<_> = lists
            .iter()
            .map(|list| rows_within(list, lists.len() == 1, alphabet))
            .collect();
        if parts.iter().all(|rows| rows.len() == 1) {
            boards.push(row::board(text, &parts.concat(), alphabet)?);
        } else {
            for rows in parts {
                boards.push(row::board(text, &rows, alphabet)?);
            }
        }
    }
    if boards.len() > 1 {
        notes.push(format!(
            "the lists were read as {} boards; --case picks one",
            boards.len()
        ));
    }
    Ok(Some(Reading { boards, notes }))
}

/// The lists of lists, and the lists that stand alone.
fn scan(text: &Text, alphabet: Alphabet) -> Result<(Vec<Vec<&str>>, Vec<&str>), ReadError> {
    let body = text.body();
    let (mut open, mut tables, mut loose) = (Vec::<Group>::new(), Vec::new(), Vec::new());
    let lines = body
        .split('\n')
        .filter(|line| !line.trim_start().starts_with('#'));
    for (_, bracket) in lines.flat_map(|line| line.match_indices(['[', '{', '(', ']', '}', ')'])) {
        let at = text.offset(bracket);
        if "[{(".contains(bracket) {
            if open.len() == MAX_DEPTH {
                return Err(text.error(
                    bracket,
                    format!("these brackets are over the limit of {MAX_DEPTH} deep; a board is a list of rows"),
                ).because(Fault::OverLimit));
            }
            open.push(Group {
                opening: &body[at..],
                ..Group::default()
            });
            continue;
        }
        let Some(group) = open.pop_if(|group| {
            ["[]", "{}", "()"].contains(&[&group.opening[..1], bracket].concat().as_str())
        }) else {
            // A `)` of its own is ordinary prose, as in "a) the first board".
            if bracket == ")" && open.is_empty() {
                continue;
            }
            return Err(text.error(
                bracket,
                "this bracket closes nothing; is a row missing one?",
            ));
        };
        let start = text.offset(group.opening);
        let inside = &body[start + 1..at];
        if is_declaration(&body[..start], inside, &body[at + 1..], group.opening) {
            continue;
        }
        let is_call = group.opening.starts_with('(');
        let list = match group.rows[..] {
            [] if !group.is_nested => inside,
            // `array([1, 2])` is the list that it wraps.
            [only]
                if is_call
                    && !group.is_outer
                    && !body[..start].ends_with(char::is_whitespace)
                    && wraps(inside, only) =>
            {
                only
            }
            _ => {
                if !group.is_outer || group.rows.iter().any(|list| holds_cells(list, alphabet)) {
                    check_between(text, &group, inside, alphabet)?;
                }
                if !group.is_outer {
                    tables.push(group.rows);
                }
                open.last_mut()
                    .into_iter()
                    .for_each(|parent| (parent.is_outer, parent.is_nested) = (true, true));
                continue;
            }
        };
        match open.last_mut() {
            Some(parent) => {
                parent.rows.push(list);
                parent.is_nested = true;
            }
            // A remark in parentheses is no row, unless it starts its line.
            None if is_call
                && list == inside
                && !body[..start]
                    .trim_end_matches(' ')
                    .ends_with(['\n', '=', ','])
                && start > 0 => {}
            None if !list.trim().is_empty() => loose.push(list),
            None => {}
        }
    }
    match open
        .iter()
        .rfind(|group| !group.opening.starts_with('(') || group.is_nested)
    {
        Some(group)
            if tables.is_empty() || group.opening.starts_with('[') || !group.rows.is_empty() =>
        {
            Err(text.error(
                group.opening,
                "this bracket is never closed; is a row cut off?",
            ))
        }
        _ => Ok((tables, loose)),
    }
}

fn wraps(inside: &str, only: &str) -> bool {
    inside
        .trim_start()
        .get(1..)
        .is_some_and(|rest| rest.as_ptr() == only.as_ptr())
}

/// Whether brackets belong to a name or a type, as in `int a[3][3] =`, `new int[]{` and `[3]int`.
fn is_declaration(before: &str, inside: &str, after: &str, opening: &str) -> bool {
    let is_name = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let is_subscript = inside
        .chars()
        .all(|c| is_name(c) || matches!(c, '+' | ',' | ' '))
        && (inside.len() < 2 || !inside.contains(','));
    let after_name = before.ends_with(|c| is_name(c) || c == '>');
    let beside_subscript =
        (before.ends_with(']') || after.starts_with('[')) && !inside.contains(' ');
    let is_square = opening.starts_with('[');
    after.trim_start_matches(' ').starts_with('=')
        || (inside.is_empty() && after_name)
        || (is_square && after.trim_start_matches(' ').starts_with('{'))
        || (is_square
            && inside.contains(';')
            && inside.starts_with(char::is_alphabetic)
            && inside.contains(['i', 'u', 'c']))
        || (is_square
            && is_subscript
            && (after_name || beside_subscript || after.starts_with(is_name)))
}

/// A cell outside its row's brackets must not go unnoticed.
fn check_between(
    text: &Text,
    group: &Group,
    inside: &str,
    alphabet: Alphabet,
) -> Result<(), ReadError> {
    if !group.opening.starts_with('[') && group.rows.len() < 2
        || (group.is_outer && !group.opening.starts_with('['))
    {
        return Ok(());
    }
    let (mut from, end) = (text.offset(inside), text.offset(inside) + inside.len());
    for (start, length) in group
        .rows
        .iter()
        .map(|list| (text.offset(list), list.len()))
        .chain([(end, 0)])
    {
        let lines = text.body()[from..start]
            .split('\n')
            .filter(|line| !line.trim_start().starts_with('#'));
        let mut words =
            lines.flat_map(|line| line.split(|c: char| c.is_whitespace() || ",;]})".contains(c)));
        if let Some(stray) = words
            .find(|word| *word == "..." || alphabet.cell(word.trim_matches(row::QUOTES)).is_some())
        {
            return Err(text.error(stray, "this is outside the brackets of any row"));
        }
        from = start + length;
    }
    Ok(())
}

fn holds_cells(list: &str, alphabet: Alphabet) -> bool {
    let pieces = list
        .split(|c: char| c.is_whitespace() || matches!(c, ',' | ';'))
        .filter(|piece| !piece.is_empty());
    let (mut all, mut valid) = (0, 0);
    for piece in pieces.take(50).map(|piece| piece.trim_matches(row::QUOTES)) {
        all += 1;
        valid += usize::from(
            !piece.contains(|c| prose::is_wordy(c, alphabet))
                && piece.contains(|c: char| c.is_ascii_digit() || alphabet.symbol(c).is_some()),
        );
    }
    valid > 0 && valid * 2 >= all
}

/// Whether there are cells outside the brackets, which are then part of a title or of a cell.
fn has_rows_outside(text: &Text, lists: &[&str], alphabet: Alphabet) -> bool {
    let ends = lists.iter().map(|list| text.offset(list) + list.len());
    let starts = lists
        .iter()
        .map(|list| text.offset(list))
        .chain([text.body().len()]);
    let lines = [0]
        .into_iter()
        .chain(ends)
        .zip(starts)
        .flat_map(|(from, to)| text.body()[from..to].split('\n'));
    lines
        .map(|line| line.trim_matches(|c| " \t,;()[]{}".contains(c)))
        .any(|line| !prose::is_filler(line) && prose::is_all_cells(line, alphabet))
}

/// A list is one row, unless it holds whole rows as strings or, as in MATLAB, between semicolons.
fn rows_within(list: &str, is_alone: bool, alphabet: Alphabet) -> Vec<&str> {
    let quoted: Vec<_> = list.split(row::QUOTES).collect();
    let only_strings = quoted.len() > 1
        && quoted.len() % 2 == 1
        && quoted
            .iter()
            .step_by(2)
            .all(|between| between.trim_matches([',', ';', ' ', '\t', '\n']).is_empty());
    let strings: Vec<_> = quoted.into_iter().skip(1).step_by(2).collect();
    if only_strings
        && (is_alone && alphabet != Alphabet::Numbers
            || strings
                .iter()
                .any(|string| row::cells(string, alphabet).nth(1).is_some()))
    {
        return strings;
    }
    let rows: Vec<_> = list
        .split([';', '\n'])
        .filter(|part| !prose::is_filler(part))
        .collect();
    let is_matrix = is_alone
        && rows
            .iter()
            .any(|part| row::cells(part, alphabet).nth(1).is_some())
        && (list.contains(';') || !list.contains(','));
    if is_matrix { rows } else { vec![list] }
}
