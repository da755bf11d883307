//! The textbook methods that several puzzles share, a file each.

mod watcher;

pub use watcher::Silent;
