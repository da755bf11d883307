//! What a method keeps beside its table, such as its queue. Shapes and words tell everything, so
//! colour only helps.

mod call_tree;
mod heap;
mod number_line;
mod row;

use super::{
    Drawing,
    element::{Area, Element, MONOSPACE},
    picture::lines_within,
};
use crate::{
    engine::teach::{Step, Structure, WaitingCell},
    render::Tone,
};

const WIDTH: f64 = 492.0;
/// The height of a line of words, such as the name over a structure.
const LINE: f64 = 24.0;
const FONT: f64 = 15.0;
const LISTING_LETTERS: usize = 50;
const MOST_LISTING_LINES: usize = 3;

/// The step's structure, and its listings under that. It is empty if the step has neither.
pub fn structures(step: &Step) -> Drawing {
    let mut drawing = match &step.structure {
        Some(Structure::Deque(cells)) => row::draw(&row::DEQUE, cells),
        Some(Structure::Queue(cells)) => row::draw(&row::QUEUE, cells),
        Some(Structure::Heap(cells)) => heap::draw(cells),
        Some(Structure::NumberLine(line)) => number_line::draw(line),
        Some(Structure::CallTree(root, repeats)) => call_tree::draw(root, *repeats),
        None => Drawing::new(WIDTH, 0.0),
    };
    for listing in &step.listings {
        drawing.height += LINE + 4.0;
        drawing.add(note(2.0, drawing.height - 8.0, listing.name));
        let items = match listing.items.as_slice() {
            [] => "none yet".into(),
            items => items.join("  "),
        };
        for line in lines_within(&items, LISTING_LETTERS, MOST_LISTING_LINES) {
            drawing.height += LINE;
            let text = Element::text(2.0, drawing.height - 8.0, 16.0, &line);
            drawing.add(text.set("font-family", MONOSPACE));
        }
    }
    drawing
}

/// An empty drawing with a name in its corner.
fn named(name: &str, height: f64) -> Drawing {
    let mut drawing = Drawing::new(WIDTH, height);
    drawing.add(Element::text(2.0, FONT, FONT, name).bold());
    drawing
}

/// Words that explain a structure.
fn note(x: f64, y: f64, words: &str) -> Element {
    Element::text(x, y, FONT, words).fill(Tone::Dim)
}

/// Outlines a shape as the current cell is on the board.
fn as_current(shape: Element) -> [Element; 2] {
    [
        shape.clone().stroke(Tone::Text, 5.5),
        shape.stroke(Tone::Current, 3.0),
    ]
}

/// The plate of a waiting cell, in the colour that its cost has on the board.
fn plate(area: Area, waiting: &WaitingCell) -> Vec<Element> {
    let band = waiting.cost % Tone::PALE_WAVE.len() as u64;
    let shape = area
        .rect()
        .rounded(7.0)
        .fill(Tone::PALE_WAVE[band as usize]);
    if waiting.is_current {
        as_current(shape).into()
    } else {
        vec![shape.stroke(Tone::Dim, 1.0)]
    }
}

/// A waiting cell's cost over its name.
fn tile(area: Area, waiting: &WaitingCell) -> Vec<Element> {
    let x = area.left + area.width / 2.0;
    let y = area.top + area.height / 2.0;
    let name = waiting.cell.to_string();
    let name_size = (2.0 * area.width / (name.len() + 1) as f64).min(13.0);
    let cost = Element::text(x, y + 1.0, 19.0, &waiting.cost.to_string());
    let mut elements = plate(area, waiting);
    elements.push(cost.bold().centred());
    elements.push(Element::text(x, y + 15.0, name_size, &name).centred());
    elements
}
