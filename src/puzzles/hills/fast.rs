//! The answer alone, for large inputs. To learn the method, read `algorithms/dijkstra.rs` instead.
//!
//! It floods all that the limit allows, raises the limit to the gentlest cliff round the flood, and
//! repeats. Only cells at such a cliff go into the heap, and no cost is kept for any cell.

use std::{cmp::Reverse, collections::BinaryHeap, hint::select_unpredictable};

use super::{
    PROFILE,
    rules::{MAX_HEIGHT, Slope},
};
use crate::{
    algorithms::push_if,
    engine::puzzle::{Answer, FastSolver},
    format::{fast::Scratch, stream::RowSink},
    grid::{Cell, Size},
};

/// Stands in for the height of a flooded cell, and of the border. No real step is as steep as one to it.
const CLOSED: Cell = Cell(i32::MIN);

/// A flooded cell, which has to carry its own height.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Flooded {
    index: u32,
    height: Cell,
}

/// A board with a border, so that every cell has four neighbours.
#[derive(Default)]
pub struct Terrain {
    scratch: Scratch,
    heights: Vec<Cell>,
    cols: usize,
}

impl RowSink for Terrain {
    fn start(&mut self, size: Size) {
        self.cols = size.cols;
        self.heights.clear();
        self.heights.resize(self.stride(), CLOSED);
    }

    fn row(&mut self, line: &[u8]) -> Option<()> {
        self.scratch
            .cells(line, self.cols, PROFILE.alphabet, &mut self.heights)?;
        self.heights.push(CLOSED);
        Some(())
    }
}

impl FastSolver for Terrain {
    fn answer(&mut self) -> Answer {
        let start = self.stride();
        let exit = self.heights.len() - 2;
        self.heights
            .resize(self.heights.len() + self.stride(), CLOSED);

        let mut limit = 0;
        let mut stack = vec![Flooded {
            index: start as u32,
            height: std::mem::replace(&mut self.heights[start], CLOSED),
        }];
        let mut shore = Vec::new();
        let mut cliffs = BinaryHeap::new();
        loop {
            while let Some(cell) = stack.pop() {
                let is_at_cliff = self.spread(cell, limit, &mut stack);
                push_if(is_at_cliff, &mut shore, cell);
                if self.heights[exit] == CLOSED {
                    return Answer::Number(limit.into());
                }
            }
            // The flood has since come round many of these cliffs.
            let still_there = shore
                .drain(..)
                .filter_map(|cell| Some(Reverse((self.gentlest_cliff(cell)?, cell))));
            cliffs.extend(still_there);
            // A cliff that is gone by now does no harm: the exit lies beyond a steeper one.
            let Reverse((gentlest, cell)) = cliffs.pop().expect("the exit is not flooded yet");
            limit = gentlest;
            stack.push(cell);
        }
    }
}

impl Terrain {
    /// One column of border serves both sides.
    fn stride(&self) -> usize {
        self.cols + 1
    }

    /// Those towards the exit come last, so that they leave the stack first.
    fn neighbours(&self, cell: Flooded) -> [usize; 4] {
        let index = cell.index as usize;
        [
            index - self.stride(),
            index - 1,
            index + self.stride(),
            index + 1,
        ]
    }

    /// Floods the neighbours within the limit, and tells whether any other is still dry.
    #[inline(always)]
    fn spread(&mut self, from: Flooded, limit: Slope, stack: &mut Vec<Flooded>) -> bool {
        let mut is_at_cliff = false;
        for index in self.neighbours(from) {
            let height = self.heights[index];
            let is_within = height.0.abs_diff(from.height.0) <= limit;
            self.heights[index] = select_unpredictable(is_within, CLOSED, height);
            is_at_cliff |= self.heights[index] != CLOSED;
            let index = index as u32;
            push_if(is_within, stack, Flooded { index, height });
        }
        is_at_cliff
    }

    fn gentlest_cliff(&self, cell: Flooded) -> Option<Slope> {
        let slopes = self
            .neighbours(cell)
            .map(|index| self.heights[index].0.abs_diff(cell.height.0));
        slopes
            .into_iter()
            .min()
            .filter(|&slope| slope <= MAX_HEIGHT.unsigned_abs())
    }
}
