//! The bytes that turn one frame into the next. ratatui's backend sends both colours whenever one
//! changes, which makes a step half as long again.

use std::io;

use crossterm::{
    cursor::MoveTo,
    queue,
    style::{Attribute, Print, SetAttribute, SetBackgroundColor, SetForegroundColor},
};
use ratatui::{
    backend::IntoCrossterm,
    buffer::{Buffer, Cell},
    layout::Position,
    style::{Color, Modifier},
};
use unicode_width::UnicodeWidthStr;

/// A modifier, and the attributes that turn it on and off.
struct Switch {
    modifier: Modifier,
    on: Attribute,
    off: Attribute,
}

const SWITCHES: [Switch; 3] = [
    Switch {
        modifier: Modifier::BOLD,
        on: Attribute::Bold,
        off: Attribute::NormalIntensity,
    },
    Switch {
        modifier: Modifier::REVERSED,
        on: Attribute::Reverse,
        off: Attribute::NoReverse,
    },
    Switch {
        modifier: Modifier::UNDERLINED,
        on: Attribute::Underlined,
        off: Attribute::NoUnderline,
    },
];

/// Writes the cells that differ. The terminal has its plain style before and after.
pub fn write(out: &mut Vec<u8>, old: &Buffer, new: &Buffer) -> io::Result<()> {
    let changes = old.diff(new);
    if changes.is_empty() {
        return Ok(());
    }
    let mut pen = Pen::default();
    for (x, y, cell) in changes {
        pen.move_to(out, Position::new(x, y))?;
        pen.take_style(out, cell)?;
        pen.print(out, cell.symbol())?;
    }
    queue!(out, SetAttribute(Attribute::Reset))
}

/// Where the terminal will print next and in what style, so that only changes need be sent.
#[derive(Default)]
struct Pen {
    /// `None` while it is not known.
    position: Option<Position>,
    foreground: Color,
    background: Color,
    modifier: Modifier,
}

impl Pen {
    fn move_to(&mut self, out: &mut Vec<u8>, position: Position) -> io::Result<()> {
        if self.position != Some(position) {
            self.position = Some(position);
            queue!(out, MoveTo(position.x, position.y))?;
        }
        Ok(())
    }

    fn take_style(&mut self, out: &mut Vec<u8>, cell: &Cell) -> io::Result<()> {
        for switch in SWITCHES {
            let is_on = self.modifier.contains(switch.modifier);
            let is_wanted = cell.modifier.contains(switch.modifier);
            if is_on != is_wanted {
                let attribute = if is_wanted { switch.on } else { switch.off };
                queue!(out, SetAttribute(attribute))?;
            }
        }
        self.modifier = cell.modifier;

        let shows_ink = cell.symbol() != " ";
        if shows_ink && self.foreground != cell.fg {
            self.foreground = cell.fg;
            queue!(out, SetForegroundColor(cell.fg.into_crossterm()))?;
        }
        if self.background != cell.bg {
            self.background = cell.bg;
            queue!(out, SetBackgroundColor(cell.bg.into_crossterm()))?;
        }
        Ok(())
    }

    fn print(&mut self, out: &mut Vec<u8>, symbol: &str) -> io::Result<()> {
        self.position = match self.position {
            Some(Position { x, y }) if symbol.width() == 1 => Some(Position::new(x + 1, y)),
            // Terminals disagree on how far a wide character moves the cursor.
            _ => None,
        };
        queue!(out, Print(symbol))
    }
}
