//! The game in a terminal: the only code that knows ratatui or crossterm.
//!
//! `app` and the screens are a pure update: inputs go in, effects come out. `runtime` is the loop
//! around them, with the clock, the threads and the files.

mod abilities;
mod app;
mod chrome;
mod context;
mod input;
mod keys;
mod terminal;
mod workers;

mod modal;
mod page;
mod runtime;
mod saver;
mod screen;
mod screens;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

use std::path::PathBuf;

pub use abilities::has_unicode;
pub use runtime::run;

use crate::{
    engine::{Kind, Method},
    store::{Loaded, Origin},
};

/// Where the game opens.
pub enum Launch {
    Menu,
    Demos,
    Editor,
    Practice(Option<Kind>),
    Daily(Option<Kind>),
    /// A demo of these methods, or of the default one, on a board that suits them.
    Lesson(Kind, Vec<&'static Method>),
    /// Board `case` of a source, which has a reading for each puzzle that it could be.
    Open {
        purpose: Purpose,
        readings: Vec<Loaded>,
        origin: Origin,
        case: usize,
    },
}

#[derive(Clone)]
pub enum Purpose {
    Play,
    /// By the names of its methods; none means the default.
    Demo(Vec<String>),
    /// With the file that the level came from.
    Edit(Option<PathBuf>),
}
