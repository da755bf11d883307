//! A tree of calls. The open calls run down from the top, and a repeated cell has a star.

use super::{FONT, LINE, WIDTH, as_current, named};
use crate::{
    engine::teach::{Call, CallState, Gate, Repeats, Reply},
    render::{
        Tone,
        svg::{
            Drawing,
            element::{Area, Element, Point},
        },
    },
};

const MOST_LEVELS: usize = 6;
const MOST_LEAVES: usize = 7;
const LEAF_WIDTH: f64 = WIDTH / MOST_LEAVES as f64;
const LEVEL_HEIGHT: f64 = 47.0;
const NODE_HEIGHT: f64 = 35.0;

fn leaves(call: &Call) -> usize {
    call.children.iter().map(leaves).sum::<usize>().max(1)
}

/// Draws a call and those under it in the room from `left` on, and gives its middle.
fn draw_call(drawing: &mut Drawing, call: &Call, repeats: Repeats, mut left: f64, y: f64) -> Point {
    let mut x = left + LEAF_WIDTH / 2.0;
    let mut places = Vec::new();
    for child in &call.children {
        places.push(draw_call(drawing, child, repeats, left, y + LEVEL_HEIGHT));
        left += leaves(child) as f64 * LEAF_WIDTH;
    }
    if let (Some(first), Some(last)) = (places.first(), places.last()) {
        x = first.x.midpoint(last.x);
    }
    let middle = Point { x, y };
    for (child, &place) in call.children.iter().zip(&places) {
        drawing.add(branch(middle, place, child));
    }
    drawing.elements.extend(label(call, repeats, middle));
    middle
}

pub fn draw(root: &Call, repeats: Repeats) -> Drawing {
    let mut top = root;
    let mut left_out = 0;
    while top.levels_to_current() > MOST_LEVELS
        && let Some(inner) = top.open_child()
    {
        top = inner;
        left_out += 1;
    }
    // The stack alone always fits, since each of its levels adds one leaf at most.
    let mut candidates = (1..MOST_LEVELS)
        .rev()
        .map(|unfolded| top.pruned(unfolded, MOST_LEVELS));
    let fitting = candidates.find(|tree| leaves(tree) <= MOST_LEAVES);
    let tree = fitting.unwrap_or_else(|| top.pruned(0, MOST_LEVELS));

    let name = match left_out {
        0 => "Calls".into(),
        _ => format!("Calls ({left_out} more above)"),
    };
    let mut drawing = named(&name, LINE + MOST_LEVELS as f64 * LEVEL_HEIGHT - 6.0);
    let key = Element::text(WIDTH - 2.0, FONT, FONT, repeats.key());
    drawing.add(key.right_aligned().fill(repeat_ink(repeats)));
    let left = (WIDTH - leaves(&tree) as f64 * LEAF_WIDTH) / 2.0;
    draw_call(
        &mut drawing,
        &tree,
        repeats,
        left,
        LINE + 2.0 + NODE_HEIGHT / 2.0,
    );
    drawing
}

fn branch(parent: Point, child: Point, call: &Call) -> Element {
    let end = Point {
        y: child.y - NODE_HEIGHT / 2.0,
        ..child
    };
    let line = Element::line(parent, end);
    match call.state {
        _ if call.is_on_the_stack() => line.stroke(Tone::Accent, 3.0),
        CallState::Returned(_) => line.stroke(Tone::Dim, 1.5),
        _ => line.stroke(Tone::Faint, 1.5).set("stroke-dasharray", "4 3"),
    }
}

/// A repeat is a waste in plain recursion, and a saving with a memo.
fn repeat_ink(repeats: Repeats) -> Tone {
    match repeats {
        Repeats::WorkedOutAgain => Tone::Bad,
        Repeats::Remembered => Tone::Good,
    }
}

/// An OR is round, and an AND is square.
fn label(call: &Call, repeats: Repeats, middle: Point) -> Vec<Element> {
    let gate = call.gate_name();
    let state = match call.state {
        CallState::NotYetMade => "to come".into(),
        CallState::Skipped => "skipped".into(),
        CallState::Open => format!("{gate} ?"),
        CallState::Returned(answer) => format!("{gate} {answer}"),
    };
    let is_made = matches!(call.state, CallState::Open | CallState::Returned(_));
    let ground = match call.state {
        _ if call.is_repeat && repeats == Repeats::WorkedOutAgain => Tone::BadCard,
        CallState::Open => Tone::Chosen,
        CallState::Returned(Reply::YesNo(true)) => Tone::GoodCard,
        CallState::Returned(_) => Tone::Shaded,
        CallState::NotYetMade | CallState::Skipped => Tone::Paper,
    };
    let radius = if call.gate == Some(Gate::Or) {
        15.0
    } else {
        2.0
    };
    let area = Area::around(middle, LEAF_WIDTH - 7.0, NODE_HEIGHT);
    let shape = area.rect().rounded(radius).fill(ground);
    let mut elements = if call.is_current {
        as_current(shape).into()
    } else if call.is_repeat {
        vec![shape.stroke(repeat_ink(repeats), 2.5)]
    } else if is_made {
        vec![shape.stroke(Tone::Dim, 1.0)]
    } else {
        vec![
            shape
                .stroke(Tone::Faint, 1.0)
                .set("stroke-dasharray", "4 3"),
        ]
    };

    let star = if call.is_repeat { "*" } else { "" };
    let ink = if is_made { Tone::Text } else { Tone::Dim };
    let name = Element::text(
        middle.x,
        middle.y - 3.0,
        13.0,
        &format!("{}{star}", call.cell),
    );
    elements.push(name.bold().centred().fill(ink));
    // A long number gets smaller print, to stay inside its box.
    let font = (1.7 * area.width / state.len() as f64).min(12.5);
    let state = Element::text(middle.x, middle.y + 11.5, font, &state);
    elements.push(state.centred().fill(ink));
    elements
}
