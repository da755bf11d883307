//! What the mouse does, and what it does it to.

use ratatui::layout::{Position, Rect};

use super::Command;
use crate::grid::{Dir, Pos};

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
