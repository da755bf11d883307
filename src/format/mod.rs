//! Text to cells and back.
//!
//! Reading has three stages. [`Text`] folds every encoding and look-alike character into plain
//! text. The rows are then found, as bracketed lists (`literal`) or as lines (`lines`). Last, the
//! numbers in front of them are read as sizes if they fit (`sized`). All of them get their cells
//! from `row`, so a cell is spelled the same everywhere.

mod alphabet;
mod collect;
mod error;
pub mod fast;
mod labels;
mod lines;
mod literal;
mod prose;
mod row;
mod sized;
pub mod stream;
#[cfg(test)]
mod tests;
mod text;
pub mod words;
pub mod write;

pub use alphabet::Alphabet;
pub use collect::Collector;
pub use error::{Fault, ReadError, printable, quoted};
pub use text::{Text, decode};

use crate::grid::Board;

/// What the numbers at the top of a text are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    /// Sizes where they fit the cells, and cells otherwise
    #[default]
    Auto,
    /// A count of boards, then the sizes and rows of each
    Contest,
    /// The sizes, then the rows
    Sizes,
    /// Nothing but cells
    Rows,
}

#[derive(Debug)]
pub struct Reading {
    /// At least one.
    pub boards: Vec<Board>,
    /// The choices made where the text could be read in two ways.
    pub notes: Vec<String>,
}

/// Reads the boards in a text, however they are spelled.
pub fn read(text: &Text, alphabet: Alphabet, layout: Layout) -> Result<Reading, ReadError> {
    match literal::read(text, alphabet)? {
        Some(reading) => Ok(reading),
        None => lines::read(text, alphabet, layout),
    }
}
