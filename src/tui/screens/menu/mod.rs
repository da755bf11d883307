//! The first screen: a card for each puzzle, what to do next, and everything else in three groups.

mod items;
mod pieces;
mod screen;

pub use screen::Menu;
