//! A method's own structures, such as its queue.

use super::{
    Drawing,
    element::{Element, MONOSPACE},
    picture::lines_within,
};
use crate::{engine::Step, render::Tone};

const WIDTH: f64 = 480.0;
const ROW: f64 = 22.0;

/// One under another. It has no height if the step has none.
pub fn structures(step: &Step) -> Drawing {
    let mut drawing = Drawing::new(WIDTH, 0.0);
    for listing in &step.listings {
        drawing.height += ROW;
        drawing.add(Element::text(0.0, drawing.height - 6.0, 15.0, listing.name).fill(Tone::Dim));
        for line in lines_within(&listing.items.join(" "), 48, 4) {
            drawing.height += ROW;
            let text = Element::text(0.0, drawing.height - 6.0, 16.0, &line);
            drawing.add(text.set("font-family", MONOSPACE));
        }
    }
    drawing
}
