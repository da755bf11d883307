//! Finds about the smallest input on which a solver does not finish, and times it on the way there.

use std::time::Duration;

use super::{
    growth::{self, Growth, Timing},
    retrial::{PATIENCE, Retrial, Shrinking},
};
use crate::{
    grid::{Board, Cell, Size},
    judge::{
        Counterexample, Excess, Failing, Fault, Halt, Plan,
        inputs::{cells_in, is_small},
        running::Tester,
    },
};

/// Less than for other faults, since every try that succeeds runs into a limit.
const PATIENCE_WITH_A_HANG: Duration = Duration::from_secs(10);
/// Even trying every route is quick on an input of so few cells.
const MOST_TINY_CELLS: usize = 16;
/// A side is small enough when it is known to within one part in so many.
const SIDE_PRECISION: usize = 8;
/// A solver that is this many times quicker on plain boards does work that depends on the cells.
const LEAST_SPEEDUP_ON_PLAIN_BOARDS: u32 = 4;

pub fn examine(
    tester: &mut Tester,
    plan: &Plan,
    found: &mut Counterexample,
    shrinking: Shrinking,
) -> Result<(), Halt> {
    let limit = plan.time_limit(&found.failing.boards);
    if is_small(&found.failing.boards) {
        let quick_limit = limit.min(tester.quick_limit());
        let again = tester.test(&found.failing.boards, quick_limit)?;
        found.repeats = again.fault.is_some();
        if !found.repeats {
            return Ok(());
        }
        if shrinking == Shrinking::Shrink {
            found.failing = shrink_hang(tester, plan, &found.failing, limit)?;
        }
    }
    if let Fault::Stopped(Excess::Waiting(_)) = found.failing.fault {
        found.growth = Some(Growth::Unknown);
        return Ok(());
    }

    if shrinking == Shrinking::Shrink && !is_tiny(&found.failing.boards) {
        let mut retrial = Retrial {
            tester,
            limits: &plan.limits,
            smallest: found.failing.clone(),
            time_limit: limit,
            patience: PATIENCE_WITH_A_HANG,
        };
        retrial.shrinker().fewer_boards()?;
        found.failing = retrial.smallest;
    }
    if is_tiny(&found.failing.boards) {
        found.growth = Some(Growth::Hang);
        return Ok(());
    }

    let mut corners = Corners::new(tester, plan, &found.failing);
    found.growth = Some(growth::classify(&corners.grow_until_stopped()?));
    if shrinking == Shrinking::Shrink {
        corners.narrow_down()?;
        found.failing = corners.smallest;
    }
    if plan.problem.slow_method.is_some() && !matches!(found.growth, Some(Growth::Linear { .. })) {
        found.is_like_slow_method = is_quick_on_plain_boards(tester, plan, &found.failing)?;
    }
    Ok(())
}

fn is_tiny(boards: &[Board]) -> bool {
    cells_in(boards) <= MOST_TINY_CELLS
}

/// Shrinks under a short limit, and keeps the smallest result that also overruns the real one. A
/// solver that is slow and does not hang may finish them all.
fn shrink_hang(
    tester: &mut Tester,
    plan: &Plan,
    original: &Failing,
    limit: Duration,
) -> Result<Failing, Halt> {
    let mut retrial = Retrial {
        time_limit: limit.min(tester.quick_limit()),
        tester,
        limits: &plan.limits,
        smallest: original.clone(),
        patience: PATIENCE_WITH_A_HANG,
    };
    retrial.shrinker().fewer_boards()?;
    let fewest = retrial.smallest.boards.clone();
    retrial.shrinker().smaller_boards()?;
    if is_tiny(&retrial.smallest.boards) {
        retrial.shrink()?;
    }

    let mut candidates = vec![retrial.smallest.boards, fewest];
    candidates.dedup();
    for boards in candidates {
        if boards == original.boards {
            break;
        }
        let trial = tester.test(&boards, limit)?;
        if trial.fails_like(&original.fault)
            && let Some(failing) = trial.failing(boards)
        {
            return Ok(failing);
        }
    }
    Ok(original.clone())
}

/// Tries the top left corners of a failing input's boards. A corner is known by its longest side.
struct Corners<'a, 'tester> {
    tester: &'a mut Tester<'tester>,
    plan: &'a Plan,
    /// The smallest corners on which the solver was stopped.
    smallest: Failing,
    /// The longest side with which it finished.
    finished_side: usize,
}

impl<'a, 'tester> Corners<'a, 'tester> {
    fn new(tester: &'a mut Tester<'tester>, plan: &'a Plan, failing: &Failing) -> Self {
        Self {
            tester,
            plan,
            smallest: failing.clone(),
            finished_side: 1,
        }
    }

    /// Doubles the cells from one run to the next. The last timing is of the run that was stopped.
    fn grow_until_stopped(&mut self) -> Result<Vec<Timing>, Halt> {
        let mut timings = Vec::new();
        for side in self.doubling_sides() {
            match self.time_with(side)? {
                Some(timing) => timings.push(timing),
                None => break,
            }
        }
        timings.push(Timing {
            cells: cells_in(&self.smallest.boards),
            time: self.smallest.time.saturating_sub(self.tester.start_time()),
            has_finished: false,
        });
        Ok(timings)
    }

    /// Halves the gap between the side that finished and the side that did not.
    fn narrow_down(&mut self) -> Result<(), Halt> {
        let mut spent = Duration::ZERO;
        loop {
            let stopped_side = self.stopped_side();
            let gap = stopped_side - self.finished_side;
            if gap <= (stopped_side / SIDE_PRECISION).max(1) || spent > PATIENCE {
                return Ok(());
            }
            let timing = self.time_with(self.finished_side + gap / 2)?;
            spent += timing.map_or(self.smallest.time, |timing| timing.time);
        }
    }

    /// From the shortest. Each gives at most half the cells of the next, or of the whole input.
    fn doubling_sides(&self) -> Vec<usize> {
        let least_side = (*self.plan.limits.sides.start()).max(2);
        let mut most_cells = cells_in(&self.smallest.boards) / 2;
        let mut sides = Vec::new();
        for side in (least_side..self.stopped_side()).rev() {
            let sizes = self
                .smallest
                .boards
                .iter()
                .map(|board| cut_to(board.size(), side));
            let cells: usize = sizes.map(|size| size.cells()).sum();
            if cells <= most_cells {
                sides.push(side);
                most_cells = cells / 2;
            }
        }
        sides.reverse();
        sides
    }

    fn stopped_side(&self) -> usize {
        let sizes = self.smallest.boards.iter().map(Board::size);
        sizes
            .map(|size| size.rows.max(size.cols))
            .max()
            .unwrap_or(1)
    }

    /// `None` if the solver was stopped.
    fn time_with(&mut self, side: usize) -> Result<Option<Timing>, Halt> {
        let corner = |board: &Board| {
            let corner = Board::from_fn(cut_to(board.size(), side), |pos| board[pos]);
            self.plan.limits.with_corners(corner)
        };
        let boards: Vec<_> = self.smallest.boards.iter().map(corner).collect();
        let trial = self.tester.test(&boards, self.plan.time_limit(&boards))?;
        let timing = Timing {
            cells: cells_in(&boards),
            time: trial.time.saturating_sub(self.tester.start_time()),
            has_finished: true,
        };
        if trial.fails_like(&self.smallest.fault)
            && let Some(failing) = trial.failing(boards)
        {
            self.smallest = failing;
            return Ok(None);
        }
        self.finished_side = side;
        Ok(Some(timing))
    }
}

fn cut_to(size: Size, longest_side: usize) -> Size {
    Size::of(size.rows.min(longest_side), size.cols.min(longest_side))
}

/// Whether boards of the same sizes are solved far sooner when all their cells are alike.
fn is_quick_on_plain_boards(
    tester: &mut Tester,
    plan: &Plan,
    failing: &Failing,
) -> Result<bool, Halt> {
    let Fault::Stopped(Excess::ProcessorTime(limit)) = failing.fault else {
        return Ok(false);
    };
    let limits = &plan.limits;
    let far_sooner = tester.start_time() + limit / LEAST_SPEEDUP_ON_PLAIN_BOARDS;
    for value in [*limits.cells.start(), *limits.cells.end()] {
        let plain = |board: &Board| limits.with_corners(Board::filled(board.size(), Cell(value)));
        let boards: Vec<_> = failing.boards.iter().map(plain).collect();
        if tester.test(&boards, far_sooner)?.fault.is_some() {
            return Ok(false);
        }
    }
    Ok(true)
}
