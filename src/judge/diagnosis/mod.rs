//! Learns what there is to learn from a failing input.

mod growth;
mod likeness;
mod outside_limits;
mod printed_table;
mod retrial;
mod too_slow;

use std::{slice, time::Duration};

pub use growth::{Growth, Timing};
pub use outside_limits::outside_limits;
pub use printed_table::PrintedTable;
pub use retrial::Shrinking;

use super::{Counterexample, Failing, Fault, Halt, Plan, running::Tester};
use retrial::{PATIENCE, Retrial};

/// How often a fault must come again to count as one that repeats.
const REPEATS: usize = 8;
/// A slow solver is asked less often.
const PATIENCE_WITH_REPEATS: Duration = Duration::from_secs(2);
/// A smaller input that takes this many times as long as the first has met some other fault.
const MOST_SLOWDOWN: u32 = 4;

pub fn diagnose(
    tester: &mut Tester,
    plan: &Plan,
    failing: Failing,
    boards_passed: usize,
    shrinking: Shrinking,
) -> Result<Counterexample, Halt> {
    tester
        .meter()
        .enter_stage("a smaller input that still fails");
    let mut found = Counterexample {
        failing,
        boards_passed,
        repeats: true,
        is_right_alone: false,
        matches: None,
        growth: None,
        is_like_slow_method: false,
    };
    match found.failing.fault {
        Fault::Stopped(_) => too_slow::examine(tester, plan, &mut found, shrinking)?,
        _ => examine_wrong_run(tester, plan, &mut found, shrinking)?,
    }
    Ok(found)
}

fn examine_wrong_run(
    tester: &mut Tester,
    plan: &Plan,
    found: &mut Counterexample,
    shrinking: Shrinking,
) -> Result<(), Halt> {
    let limit = plan.time_limit(&found.failing.boards);
    if shrinking == Shrinking::Shrink {
        let ample = tester.quick_limit() + MOST_SLOWDOWN * found.failing.time;
        let mut retrial = Retrial {
            tester,
            limits: &plan.limits,
            smallest: found.failing.clone(),
            time_limit: limit.min(ample),
            patience: PATIENCE,
        };
        retrial.shrink()?;
        found.failing = retrial.smallest;
    }
    found.repeats = keeps_failing(tester, &found.failing, limit)?;
    if !found.repeats {
        return Ok(());
    }

    let failing = &found.failing;
    if let Fault::WrongAnswer { board, .. } = failing.fault
        && failing.only_board().is_none()
    {
        let alone = tester.test(slice::from_ref(&failing.boards[board]), limit)?;
        found.is_right_alone = alone.fault.is_none();
    }
    found.matches = likeness::tempting_method(tester, plan, failing)?;
    Ok(())
}

/// Any fault counts: reading out of bounds may give a crash one time and a wrong answer the next.
fn keeps_failing(tester: &mut Tester, failing: &Failing, limit: Duration) -> Result<bool, Halt> {
    let mut waited = Duration::ZERO;
    for _ in 0..REPEATS {
        let trial = tester.test(&failing.boards, limit)?;
        if trial.fault.is_none() {
            return Ok(false);
        }
        waited += trial.wall_time;
        if waited > PATIENCE_WITH_REPEATS {
            break;
        }
    }
    Ok(true)
}
