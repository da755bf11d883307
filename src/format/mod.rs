//! Text to cells and back.
//!
//! People paste a board together with whatever was around it: a problem page, a program, a printout.
//! The reader has one rule: **within the text that is taken for a board, every character is
//! accounted for.** It is a cell, a separator, or something that a note names. Anything else is an
//! error that quotes it.
//!
//! 1. `text` makes look-alike characters plain, and `layer` sets the comments apart.
//! 2. `lists` finds what could be a board in brackets, and `lines` what could be one a row to a line.
//!    Both go by the shape of the `token`s, and not by what the words mean.
//! 3. `choose` takes the candidates of the best rank. A fault in one of them is an error: the reader
//!    never moves on to another.
//! 4. `row` reads their cells, and `notes` tells what was passed over and what was in doubt.
//!
//! A large contest input takes a short cut past all this, a board at a time (`stream`, `fast`).

mod alphabet;
mod candidate;
mod choose;
mod error;
pub mod fast;
mod layer;
pub mod limits;
mod lines;
mod lists;
mod notes;
mod row;
mod spaces;
pub mod stream;
#[cfg(test)]
mod tests;
mod text;
mod token;
pub mod words;
pub mod write;

pub use alphabet::Alphabet;
pub use candidate::Layout;
pub use choose::{Reading, read};
pub use error::{Fault, ReadError};
pub use stream::Collector;
pub use text::{Text, decode};
pub use words::{printable, quoted, start_of};
