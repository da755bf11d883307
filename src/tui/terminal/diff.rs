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
    style::Modifier,
};

use crate::tui::area::width;

const ATTRIBUTES: [(Modifier, Attribute, Attribute); 3] = [
    (Modifier::BOLD, Attribute::Bold, Attribute::NormalIntensity),
    (Modifier::REVERSED, Attribute::Reverse, Attribute::NoReverse),
    (
        Modifier::UNDERLINED,
        Attribute::Underlined,
        Attribute::NoUnderline,
    ),
];

/// The terminal has its plain style before and after.
pub fn write(out: &mut Vec<u8>, old: &Buffer, new: &Buffer) -> io::Result<()> {
    let (mut pen, mut cursor) = (Cell::default(), None);
    for (x, y, cell) in old.diff(new) {
        if cursor != Some((x, y)) {
            queue!(out, MoveTo(x, y))?;
        }
        for (modifier, on, off) in ATTRIBUTES {
            if (pen.modifier ^ cell.modifier).contains(modifier) {
                queue!(
                    out,
                    SetAttribute(if cell.modifier.contains(modifier) {
                        on
                    } else {
                        off
                    })
                )?;
            }
        }
        pen.modifier = cell.modifier;
        // A space shows no ink.
        if cell.symbol() != " " && std::mem::replace(&mut pen.fg, cell.fg) != cell.fg {
            queue!(out, SetForegroundColor(cell.fg.into_crossterm()))?;
        }
        if std::mem::replace(&mut pen.bg, cell.bg) != cell.bg {
            queue!(out, SetBackgroundColor(cell.bg.into_crossterm()))?;
        }
        queue!(out, Print(cell.symbol()))?;
        // Terminals disagree on wide characters, so the cursor is placed afresh after one.
        cursor = Some((
            if width(cell.symbol()) == 1 {
                x + 1
            } else {
                u16::MAX
            },
            y,
        ));
    }
    cursor.map_or(Ok(()), |_| queue!(out, SetAttribute(Attribute::Reset)))
}
