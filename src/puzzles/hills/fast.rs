//! The answer alone, for large inputs. To learn the method, read `algorithms/dijkstra.rs` instead.
//!
//! It floods all that the limit allows, raises the limit to the gentlest cliff round the flood, and
//! repeats. Only cells at such a cliff go into the heap, and no cost is kept for any cell.

use std::{cmp::Reverse, collections::BinaryHeap, hint::select_unpredictable, mem};

use super::rules::{MAX_HEIGHT, Slope};
use crate::{
    algorithms::push_if,
    engine::puzzle::{Answer, BorderedBoard, BorderedCell, FastSolver},
    grid::{Cell, Dir},
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Height(i32);

/// Stands in for the height of a flooded cell. No real step is as steep as one to it.
const FLOODED: Height = Height(i32::MIN);

/// Those towards the exit come last, so that they leave the stack first.
const DIRS: [Dir; 4] = [Dir::Up, Dir::Left, Dir::Down, Dir::Right];

impl From<Cell> for Height {
    fn from(cell: Cell) -> Self {
        Self(cell.0)
    }
}

impl BorderedCell for Height {
    const BORDER: Self = FLOODED;
}

type Terrain = BorderedBoard<Height>;

/// A flooded cell, which has to carry its own height.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct FloodedCell {
    index: u32,
    height: Height,
}

impl FastSolver for Terrain {
    fn answer(&mut self) -> Answer {
        let start = self.first_index();
        let exit = self.last_index();
        let mut limit = 0;
        let mut stack = vec![FloodedCell {
            index: start as u32,
            height: mem::replace(&mut self.cells[start], FLOODED),
        }];
        let mut shore = Vec::new();
        let mut cliffs = BinaryHeap::new();
        loop {
            while let Some(cell) = stack.pop() {
                let is_at_cliff = spread(self, cell, limit, &mut stack);
                push_if(is_at_cliff, &mut shore, cell);
                if self.cells[exit] == FLOODED {
                    return Answer::Number(limit.into());
                }
            }
            // The flood has since come round many of these cliffs.
            let with_cliff = |cell| Some(Reverse((gentlest_cliff(self, cell)?, cell)));
            cliffs.extend(shore.drain(..).filter_map(with_cliff));
            // A cliff that is gone by now does no harm: the exit lies beyond a steeper one.
            let Reverse((gentlest, cell)) = cliffs.pop().expect("the exit is not flooded yet");
            limit = gentlest;
            stack.push(cell);
        }
    }
}

#[inline(always)]
fn neighbours(terrain: &Terrain, cell: FloodedCell) -> [usize; 4] {
    DIRS.map(|dir| (cell.index as usize).wrapping_add_signed(terrain.offset(dir)))
}

/// Floods the neighbours within the limit, and tells whether any other is still dry.
#[inline(always)]
fn spread(
    terrain: &mut Terrain,
    from: FloodedCell,
    limit: Slope,
    stack: &mut Vec<FloodedCell>,
) -> bool {
    let mut is_at_cliff = false;
    for index in neighbours(terrain, from) {
        let height = terrain.cells[index];
        let is_within = height.0.abs_diff(from.height.0) <= limit;
        terrain.cells[index] = select_unpredictable(is_within, FLOODED, height);
        is_at_cliff |= terrain.cells[index] != FLOODED;
        let index = index as u32;
        push_if(is_within, stack, FloodedCell { index, height });
    }
    is_at_cliff
}

fn gentlest_cliff(terrain: &Terrain, cell: FloodedCell) -> Option<Slope> {
    let slopes =
        neighbours(terrain, cell).map(|index| terrain.cells[index].0.abs_diff(cell.height.0));
    let gentlest = slopes.into_iter().min();
    gentlest.filter(|&slope| slope <= MAX_HEIGHT.unsigned_abs())
}
