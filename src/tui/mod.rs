//! The game in a terminal: the only code that knows ratatui.
//!
//! `app` and the `screens` are a pure update: an `input` goes in, and what they ask of their `context`
//! comes out. `runtime` is the loop around them, `terminal` the real terminal, and `workers` the threads.

mod app;

mod context;
mod features;
mod input;
mod runtime;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod widgets;
mod workers;

pub use app::Launch;
pub use context::Purpose;
pub use features::has_unicode;
pub use runtime::run;
