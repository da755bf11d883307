//! What the player does: keys and the mouse, and the commands that they stand for.

pub mod command;
mod key;
pub mod offer;
mod pointer;

pub use command::Command;
pub use key::Key;
pub use offer::Offer;
pub use pointer::{Gesture, Target, Targets};

use super::features::TerminalFeatures;

/// Everything that can happen to the app.
pub enum Input {
    Key(Key),
    Mouse {
        gesture: Gesture,
        x: u16,
        y: u16,
    },
    Paste(String),
    /// Time has passed, or something off the drawing thread has changed.
    Tick,

    /// Something that the player should know of the saves, or of a paste.
    Notice(String),
    /// The terminal has told more about itself.
    TerminalFeatures(TerminalFeatures),
    /// The process was stopped and runs again.
    #[cfg_attr(not(unix), allow(dead_code))]
    Resumed,
    /// The process must end now, with this exit code.
    Stop(u8),
}
