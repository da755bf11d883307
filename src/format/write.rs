//! Boards as text that the reader takes back unchanged.

use super::Alphabet;
use crate::grid::{Board, Cell};

fn row(cells: &[Cell], alphabet: Alphabet, separator: &str, width: usize) -> String {
    cells
        .iter()
        .map(|&cell| format!("{:>width$}", alphabet.spell(cell)))
        .collect::<Vec<_>>()
        .join(separator)
}

fn lines(board: &Board, alphabet: Alphabet, width: usize) -> String {
    let separator = if alphabet.is_spaced() { " " } else { "" };
    board
        .rows()
        .map(|cells| row(cells, alphabet, separator, width) + "\n")
        .collect()
}

/// Rows with their columns lined up.
pub fn aligned(board: &Board, alphabet: Alphabet) -> String {
    let extremes = board
        .cells()
        .iter()
        .min()
        .into_iter()
        .chain(board.cells().iter().max());
    lines(
        board,
        alphabet,
        extremes
            .map(|&cell| alphabet.spell(cell).len())
            .max()
            .unwrap_or(1),
    )
}

pub fn contest<'a>(boards: impl ExactSizeIterator<Item = &'a Board>, alphabet: Alphabet) -> String {
    let count = format!("{}\n", boards.len());
    boards.fold(count, |text, board| {
        text + &format!("{} {}\n", board.size().rows, board.size().cols)
            + &lines(board, alphabet, 0)
    })
}

/// JSON, on one line.
pub fn brackets(board: &Board, alphabet: Alphabet) -> String {
    let (open, separator, close) = if alphabet.is_spaced() {
        ('[', ",", ']')
    } else {
        ('"', "", '"')
    };
    let rows: Vec<_> = board
        .rows()
        .map(|cells| format!("{open}{}{close}", row(cells, alphabet, separator, 0)))
        .collect();
    format!("[{}]\n", rows.join(","))
}
