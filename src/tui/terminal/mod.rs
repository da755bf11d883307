//! The real terminal: its input, its output, and giving it back.

mod diff;
pub mod display;
pub mod listen;
