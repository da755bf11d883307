use std::collections::HashMap;

use crate::grid::{Dir, Pos};

/// Moves drawn on a board, in order: a route, or the branches of a strategy.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lines {
    /// For each cell and direction, how many moves it takes to draw that arm.
    arms: HashMap<Pos, [Option<u32>; 4]>,
    moves: Vec<(Pos, Dir)>,
}

impl Lines {
    pub fn through(route: impl IntoIterator<Item = Pos>) -> Self {
        let mut lines = Self::default();
        route.into_iter().reduce(|from, to| {
            lines.join(from, to);
            to
        });
        lines
    }

    pub fn join(&mut self, from: Pos, to: Pos) {
        let Some(dir) = Dir::between(from, to) else {
            return;
        };
        let order = self.moves.len() as u32;
        self.arms.entry(from).or_default()[dir as usize].get_or_insert(order);
        self.arms.entry(to).or_default()[dir.opposite() as usize].get_or_insert(order);
        self.moves.push((from, dir));
    }

    /// Keeps only the first moves.
    pub fn truncate(&mut self, kept: usize) {
        for (from, dir) in self.moves.drain(kept.min(self.moves.len())..) {
            let [down, right] = dir.offsets();
            for pos in [
                from,
                Pos::new(
                    from.row.wrapping_add_signed(down),
                    from.col.wrapping_add_signed(right),
                ),
            ] {
                self.arms
                    .entry(pos)
                    .or_default()
                    .iter_mut()
                    .for_each(|arm| *arm = arm.filter(|&order| (order as usize) < kept));
            }
        }
    }

    pub fn moves(&self) -> &[(Pos, Dir)] {
        &self.moves
    }

    /// The arms of a cell, by [`Dir`], that the first `shown` moves draw.
    pub fn arms(&self, pos: Pos, shown: usize) -> [bool; 4] {
        self.arms.get(&pos).map_or([false; 4], |arms| {
            arms.map(|order| order.is_some_and(|order| (order as usize) < shown))
        })
    }
}
