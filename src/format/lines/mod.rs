//! Boards that are written a row to a line: contest input, delimited tables and drawn rows.

mod contest;
mod find;
mod table;

pub use contest::opening;
pub use find::{find, is_filler, is_like_answers, is_row};
pub use table::read;
