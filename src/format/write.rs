//! Boards as text that the reader takes back unchanged.

use super::alphabet::Alphabet;
use crate::grid::{Board, Cell};

/// Appends the rows with their columns lined up.
pub fn push_aligned(text: &mut String, board: &Board, alphabet: Alphabet) {
    let width_of = |cell: Option<&Cell>| cell.map_or(1, |&cell| alphabet.spell(cell).len());
    let lowest = board.cells().iter().min();
    let highest = board.cells().iter().max();
    let width = width_of(lowest).max(width_of(highest));
    for cells in board.rows() {
        push_line(text, cells, alphabet, width);
    }
}

/// The number of boards, then the sizes and rows of each.
pub fn contest<'a>(boards: impl ExactSizeIterator<Item = &'a Board>, alphabet: Alphabet) -> String {
    let mut text = format!("{}\n", boards.len());
    for board in boards {
        text += &format!("{} {}\n", board.size().rows, board.size().cols);
        for cells in board.rows() {
            push_line(&mut text, cells, alphabet, 0);
        }
    }
    text
}

/// JSON, on one line.
pub fn brackets(board: &Board, alphabet: Alphabet) -> String {
    let mut text = String::from("[");
    for (index, cells) in board.rows().enumerate() {
        if index > 0 {
            text.push(',');
        }
        if alphabet.is_spaced() {
            text.push('[');
            push_cells(&mut text, cells, alphabet, ",", 0);
            text.push(']');
        } else {
            text.push('"');
            push_cells(&mut text, cells, alphabet, "", 0);
            text.push('"');
        }
    }
    text + "]\n"
}

/// One row as a contest spells it, with each cell at least `width` characters wide.
pub(super) fn push_line(text: &mut String, cells: &[Cell], alphabet: Alphabet, width: usize) {
    let separator = if alphabet.is_spaced() { " " } else { "" };
    push_cells(text, cells, alphabet, separator, width);
    text.push('\n');
}

fn push_cells(
    text: &mut String,
    cells: &[Cell],
    alphabet: Alphabet,
    separator: &str,
    width: usize,
) {
    for (index, &cell) in cells.iter().enumerate() {
        if index > 0 {
            text.push_str(separator);
        }
        let spelling = alphabet.spell(cell);
        for _ in spelling.len()..width {
            text.push(' ');
        }
        text.push_str(&spelling);
    }
}
