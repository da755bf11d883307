//! How a slow solver's time grows with its input.

use std::time::Duration;

use super::{Excess, Failing, Fault, Halt, Plan, plan::cells_in, tester::Tester};
use crate::grid::{Board, Size};

/// Even trying every route is quick on an input of so few cells.
const MOST_TINY_CELLS: usize = 16;
/// The smallest input that is timed has 2 to the power of this times fewer cells than the failing one.
const HALVINGS: i32 = 12;
/// A run this long is measured well enough.
const LONG_ENOUGH: Duration = Duration::from_millis(600);
/// A shorter run tells nothing, and is counted as this long.
const SHORTEST_MEASURED: Duration = Duration::from_millis(20);
/// Two runs are compared if one has at least this many times the cells.
const LEAST_CELL_RATIO: f64 = 3.5;
/// Caches and heaps make even a sound solver take somewhat longer for each cell of a larger input.
const MOST_LINEAR_SLOWDOWN: f64 = 2.0;

/// What a solver's time does as its input grows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Growth {
    /// The input is so small that no method needs the time.
    Hang,
    /// About in step with the number of cells.
    Linear {
        small: Timing,
        large: Timing,
    },
    Worse {
        small: Timing,
        large: Timing,
    },
    /// Its runs were too short to compare, or it was not the processor that held it up.
    Unknown,
}

/// The processor time for an input, without the time that the solver takes to start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timing {
    pub cells: usize,
    pub time: Duration,
    /// If not, it would have taken longer.
    pub has_finished: bool,
}

pub fn is_tiny(boards: &[Board]) -> bool {
    cells_in(boards) <= MOST_TINY_CELLS
}

/// Times the solver on ever larger corners of the boards on which it was stopped.
pub fn measure(
    tester: &mut Tester,
    plan: &Plan,
    failing: &Failing,
    limit: Duration,
) -> Result<Growth, Halt> {
    if let Fault::Stopped(Excess::Waiting(_)) = failing.fault {
        return Ok(Growth::Unknown);
    }
    if is_tiny(&failing.boards) {
        return Ok(Growth::Hang);
    }
    let start_time = tester.start_time();
    let mut timings: Vec<Timing> = Vec::new();
    for halvings in (1..=HALVINGS).rev() {
        let boards = corners(plan, &failing.boards, 0.5_f64.powi(halvings));
        let cells = cells_in(&boards);
        if timings.last().is_some_and(|last| last.cells == cells) {
            continue;
        }
        let trial = tester.test(&boards, limit)?;
        let timing = Timing {
            cells,
            time: trial.time.saturating_sub(start_time),
            has_finished: !trial.fails_like(&failing.fault),
        };
        timings.push(timing);
        let growth = classify(&timings);
        // If this rate would have met the limit, the slow part has not shown yet.
        let full_seconds = time_for_a_cell(timing) * cells_in(&failing.boards) as f64;
        let explains_the_fault =
            matches!(growth, Growth::Worse { .. }) || full_seconds >= limit.as_secs_f64();
        if !timing.has_finished || (timing.time >= LONG_ENOUGH && explains_the_fault) {
            return Ok(growth);
        }
    }
    timings.push(Timing {
        cells: cells_in(&failing.boards),
        time: failing.time.saturating_sub(start_time),
        has_finished: false,
    });
    Ok(classify(&timings))
}

/// The top left of each board, with about this share of its cells.
fn corners(plan: &Plan, boards: &[Board], share: f64) -> Vec<Board> {
    let least_side = (*plan.limits.sides.start()).max(2);
    let side = |full: usize| {
        let scaled = (full as f64 * share.sqrt()).round() as usize;
        scaled.max(least_side).min(full)
    };
    let corner = |board: &Board| {
        let size = Size::of(side(board.size().rows), side(board.size().cols));
        plan.limits
            .with_corners(Board::from_fn(size, |pos| board[pos]))
    };
    boards.iter().map(corner).collect()
}

/// The timings go from the fewest cells to the most.
fn classify(timings: &[Timing]) -> Growth {
    for (index, &large) in timings.iter().enumerate().rev() {
        let is_far_smaller =
            |small: &&Timing| small.cells as f64 * LEAST_CELL_RATIO <= large.cells as f64;
        let Some(&small) = timings[..index].iter().rfind(is_far_smaller) else {
            break;
        };
        if time_for_a_cell(large) > MOST_LINEAR_SLOWDOWN * time_for_a_cell(small) {
            return Growth::Worse { small, large };
        }
        // A run that was stopped can show that the time grows fast, but not that it does not.
        if large.has_finished && small.time >= SHORTEST_MEASURED {
            return Growth::Linear { small, large };
        }
    }
    Growth::Unknown
}

fn time_for_a_cell(timing: Timing) -> f64 {
    timing.time.max(SHORTEST_MEASURED).as_secs_f64() / timing.cells as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The cells double from one run to the next, and the last run is stopped.
    fn growth_of(milliseconds: &[u64]) -> Growth {
        let timing = |(index, &time): (usize, &u64)| Timing {
            cells: 1000 << index,
            time: Duration::from_millis(time),
            has_finished: index + 1 < milliseconds.len(),
        };
        let timings: Vec<_> = milliseconds.iter().enumerate().map(timing).collect();
        classify(&timings)
    }

    #[test]
    fn growth_is_told_from_runs_that_are_long_enough_to_measure() {
        let linear = growth_of(&[0, 60, 130, 290, 500]);
        assert!(matches!(linear, Growth::Linear { .. }), "{linear:?}");
        for times in [&[10, 40, 160, 640, 700][..], &[0, 0, 1, 3000]] {
            assert!(matches!(growth_of(times), Growth::Worse { .. }));
        }
        assert_eq!(growth_of(&[0, 1, 2, 5, 10]), Growth::Unknown);
        assert_eq!(growth_of(&[3000]), Growth::Unknown);
    }
}
