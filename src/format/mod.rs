//! Text to cells and back.
//!
//! People paste a board together with whatever was around it: a problem page, a program, a printout.
//! So reading has four steps.
//!
//! 1. **Tidy.** [`Text`] folds look-alike characters, moves the comments aside and notes headings
//!    such as `Input` and `Output` (`outline`).
//! 2. **Find** the candidates: lists in brackets (`lists`) and blocks of rows (`lines`). What stands
//!    under `Output` is none, nor are a program's directions and start positions.
//! 3. **Choose** by rank (`choose`): a sample under `Input`, else lists of rows, else lines of rows;
//!    else the same three in the comments; else a lone row, unless the text is a program. All
//!    candidates of the best rank are taken.
//! 4. **Read** them strictly (`row`). A typo in a chosen candidate is an error: the reader never
//!    moves on to another. A note says what was read if anything was passed over or inferred.
//!
//! A large contest input takes a short cut past all this, a board at a time (`stream`, `fast`).

mod alphabet;
mod candidate;
mod choose;
mod collect;
mod decode;
mod error;
pub mod fast;
mod headings;
pub mod limits;
mod lines;
mod lists;
mod notes;
mod outline;
mod prose;
mod row;
pub mod stream;
#[cfg(test)]
mod tests;
mod text;
pub mod words;
pub mod write;

pub use alphabet::Alphabet;
pub use choose::read;
pub use collect::Collector;
pub use decode::decode;
pub use error::{Fault, ReadError, printable, quoted};
pub use prose::start_of;
pub use text::Text;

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

/// The boards of a text.
#[derive(Debug)]
pub struct Reading {
    /// At least one.
    pub boards: Vec<Board>,
    /// What was passed over or inferred, and any other way to read the text.
    pub notes: Vec<String>,
}
