//! What the player does: keys and the mouse, and the commands that they stand for.

pub mod command;
mod key;
pub mod offer;

pub use command::Command;
pub use key::Key;
pub use offer::Offer;

use ratatui::layout::{Position, Rect};

use super::features::TerminalFeatures;
use crate::{
    grid::{Dir, Pos},
    store::Snapshot,
};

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
    /// The saves have been read again, after so many of this window's own had been written.
    Saves {
        snapshot: Box<Snapshot>,
        written: usize,
    },
    /// The terminal has told more about itself.
    TerminalFeatures(TerminalFeatures),
    /// The process was stopped and runs again.
    #[cfg_attr(not(unix), allow(dead_code))]
    Resumed,
    /// The process must end now, with this exit code.
    Stop(u8),
}

/// Something done with the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Press,
    Drag,
    Wheel(Dir),
}

/// What the mouse is on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Nothing,
    Command(Command),
    Item(usize),
    Tab(usize),
    Cell(Pos),
    /// A cell on a small map of the board.
    Map(Pos),
    /// How far along the timeline, from 0 to 1.
    Timeline(f64),
}

/// A part of the screen, and its target at each column and row of that part.
struct Region {
    area: Rect,
    target: Box<dyn Fn(usize, usize) -> Target>,
}

/// What was drawn where, in one frame.
#[derive(Default)]
pub struct Targets {
    regions: Vec<Region>,
}

impl Targets {
    pub fn add(&mut self, area: Rect, target: impl Fn(usize, usize) -> Target + 'static) {
        self.regions.push(Region {
            area,
            target: Box::new(target),
        });
    }

    /// Of several, the one that was drawn last.
    pub fn at(&self, x: u16, y: u16) -> Option<Target> {
        let position = Position::new(x, y);
        let Region { area, target } = self
            .regions
            .iter()
            .rfind(|region| region.area.contains(position))?;
        Some(target((x - area.x).into(), (y - area.y).into()))
    }
}
