//! A binary tree of labels, with its root at the top.

use super::text::Text;
use crate::render::{Canvas, Extent, Tone};

/// A label and what hangs from it.
pub struct Tree {
    pub label: Text,
    /// Of the line that leads to it.
    pub line_ink: Tone,
    /// At most two.
    pub children: Vec<Tree>,
}

impl Tree {
    pub fn fits(&self, room: Extent) -> bool {
        self.width() <= room.width && self.levels() <= room.height
    }

    /// Draws it in the middle of the room, with a row between the levels if there are rows for
    /// `most_levels` of them so.
    pub fn draw(&self, canvas: &mut Canvas, room: Extent, most_levels: usize) {
        let level_height = if 2 * most_levels <= room.height + 1 {
            2
        } else {
            1
        };
        self.draw_around(canvas, room.width / 2, 0, level_height);
    }

    pub fn levels(&self) -> usize {
        let below = self.children.iter().map(Self::levels).max();
        1 + below.unwrap_or(0)
    }

    /// With a margin, and always even, so that it has halves.
    fn label_width(&self) -> usize {
        (self.label.width() + 1).next_multiple_of(2)
    }

    fn width(&self) -> usize {
        let shares = self.children.iter().map(|child| self.share_of(child));
        shares.sum::<usize>().max(self.label_width())
    }

    /// A child gets enough columns for the line to it to start beside this label.
    fn share_of(&self, child: &Self) -> usize {
        child.width().max(self.label_width())
    }

    fn draw_around(&self, canvas: &mut Canvas, middle: usize, y: usize, level_height: usize) {
        let mut left = middle.saturating_sub(self.width() / 2);
        for child in &self.children {
            let share = self.share_of(child);
            let x = left + share / 2;
            left += share;
            for between in x.min(middle)..x.max(middle) {
                canvas.put(between, y, '─', child.line_ink);
            }
            canvas.put(x, y, if x < middle { '╭' } else { '╮' }, child.line_ink);
            for below in y + 1..y + level_height {
                canvas.put(x, below, '│', child.line_ink);
            }
            child.draw_around(canvas, x, y + level_height, level_height);
        }
        let start = self.label.start_around(middle, canvas);
        self.label.write(canvas, start, y);
    }
}
