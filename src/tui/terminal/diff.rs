//! The bytes that turn one frame into the next. ratatui's backend sends both colours whenever one
//! changes, which makes a step half as long again.

use std::io::{self, Write};

use crossterm::{
    cursor::{MoveRight, MoveTo},
    queue,
    style::{Attribute, Colors, SetAttribute, SetColors},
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

/// With more changes than this, a frame is no step, and is not worth sorting.
const MOST_SORTED_CHANGES: usize = 500;

/// A cell that differs from the last frame's.
#[derive(Clone, Copy)]
struct Change<'a> {
    position: Position,
    cell: &'a Cell,
}

/// Writes the cells that differ. The terminal has its plain style before and after.
pub fn write(out: &mut Vec<u8>, old: &Buffer, new: &Buffer) -> io::Result<()> {
    let mut changes = Vec::new();
    for (x, y, cell) in old.diff(new) {
        let position = Position::new(x, y);
        changes.push(Change { position, cell });
    }
    if changes.is_empty() {
        return Ok(());
    }
    let mut bytes = encode(&changes)?;
    // A wide character must be written in order with the cell that it covers.
    let is_narrow = |change: &Change| {
        change.cell.symbol().width() == 1
            && old
                .cell(change.position)
                .is_none_or(|old| old.symbol().width() == 1)
    };
    if changes.len() <= MOST_SORTED_CHANGES && changes.iter().all(is_narrow) {
        let sorted = encode(&by_colour(changes))?;
        if sorted.len() < bytes.len() {
            bytes = sorted;
        }
    }
    out.append(&mut bytes);
    Ok(())
}

/// A colour takes more bytes than a move of the cursor, so it can pay to send each only once.
fn by_colour(mut changes: Vec<Change>) -> Vec<Change> {
    let mut sorted: Vec<Change> = Vec::new();
    while let Some(&first) = changes.first() {
        let ground = sorted.last().map(|last| last.cell.bg);
        let on_same_ground = changes.iter().find(|change| Some(change.cell.bg) == ground);
        let ground = on_same_ground.unwrap_or(&first).cell.bg;
        let inked = |change: &&Change| change.cell.bg == ground && change.cell.symbol() != " ";
        let ink = changes.iter().find(inked).map(|change| change.cell.fg);
        // A space shows no ink, so it goes with any.
        let matches = |change: &mut Change| {
            change.cell.bg == ground && (Some(change.cell.fg) == ink || change.cell.symbol() == " ")
        };
        sorted.extend(changes.extract_if(.., matches));
    }
    sorted
}

fn encode(changes: &[Change]) -> io::Result<Vec<u8>> {
    let mut out = Vec::new();
    let mut pen = Pen::default();
    for change in changes {
        pen.move_to(&mut out, change.position)?;
        pen.take_style(&mut out, change.cell)?;
        pen.print(&mut out, change.cell.symbol())?;
    }
    queue!(out, SetAttribute(Attribute::Reset))?;
    Ok(out)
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
        match self.position.replace(position) {
            Some(from) if from == position => Ok(()),
            Some(from) if from.y == position.y && from.x < position.x => {
                queue!(out, MoveRight(position.x - from.x))
            }
            _ => queue!(out, MoveTo(position.x, position.y)),
        }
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

        // A reversed or underlined space shows its ink too.
        let shows_ink = cell.symbol() != " "
            || cell
                .modifier
                .intersects(Modifier::REVERSED | Modifier::UNDERLINED);
        let mut colours = Colors {
            foreground: None,
            background: None,
        };
        if shows_ink && self.foreground != cell.fg {
            self.foreground = cell.fg;
            colours.foreground = Some(cell.fg.into_crossterm());
        }
        if self.background != cell.bg {
            self.background = cell.bg;
            colours.background = Some(cell.bg.into_crossterm());
        }
        if colours.foreground.is_none() && colours.background.is_none() {
            return Ok(());
        }
        queue!(out, SetColors(colours))
    }

    fn print(&mut self, out: &mut Vec<u8>, symbol: &str) -> io::Result<()> {
        self.position = match self.position {
            Some(Position { x, y }) if symbol.width() == 1 => Some(Position::new(x + 1, y)),
            // Terminals disagree on how far a wide character moves the cursor.
            _ => None,
        };
        out.write_all(symbol.as_bytes())
    }
}
