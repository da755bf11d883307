//! Boards that are written in brackets.
//!
//! A board is a list of rows, several lists one after another, or one list. That one may hold its
//! rows as strings or between semicolons, or have its sizes beside it (`flat`).

mod brackets;
mod find;
mod flat;
mod helper;

pub use find::{find, operation_after};
pub use flat::read_flat;
