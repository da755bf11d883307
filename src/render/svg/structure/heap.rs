//! A heap as a tree, with its cheapest entry at the top.

use super::{FONT, WIDTH, named, note, plate, tile};
use crate::{
    engine::teach::WaitingCell,
    render::{
        Tone,
        svg::{
            Drawing,
            element::{Area, Element, Point},
        },
    },
};

/// The levels whose entries name their cells. One more level shows only costs.
const FULL_LEVELS: u32 = 4;
const MOST_ENTRIES: usize = (1 << (FULL_LEVELS + 1)) - 1;
const LEVEL_HEIGHT: f64 = 52.0;
const TILE_HEIGHT: f64 = 40.0;

pub fn draw(cells: &[WaitingCell]) -> Drawing {
    let shown = &cells[..cells.len().min(MOST_ENTRIES)];
    let mut drawing = named("Heap", (FULL_LEVELS + 1) as f64 * LEVEL_HEIGHT - 10.0);
    let remark = match cells.len() - shown.len() {
        _ if cells.is_empty() => "empty".into(),
        0 => "cost, and (row,column)".into(),
        left_out => format!("{left_out} more below"),
    };
    drawing.add(note(WIDTH - 2.0, FONT, &remark).right_aligned());

    for index in 1..shown.len() {
        let child = place(index);
        let parent = place((index - 1) / 2);
        drawing.add(Element::line(parent, child).stroke(Tone::Faint, 2.0));
    }
    for (index, waiting) in shown.iter().enumerate() {
        let middle = place(index);
        if level(index) < FULL_LEVELS {
            let area = Area::around(middle, 52.0, TILE_HEIGHT);
            drawing.elements.extend(tile(area, waiting));
        } else {
            let area = Area::around(middle, 25.0, 24.0);
            drawing.elements.extend(plate(area, waiting));
            let cost = Element::text(middle.x, middle.y + 5.0, 13.0, &waiting.cost.to_string());
            drawing.add(cost.bold().centred());
        }
    }
    drawing
}

fn level(index: usize) -> u32 {
    (index + 1).ilog2()
}

/// The middle of an entry. Each has a place of its own, so the tree holds still as it grows.
fn place(index: usize) -> Point {
    let entries_in_level = 1 << level(index);
    let before_in_level = index + 1 - entries_in_level;
    let y = 4.0 + TILE_HEIGHT / 2.0 + f64::from(level(index)) * LEVEL_HEIGHT;
    let is_small = level(index) == FULL_LEVELS;
    Point {
        x: WIDTH * (before_in_level as f64 + 0.5) / entries_in_level as f64,
        y: if is_small { y - 4.0 } else { y },
    }
}
