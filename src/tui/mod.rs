//! The game in a terminal: the only code that knows ratatui or crossterm.
//!
//! `app` and the screens are a pure update: inputs go in, and effects come out. `runtime` is the loop
//! around them, `terminal` the real terminal, and `workers` the threads and the files.

mod abilities;
mod app;
mod area;
mod background;
mod chrome;
mod command;
mod context;
mod destination;
mod effect;
mod file_work;
mod input;
mod judge_monitor;
mod key;
mod launch;
mod modal;
mod offer;
mod page;
mod palette;
mod pointer;
mod request;
mod runtime;
mod saver;
mod screen;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;
mod workers;

pub use abilities::has_unicode;
pub use destination::Purpose;
pub use launch::Launch;
pub use runtime::run;
