//! An AND/OR tree of calls. The open calls run down from the top, and a repeated cell has a star.

use super::{text::Text, tree::Tree};
use crate::{
    engine::{Call, CallState, Gate},
    format::words::yes_no,
    render::{Canvas, Extent, Tone},
};

/// The most levels that are unfolded under a call that has returned.
const MOST_UNFOLDED: usize = 4;

pub fn draw(canvas: &mut Canvas, room: Extent, root: &Call) {
    let Some(tree) = largest_that_fits(root, room) else {
        return;
    };
    tree.draw(canvas, room, tree.levels().max(6));
    Text::new("Calls", Tone::Dim).write_if_free(canvas, 0, 0);
    Text::new("* asked before", Tone::Bad).write_right_if_free(canvas, 0);
}

/// Finished calls are folded up first. Only then are the outermost open calls left out.
fn largest_that_fits(root: &Call, room: Extent) -> Option<Tree> {
    let mut top = root;
    loop {
        for unfolded in (0..=MOST_UNFOLDED).rev() {
            let tree = subtree(top, unfolded, room.height);
            if tree.fits(room) && calls_down_to_current(top) <= room.height {
                return Some(tree);
            }
        }
        top = top.children.iter().find(|child| is_on_the_stack(child))?;
    }
}

fn is_on_the_stack(call: &Call) -> bool {
    call.is_current || call.state == CallState::Open
}

/// The levels from a call to the current one, and to that one's own children.
fn calls_down_to_current(call: &Call) -> usize {
    match call.children.iter().find(|child| is_on_the_stack(child)) {
        Some(child) => 1 + calls_down_to_current(child),
        None => 1 + usize::from(!call.children.is_empty()),
    }
}

/// At most `levels` levels, of which `unfolded` may lie under a finished call.
fn subtree(call: &Call, unfolded: usize, levels: usize) -> Tree {
    let unfolded_below = if is_on_the_stack(call) {
        Some(unfolded)
    } else {
        unfolded.checked_sub(1)
    };
    let mut children = Vec::new();
    if let Some(unfolded) = unfolded_below
        && levels > 1
    {
        for child in &call.children {
            children.push(subtree(child, unfolded, levels - 1));
        }
    }
    Tree {
        label: label(call),
        line_ink: if is_on_the_stack(call) {
            Tone::Accent
        } else {
            Tone::Faint
        },
        children,
    }
}

fn label(call: &Call) -> Text {
    let star = if call.is_repeat { "*" } else { "" };
    let gate = match call.gate {
        Some(Gate::Or) => "OR",
        Some(Gate::And) => "AND",
        None => "end",
    };
    let cell = call.cell;
    let text = match call.state {
        CallState::NotYetMade => Text::new(cell.to_string(), Tone::Faint),
        CallState::Skipped => Text::new(format!("{cell} skip"), Tone::Faint),
        CallState::Open => Text::new(format!("{star}{gate}{cell}"), Tone::Accent),
        CallState::Returned(answer) => {
            let ink = if answer { Tone::Good } else { Tone::Text };
            Text::new(format!("{star}{gate}{cell} {}", yes_no(answer)), ink)
        }
    };
    if call.is_current {
        Text::new(format!("[{}]", text.words), Tone::Text).on(Tone::Current)
    } else if call.is_repeat {
        Text::new(text.words, Tone::Text).on(Tone::Alarm)
    } else {
        text
    }
}
