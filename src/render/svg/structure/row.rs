//! A deque or a queue: a row of tiles with two ends.

use super::{FONT, LINE, WIDTH, named, note, tile};
use crate::{
    engine::teach::WaitingCell,
    render::{
        Tone,
        svg::{
            Drawing,
            element::{Area, Element},
        },
    },
};

/// Of a longer row, the middle is left out.
const PLACES: usize = 9;
const PLACE_WIDTH: f64 = WIDTH / PLACES as f64;
const TILE_TOP: f64 = LINE + 8.0;
const TILE_HEIGHT: f64 = 52.0;
const MARGIN: f64 = 3.0;

/// What a container and its ends are called. The arrows show which way cells pass.
pub struct Names {
    container: &'static str,
    front: &'static str,
}

pub const DEQUE: Names = Names {
    container: "Deque",
    front: "↔ front",
};
pub const QUEUE: Names = Names {
    container: "Queue",
    front: "← front",
};

pub fn draw(names: &Names, cells: &[WaitingCell]) -> Drawing {
    let foot = TILE_TOP + TILE_HEIGHT + LINE;
    let mut drawing = named(names.container, foot + 8.0);
    drawing.add(note(WIDTH - 2.0, FONT, "cost, and (row,column)").right_aligned());
    if cells.is_empty() {
        drawing.add(note(MARGIN, TILE_TOP + 32.0, "empty"));
        return drawing;
    }

    let places = cells.len().min(PLACES);
    let is_cut = cells.len() > PLACES;
    for place in 0..places {
        let area = Area {
            left: place as f64 * PLACE_WIDTH + MARGIN,
            top: TILE_TOP,
            width: PLACE_WIDTH - 2.0 * MARGIN,
            height: TILE_HEIGHT,
        };
        let middle = area.left + area.width / 2.0;
        if is_cut && place == PLACES / 2 {
            let left_out = cells.len() - (PLACES - 1);
            drawing.add(note(middle, TILE_TOP + 23.0, &left_out.to_string()).centred());
            drawing.add(note(middle, TILE_TOP + 40.0, "more").centred());
            continue;
        }
        let waiting = if place < PLACES / 2 {
            &cells[place]
        } else {
            &cells[cells.len() - (places - place)]
        };
        drawing.elements.extend(tile(area, waiting));
        if waiting.is_repeat {
            let again = Element::text(middle, TILE_TOP - 5.0, 11.0, "again");
            drawing.add(again.bold().centred().fill(Tone::Bad));
        }
    }

    let end = |x, words| Element::text(x, foot, FONT, words).fill(Tone::Accent);
    let back = places.max(3) as f64 * PLACE_WIDTH - MARGIN;
    drawing.add(end(MARGIN, names.front));
    drawing.add(end(back, "back ←").right_aligned());
    drawing
}
