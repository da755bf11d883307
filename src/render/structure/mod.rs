//! A method's deque, heap, number line or tree of calls as characters. Shapes and words tell
//! everything, so colour only helps.

mod call_tree;
mod heap;
mod number_line;
mod row;
#[cfg(test)]
mod tests;
mod text;
mod tree;

use std::ops::RangeInclusive;

use super::{Canvas, Extent, Tone};
use crate::engine::teach::Structure;

/// A picture of exactly this size, with as much of the structure as fits.
pub fn structure(structure: &Structure, room: Extent) -> Canvas {
    let mut canvas = Canvas::new(room.width, room.height);
    match structure {
        Structure::Deque(cells) => row::draw(&mut canvas, room, &row::DEQUE, cells),
        Structure::Queue(cells) => row::draw(&mut canvas, room, &row::QUEUE, cells),
        Structure::Heap(cells) => heap::draw(&mut canvas, room, cells),
        Structure::NumberLine(line) => number_line::draw(&mut canvas, room, line),
        Structure::CallTree(root, repeats) => call_tree::draw(&mut canvas, room, root, *repeats),
    }
    canvas
}

/// The rows that a structure needs to look its best, and the most that it can use. They depend only
/// on its kind, so a layout holds still from step to step.
pub fn structure_rows(structure: &Structure) -> RangeInclusive<usize> {
    match structure {
        Structure::Deque(_) | Structure::Queue(_) => row::BOXED_HEIGHT..=row::BOXED_HEIGHT,
        Structure::Heap(_) => 4..=9,
        Structure::NumberLine(_) => 4..=8,
        Structure::CallTree(..) => 5..=13,
    }
}

/// The colour that a white cell of this cost has on the board.
fn wave(cost: u64) -> Tone {
    Tone::PALE_WAVE[(cost % Tone::PALE_WAVE.len() as u64) as usize]
}
