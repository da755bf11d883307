//! A heap as a tree, with its cheapest entry at the top.

use super::{text::Text, tree::Tree, wave};
use crate::{
    engine::teach::WaitingCell,
    render::{Canvas, Extent, Tone},
};

/// A level more would be too wide for any window.
const MOST_LEVELS: usize = 7;

/// How much a label says of its entry.
#[derive(Clone, Copy)]
enum Detail {
    CellAndCost,
    Cost,
}

pub fn draw(canvas: &mut Canvas, room: Extent, cells: &[WaitingCell]) {
    if cells.is_empty() {
        return Text::new("Heap: empty", Tone::Dim).write(canvas, 0, 0);
    }
    let Some(tree) = largest_that_fits(cells, room) else {
        return;
    };
    // Most heaps here have four levels, and the spacing should not change as one grows to that.
    tree.draw(canvas, room, tree.levels().max(4));
    Text::new("Heap", Tone::Dim).write_if_free(canvas, 0, 0);
    let left_out = cells.len().saturating_sub((1 << tree.levels()) - 1);
    if left_out > 0 {
        Text::new(format!("+{left_out} more"), Tone::Dim).write_right_if_free(canvas, [0]);
    }
}

fn largest_that_fits(cells: &[WaitingCell], room: Extent) -> Option<Tree> {
    for levels in (1..=room.height.min(MOST_LEVELS)).rev() {
        for detail in [Detail::CellAndCost, Detail::Cost] {
            let shown = cells.len().min((1 << levels) - 1);
            let tree = subtree(&cells[..shown], 0, detail);
            if tree.fits(room) {
                return Some(tree);
            }
        }
    }
    None
}

fn subtree(cells: &[WaitingCell], index: usize, detail: Detail) -> Tree {
    let WaitingCell {
        cell,
        cost,
        is_current,
        ..
    } = cells[index];
    let words = match detail {
        Detail::CellAndCost => format!("{cell}:{cost}"),
        Detail::Cost => format!("[{cost}]"),
    };
    let ground = if is_current {
        Tone::Current
    } else {
        wave(cost)
    };
    let children = (2 * index + 1..=2 * index + 2).filter(|&child| child < cells.len());
    Tree {
        label: Text::new(words, Tone::Text).on(ground),
        line_ink: if is_current { Tone::Gold } else { Tone::Faint },
        children: children
            .map(|child| subtree(cells, child, detail))
            .collect(),
    }
}
