//! A tree of calls. The open calls run down from the top, and a repeated cell has a star.

use super::{text::Text, tree::Tree};
use crate::{
    engine::teach::{Call, CallState, Repeats, Reply},
    render::{Canvas, Extent, Tone},
};

/// The most levels that are unfolded under a call that has returned.
const MOST_UNFOLDED: usize = 4;

pub fn draw(canvas: &mut Canvas, room: Extent, root: &Call, repeats: Repeats) {
    let Some(tree) = largest_that_fits(root, room, repeats) else {
        return;
    };
    tree.draw(canvas, room, tree.levels().max(6));
    Text::new("Calls", Tone::Dim).write_if_free(canvas, 0, 0);
    let key_ink = match repeats {
        Repeats::WorkedOutAgain => Tone::Bad,
        Repeats::Remembered => Tone::Gold,
    };
    let top_or_bottom = [0, room.height.saturating_sub(1)];
    Text::new(repeats.key(), key_ink).write_right_if_free(canvas, top_or_bottom);
}

/// Finished calls are folded up first. Only then are the outermost open calls left out.
fn largest_that_fits(root: &Call, room: Extent, repeats: Repeats) -> Option<Tree> {
    let mut top = root;
    loop {
        for unfolded in (0..=MOST_UNFOLDED).rev() {
            let tree = as_tree(&top.pruned(unfolded, room.height), repeats);
            if tree.fits(room) && top.levels_to_current() <= room.height {
                return Some(tree);
            }
        }
        top = top.open_child()?;
    }
}

fn as_tree(call: &Call, repeats: Repeats) -> Tree {
    Tree {
        label: label(call, repeats),
        line_ink: if call.is_on_the_stack() {
            Tone::Accent
        } else {
            Tone::Faint
        },
        children: call
            .children
            .iter()
            .map(|child| as_tree(child, repeats))
            .collect(),
    }
}

fn label(call: &Call, repeats: Repeats) -> Text {
    let star = if call.is_repeat { "*" } else { "" };
    let gate = call.gate_name();
    let cell = call.cell;
    let text = match call.state {
        CallState::NotYetMade => Text::new(cell.to_string(), Tone::Faint),
        CallState::Skipped => Text::new(format!("{cell} skip"), Tone::Faint),
        CallState::Open => Text::new(format!("{star}{gate}{cell}"), Tone::Accent),
        CallState::Returned(Reply::Number(number)) => {
            Text::new(format!("{star}{gate}{cell}={number}"), Tone::Text)
        }
        CallState::Returned(answer) => {
            let ink = if answer == Reply::YesNo(true) {
                Tone::Good
            } else {
                Tone::Text
            };
            Text::new(format!("{star}{gate}{cell} {answer}"), ink)
        }
    };
    if call.is_current {
        Text::new(format!("[{}]", text.words), Tone::Text).on(Tone::Current)
    } else if call.is_repeat && repeats == Repeats::Remembered {
        Text::new(text.words, Tone::Gold)
    } else if call.is_repeat {
        Text::new(text.words, Tone::Text).on(Tone::Alarm)
    } else {
        text
    }
}
