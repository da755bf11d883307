//! Levels as TOML that a person can type.

mod edited;
mod fields;
mod pieces;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub use edited::{EditedFile, SaveOutcome};
pub use read::{is_meant, parse, parse_with_notes};
pub use write::{LINES_AROUND_A_GRID, write};
