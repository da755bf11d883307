//! Changes a level, with its solution following every change.

mod draft;
mod live_solution;
mod panel;
mod screen;

pub use screen::Editor;
