//! The notes that account for whatever was not a cell or a separator, and tell of other readings.

use super::{
    candidate::{Doubt, Doubts, Found},
    layer::Layer,
    token::{self, Kind},
    words::{count, list},
};

/// A note lists this many candidates or sizes.
const MOST_LISTED: usize = 5;

/// `is_inferred` says that the text does not spell out the shape of a board.
pub fn about(
    layer: &Layer,
    all_found: &[Found],
    doubts: &Doubts,
    is_inferred: bool,
) -> Vec<String> {
    let mut notes = Vec::new();
    let has_passed_over = has_passed_over(layer, all_found);
    if has_passed_over || is_inferred || all_found.len() > 1 {
        notes.push(summary(layer, all_found, has_passed_over));
    }
    for &(doubt, place) in &doubts.0 {
        notes.push(tell(layer, doubt, place));
    }
    notes
}

/// Whether the text holds more than what was read and the punctuation around it.
fn has_passed_over(layer: &Layer, all_found: &[Found]) -> bool {
    let plain = layer.text.plain();
    let says_something =
        |gap: &str| token::tokens(gap).any(|token| matches!(token.kind, Kind::Word | Kind::Sign));
    let mut read_to = 0;
    for piece in all_found.iter().flat_map(|found| &found.pieces) {
        let range = layer.range(piece);
        let has_blanks = layer.unblanked(piece) != *piece;
        if has_blanks || says_something(&plain[read_to..range.start]) {
            return true;
        }
        read_to = range.end;
    }
    says_something(&plain[read_to..])
}

/// Such as `read lines 3 to 4 as a board of 2x3, and passed over the rest`.
fn summary(layer: &Layer, all_found: &[Found], has_passed_over: bool) -> String {
    let listed = all_found.iter().take(MOST_LISTED);
    let mut parts: Vec<String> = listed.map(|found| part(layer, found)).collect();
    if all_found.len() > MOST_LISTED {
        parts.push(format!("{} more", all_found.len() - MOST_LISTED));
    }
    let mut note = format!("read {}", list(&parts, "and"));
    if has_passed_over {
        note += ", and passed over the rest";
    }
    if all_found.len() > 1 {
        note += "; --case picks one";
    }
    note
}

fn part(layer: &Layer, found: &Found) -> String {
    let text = layer.text;
    let span = layer.through(found.pieces[0], found.pieces[found.pieces.len() - 1]);
    let range = layer.range(span.trim());
    let (first, last) = (text.line_at(range.start), text.line_at(range.end));
    let boards = count(text.boards_above + found.boards.len(), "board");
    if text.boards_above > 0 {
        return format!("the lines up to {last} as {boards}");
    }
    let lines = if first == last {
        format!("line {first}")
    } else {
        format!("lines {first} to {last}")
    };
    let listed = found.boards.iter().take(MOST_LISTED);
    let mut sizes: Vec<String> = listed.map(|board| board.size().to_string()).collect();
    if found.boards.len() > MOST_LISTED {
        sizes.push("more".into());
    }
    match &sizes[..] {
        [size] => format!("{lines} as a board of {size}"),
        _ => format!("{lines} as {boards} of {}", list(&sizes, "and")),
    }
}

fn tell(layer: &Layer, doubt: Doubt, place: &str) -> String {
    let line = layer.text.line_at(layer.range(place).start);
    let quote = layer.text.quote(layer.range(place.trim()));
    match doubt {
        Doubt::SizesCouldBeCells(size) => format!(
            "the first numbers on line {line} were read as sizes; --layout rows reads them as cells of a {size} board"
        ),
        Doubt::CellsCouldBeSizes => {
            format!("line {line} was read as a cell; --layout sizes reads it and the next as sizes")
        }
        Doubt::CellsLookLikeSizes => format!(
            "line {line} starts like sizes, but they do not fit, so it was read as cells; --layout sizes reads it as sizes"
        ),
        Doubt::CellsLookLikeColumnNumbers => {
            format!("line {line} was read as cells; if it only labels the columns, delete it")
        }
        Doubt::CellsLookLikeRowNumbers => {
            "the first column was read as cells; if it only numbers the rows, delete it".into()
        }
        Doubt::CommasCouldMarkThousands => format!(
            "{quote} on line {line} was read as several cells; if it is one number, write it without commas"
        ),
        Doubt::SpacesCouldBeCells(blank) => format!(
            "the spaces on line {line}, and any others, were not read as cells; if they are open cells, write `{blank}` for each"
        ),
        Doubt::NegativeInParentheses => format!(
            "{quote} on line {line} was read as a negative number, as in accounts; so is any number in parentheses"
        ),
        Doubt::OperationNotApplied => {
            format!("{quote} on line {line} was not applied; the list was read as it is written")
        }
        Doubt::PartedRows => format!(
            "the rows were read as one board, despite the gap above line {line}; for several boards, put sizes before each"
        ),
        Doubt::EmptyCells => format!(
            "the empty cells on line {line}, and any others like them, were left out; if they belong to the board, fill them in"
        ),
        Doubt::ColumnsFirst(size) => format!(
            "the sizes on line {line} give the columns first, as the rows show, so the board is {size}"
        ),
        Doubt::Flowing(number, size) => format!(
            "board {number} is not written a row to a line; its cells were read in order as {size}"
        ),
        Doubt::NumberedRows => {
            "the first column numbers the rows, so it was not read as cells".into()
        }
        Doubt::FilledByColumns => {
            "the list fills the board column by column, as in R and MATLAB".into()
        }
        Doubt::CornerLetters => format!(
            "{quote} on line {line} was read as the start and the last letter as the goal, both on open cells"
        ),
        Doubt::HeadingLooksLikeRow => {
            format!("{quote} on line {line} was taken for a label, and not for a row")
        }
        Doubt::AnotherBoard => {
            format!("what starts on line {line} could be a board too; to read it, give it alone")
        }
    }
}
