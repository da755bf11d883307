//! The notes that tell a person what was read, and what else it could have been.

use super::{
    Text,
    candidate::{Doubt, Found},
    limits::count_line_ends,
    words,
};

/// A note lists this many candidates or sizes, and doubts are told of this many candidates.
const MOST_LISTED: usize = 5;

pub fn about(text: &Text, all_found: &[Found], is_in_comments: bool) -> Vec<String> {
    let mut notes = Vec::new();
    let has_passed_over =
        is_in_comments || text.outline.has_blanked_words || has_words_outside(text, all_found);
    if has_passed_over || all_found.len() > 1 || all_found.iter().any(|found| found.is_inferred) {
        notes.push(summary(text, all_found, has_passed_over));
    }
    let doubtful = all_found.iter().filter(|found| !found.doubts.is_empty());
    for found in doubtful.take(MOST_LISTED) {
        let line = line_at(text, text.start(found.span));
        notes.extend(found.doubts.iter().map(|&doubt| tell(doubt, line)));
    }
    notes
}

fn has_words_outside(text: &Text, all_found: &[Found]) -> bool {
    let has_words = |part: &str| part.contains(char::is_alphanumeric);
    let mut read_to = 0;
    for found in all_found {
        let start = text.start(found.span).max(read_to);
        if has_words(&text.body()[read_to..start]) {
            return true;
        }
        read_to = text.end(found.span).max(read_to);
    }
    has_words(&text.body()[read_to..])
}

/// Such as `read lines 3 to 4 as a 2x3 board, and passed over the rest`.
fn summary(text: &Text, all_found: &[Found], has_passed_over: bool) -> String {
    let mut parts: Vec<String> = all_found
        .iter()
        .take(MOST_LISTED)
        .map(|found| part(text, found))
        .collect();
    if all_found.len() > MOST_LISTED {
        parts.push(format!("{} more", all_found.len() - MOST_LISTED));
    }
    let mut note = format!("read {}", words::list(&parts, "and"));
    if has_passed_over {
        note += ", and passed over the rest";
    }
    if all_found.len() > 1 {
        note += "; --case picks one";
    }
    note
}

fn part(text: &Text, found: &Found) -> String {
    let first = line_at(text, text.start(found.span));
    let last = line_at(text, text.end(found.span));
    let boards = words::count(text.boards_above + found.boards.len(), "board");
    if text.boards_above > 0 {
        return format!("the lines up to {last} as {boards}");
    }
    let lines = if first == last {
        format!("line {first}")
    } else {
        format!("lines {first} to {last}")
    };
    let mut sizes: Vec<String> = found
        .boards
        .iter()
        .take(MOST_LISTED)
        .map(|board| board.size().to_string())
        .collect();
    if found.boards.len() > MOST_LISTED {
        sizes.push("more".into());
    }
    match &sizes[..] {
        [size] => format!("{lines} as a board of {size}"),
        _ => format!("{lines} as {boards} of {}", words::list(&sizes, "and")),
    }
}

fn line_at(text: &Text, offset: usize) -> usize {
    text.lines_above + count_line_ends(&text.body().as_bytes()[..offset]) + 1
}

/// `line` is the first of the candidate.
fn tell(doubt: Doubt, line: usize) -> String {
    match doubt {
        Doubt::SizesCouldBeCells(size) => format!(
            "the first numbers on line {line} were read as sizes; --layout rows reads them as cells of a {size} board"
        ),
        Doubt::CellsLookLikeSizes => format!(
            "line {line} starts like sizes, but they do not fit, so it was read as cells; --layout sizes reads it as sizes"
        ),
        Doubt::CellsLookLikeColumnNumbers => format!(
            "line {line} was read as cells; if it only numbers the columns, delete it"
        ),
        Doubt::CellsLookLikeRowNumbers => {
            "the first column was read as cells; if it only numbers the rows, delete it".into()
        }
        Doubt::BlankLinesBetweenRows => {
            "the rows were read as one board, despite the blank lines; for several boards, put sizes before each".into()
        }
        Doubt::Flowing { number, size } => format!(
            "board {number} is not written a row to a line; its cells were read in order as {size}"
        ),
        Doubt::NumberedRows => "the first column numbers the rows, so it was not read as cells".into(),
        Doubt::FilledByColumns => "the list fills the board column by column, as in R and MATLAB".into(),
    }
}
