//! Terminals on Linux, macOS and their like, where keys, clicks, pastes and answers all arrive as
//! one stream of bytes.
//!
//! `keyboard` reads the bytes, `decoder` cuts them into sequences, and `meaning` says what each is.

mod decoder;
mod keyboard;
mod meaning;
pub mod modes;
mod paste;
pub mod questions;
mod signals;
#[cfg(test)]
mod tests;

pub use keyboard::read_keyboard;
pub use signals::Signals;
