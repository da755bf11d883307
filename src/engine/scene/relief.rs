//! A board of heights as a landscape: how high each cell lies, and how steep each step is.

use crate::grid::{Board, Dir, Pos};

/// Heights are put on a scale from 0 to this. A board that is on it already keeps its numbers.
const TOP: u64 = 9;
/// The scale is taken from about so many cells, so that drawing costs the same on any board.
const SAMPLES: usize = 1000;

/// The lie of the land at one cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Relief {
    /// From 0 to 9.
    pub altitude: usize,
    /// The grade of the cliff towards each [`Dir`], from 0 to 3. A gentle step has none.
    pub cliffs: [Option<usize>; 4],
}

/// The range of a board's heights.
#[derive(Clone, Copy)]
pub struct Landscape {
    lowest: i64,
    range: u64,
}

impl Landscape {
    /// A step of 1 on the scale has no cliff, and from 5 on all look alike.
    const GENTLEST_CLIFF: u64 = 2;
    const STEEPEST_CLIFF: u64 = 5;

    pub fn of(board: &Board) -> Self {
        let cells = board.cells();
        let sample = cells.iter().step_by(cells.len() / SAMPLES + 1);
        let heights = sample.map(|cell| cell.value());
        let highest = heights.clone().max().unwrap_or(0);
        let lowest = heights.min().filter(|_| highest > TOP as i64).unwrap_or(0);
        Self {
            lowest,
            range: highest.abs_diff(lowest).max(TOP),
        }
    }

    /// A step no steeper than `climbed` would not raise the score, so it has no cliff either.
    pub fn relief(self, board: &Board, pos: Pos, climbed: u64) -> Relief {
        let height = board[pos].value();
        let cliff = |dir: Dir| {
            let step = height.abs_diff(board[board.size().step(pos, dir)?].value());
            let scaled = self.scaled(step).min(Self::STEEPEST_CLIFF);
            let grade = scaled.checked_sub(Self::GENTLEST_CLIFF)?;
            (step > climbed).then_some(grade as usize)
        };
        let above_lowest = (height - self.lowest).max(0).unsigned_abs();
        Relief {
            altitude: self.scaled(above_lowest).min(TOP) as usize,
            cliffs: std::array::from_fn(|index| cliff(Dir::ALL[index])),
        }
    }

    fn scaled(self, height: u64) -> u64 {
        (height * TOP).div_ceil(self.range)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cliffs_to_the_right(heights: &[i32], climbed: u64) -> Vec<Option<usize>> {
        let board = Board::literal(&[heights]);
        let landscape = Landscape::of(&board);
        let relief = |pos| landscape.relief(&board, pos, climbed);
        let cliffs = board
            .positions()
            .map(|pos| relief(pos).cliffs[Dir::Right as usize]);
        cliffs.collect()
    }

    #[test]
    fn a_cliff_grows_with_its_step_at_any_scale_until_one_as_steep_is_climbed() {
        let heights = [4, 5, 3, 6, 2, 7, 0, 9];
        let all = [
            None,
            Some(0),
            Some(1),
            Some(2),
            Some(3),
            Some(3),
            Some(3),
            None,
        ];
        assert_eq!(cliffs_to_the_right(&heights, 0), all);
        let towering = heights.map(|height| 100_000_000 + height * 100_000_000);
        assert_eq!(cliffs_to_the_right(&towering, 0), all);
        assert_eq!(
            cliffs_to_the_right(&heights, 3)[..4],
            [None, None, None, Some(2)]
        );
    }
}
