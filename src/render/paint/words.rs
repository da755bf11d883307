//! What is written on a cell: its label, and a solver's value under that.

use std::ops::Range;

use super::{CellView, ground};
use crate::{
    engine::scene::{CellContents, Mark},
    render::{
        Canvas, Extent, PieceArt, Sprite, Tone,
        label::{self, Label},
    },
};

/// The rows that large print takes.
pub const LARGE_ROWS: usize = 3;

pub fn paint(canvas: &mut Canvas, cell: CellView) {
    let contents = cell.contents;
    let inner = cell.inner();
    let main = label::main(contents, inner.width);
    let value = label::value(contents, inner.width);
    match (main, value) {
        (main, Some(value)) => paint_with_value(canvas, cell, main, value),
        (Some(main), None) => {
            let rows = cell.top..cell.top + inner.height;
            let is_toll = !contents.tolls.is_empty() && inner.height > LARGE_ROWS;
            if !(is_toll && print_large(canvas, cell, &main, rows)) {
                write(canvas, cell, &bracketed(cell, main), main_row(cell));
            }
        }
        (None, None) if ground::highlight(contents).is_some() => {
            // In two columns, brackets have nothing between them.
            let blank = Label::bold(if inner.width > 2 { " " } else { "" }, Tone::Text);
            write(canvas, cell, &bracketed(cell, blank), cell.middle_y());
        }
        (None, None) => {}
    }
}

/// Among values in large print, labels keep to the top row so that they line up.
fn main_row(cell: CellView) -> usize {
    if cell.is_among_values && cell.is_numbered() && has_large_values(cell) {
        cell.top
    } else if cell.is_among_values && cell.contents.relief.is_some() {
        // The value goes under it, and the last row is the cliff's.
        cell.top + cell.inner().height.saturating_sub(3) / 2
    } else {
        cell.middle_y()
    }
}

fn has_large_values(cell: CellView) -> bool {
    // On a floor, a route runs through the middle of its cells.
    let is_crossed = !cell.is_card() && cell.contents.has_lines();
    let is_high = cell.inner().height > LARGE_ROWS + usize::from(cell.is_numbered());
    cell.art.has_blocks() && is_high && !is_crossed
}

fn paint_with_value(canvas: &mut Canvas, cell: CellView, main: Option<Label>, value: Label) {
    let inner = cell.inner();
    // On a card, the top row is for its own number.
    let rows = cell.top + usize::from(cell.is_numbered())..cell.top + inner.height;
    if has_large_values(cell) && print_large(canvas, cell, &value, rows) {
        paint_sides(canvas, cell);
        match main {
            Some(main) if cell.is_numbered() => write(canvas, cell, &main, cell.top),
            Some(main) => write_at(canvas, cell, &main, cell.left, cell.top),
            None => {}
        }
        return;
    }
    if cell.tile.height == 1 {
        let both = match main {
            Some(main) => main.followed_by(&value, inner.width),
            None => value,
        };
        return write(canvas, cell, &bracketed(cell, both), cell.top);
    }
    let lines_up = cell.is_card() && inner.height > 1;
    let value_row = main_row(cell) + usize::from(main.is_some() || lines_up);
    if let Some(main) = main {
        write(canvas, cell, &main, main_row(cell));
    }
    write(canvas, cell, &bracketed(cell, value), value_row);
}

/// Writes a number in the middle of some rows in large print, and tells whether it could.
pub fn print_large(canvas: &mut Canvas, cell: CellView, label: &Label, rows: Range<usize>) -> bool {
    // A column stays free on each side, for brackets and to part it from the next number.
    let room = Extent {
        width: cell.inner().width.saturating_sub(2),
        height: rows.len().min(2 * LARGE_ROWS),
    };
    let print = Sprite::large_print(&label.text, label.ink).filter(|_| cell.art.has_blocks());
    let Some(print) = print.filter(|print| print.width() <= room.width) else {
        return false;
    };
    let Some(print) = print.grown_to(room) else {
        return false;
    };
    let left = cell.centre(print.width());
    let top = rows.start + (rows.len() - print.height()) / 2;
    let tone = ground::tone(cell, !cell.is_among_values);
    for y in top..top + print.height() {
        for x in left..left + print.width() {
            canvas.put(x, y, ' ', Tone::Text);
            canvas.set_ground(x, y, tone);
        }
    }
    print.draw(canvas, left, top);
    true
}

/// What goes round the cell being worked on, and round those that it reads.
pub fn brackets(contents: &CellContents) -> Option<[char; 2]> {
    match contents.mark? {
        Mark::Current | Mark::Chosen => Some(['[', ']']),
        Mark::Read | Mark::Changed => Some(['(', ')']),
        _ => None,
    }
}

fn bracketed(cell: CellView, mut label: Label) -> Label {
    if let Some([open, close]) = brackets(cell.contents)
        && label.width() + 2 <= cell.inner().width
    {
        label.text = format!("{open}{}{close}", label.text);
    }
    label
}

/// A mark at the two sides of a cell whose middle is taken by a drawing.
pub fn paint_sides(canvas: &mut Canvas, cell: CellView) {
    let Some(highlight) = ground::highlight(cell.contents) else {
        return;
    };
    let inner = cell.inner();
    let sides = [cell.left, cell.left + inner.width - 1];
    let symbols = brackets(cell.contents).unwrap_or([' '; 2]);
    for (x, symbol) in sides.into_iter().zip(symbols) {
        for y in cell.top..cell.top + inner.height {
            canvas.set_ground(x, y, highlight);
        }
        canvas.put(x, cell.middle_y(), symbol, Tone::Text);
    }
}

/// Writes in the middle of a row.
pub fn write(canvas: &mut Canvas, cell: CellView, label: &Label, y: usize) {
    write_at(canvas, cell, label, cell.centre(label.width()), y);
}

fn write_at(canvas: &mut Canvas, cell: CellView, label: &Label, left: usize, y: usize) {
    let contents = cell.contents;
    let end = cell.left + cell.inner().width;
    // A floor keeps its colour, so a highlight covers only what is written.
    let mut chip = ground::highlight(contents).filter(|_| !cell.is_card());
    if chip.is_none() && label.is_token && cell.is_among_values {
        chip = contents.token.map(|token| PieceArt::of(token).ground());
    }
    for (x, symbol) in (left..end).zip(label.text.chars()) {
        canvas.put(x, y, symbol, label.ink);
        if let Some(dot) = canvas.dot_mut(x, y) {
            dot.bold = label.is_bold;
        }
    }
    if let Some(chip) = chip {
        let margin = usize::from(brackets(contents).is_none());
        let first = left.saturating_sub(margin).max(cell.left);
        for x in first..end.min(left + label.width() + margin) {
            canvas.set_ground(x, y, chip);
        }
    }
}
