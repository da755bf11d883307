use std::collections::HashMap;

use crate::grid::{Dir, Pos};

/// Moves drawn on a board, in order: a route, or the branches of a strategy.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lines {
    segments: Vec<Segment>,
    /// An arm runs from the middle of a cell to one of its sides. For each cell and [`Dir`], this is
    /// the index of the first segment that draws that arm.
    arms: HashMap<Pos, [Option<u32>; 4]>,
}

/// One move between neighbouring cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Segment {
    pub from: Pos,
    pub to: Pos,
}

impl Lines {
    /// The lines along a route.
    pub fn through(route: &[Pos]) -> Self {
        let mut lines = Self::default();
        for pair in route.windows(2) {
            lines.join(pair[0], pair[1]);
        }
        lines
    }

    /// Adds a move.
    pub fn join(&mut self, from: Pos, to: Pos) {
        let Some(dir) = Dir::between(from, to) else {
            return;
        };
        let index = self.segments.len() as u32;
        self.arms.entry(from).or_default()[dir as usize].get_or_insert(index);
        self.arms.entry(to).or_default()[dir.opposite() as usize].get_or_insert(index);
        self.segments.push(Segment { from, to });
    }

    /// Keeps only the first moves.
    pub fn truncate(&mut self, kept: usize) {
        let kept = kept.min(self.segments.len());
        for segment in self.segments.drain(kept..) {
            for end in [segment.from, segment.to] {
                for arm in self.arms.entry(end).or_default() {
                    *arm = arm.filter(|&index| (index as usize) < kept);
                }
            }
        }
    }

    pub fn segments(&self) -> &[Segment] {
        &self.segments
    }

    /// Whether the first `shown` moves draw this arm of a cell.
    pub fn has_arm(&self, pos: Pos, dir: Dir, shown: usize) -> bool {
        self.first_move(pos, dir).is_some_and(|index| index < shown)
    }

    /// The index of the first move that draws this arm of a cell.
    pub fn first_move(&self, pos: Pos, dir: Dir) -> Option<usize> {
        let index = self.arms.get(&pos)?[dir as usize]?;
        Some(index as usize)
    }
}
