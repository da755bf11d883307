//! Learns what there is to learn from a failing input.

use std::{slice, time::Duration};

use super::{
    Counterexample, Failing, Fault, Halt, Plan, growth, likeness, plan, shrink::Shrinker,
    tester::Tester,
};

/// How long an input is shrunk for.
const PATIENCE: Duration = Duration::from_secs(25);
/// Less, since every try that succeeds runs into a limit.
const PATIENCE_WITH_A_HANG: Duration = Duration::from_secs(10);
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
) -> Result<Counterexample, Halt> {
    let mut found = Counterexample {
        failing,
        boards_passed,
        repeats: true,
        is_right_alone: false,
        matches: None,
        growth: None,
    };
    match found.failing.fault {
        Fault::Stopped(_) => examine_slow_run(tester, plan, &mut found)?,
        _ => examine_wrong_run(tester, plan, &mut found)?,
    }
    Ok(found)
}

fn examine_wrong_run(
    tester: &mut Tester,
    plan: &Plan,
    found: &mut Counterexample,
) -> Result<(), Halt> {
    let limit = plan.time_limit(&found.failing.boards);
    let ample = tester.quick_limit() + MOST_SLOWDOWN * found.failing.time;
    let mut shrinker = Shrinker {
        tester,
        limits: &plan.limits,
        smallest: found.failing.clone(),
        time_limit: limit.min(ample),
        patience: PATIENCE,
    };
    shrinker.shrink()?;
    found.failing = shrinker.smallest;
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
    found.matches = likeness::tempting_method(plan.kind, &tester.samples, failing);
    Ok(())
}

fn examine_slow_run(
    tester: &mut Tester,
    plan: &Plan,
    found: &mut Counterexample,
) -> Result<(), Halt> {
    let limit = plan.time_limit(&found.failing.boards);
    if plan::is_small(&found.failing.boards) {
        let quick_limit = limit.min(tester.quick_limit());
        let again = tester.test(&found.failing.boards, quick_limit)?;
        found.repeats = again.fault.is_some();
        if !found.repeats {
            return Ok(());
        }
        found.failing = shrink_hang(tester, plan, &found.failing, limit)?;
    }
    found.growth = Some(growth::measure(tester, plan, &found.failing, limit)?);
    Ok(())
}

/// Shrinks under a short limit, and keeps the smallest result that also overruns the real one. A
/// solver that is slow and does not hang may finish them all.
fn shrink_hang(
    tester: &mut Tester,
    plan: &Plan,
    original: &Failing,
    limit: Duration,
) -> Result<Failing, Halt> {
    let mut shrinker = Shrinker {
        time_limit: limit.min(tester.quick_limit()),
        tester,
        limits: &plan.limits,
        smallest: original.clone(),
        patience: PATIENCE_WITH_A_HANG,
    };
    shrinker.fewer_boards()?;
    let fewest = shrinker.smallest.boards.clone();
    shrinker.smaller_boards()?;
    if growth::is_tiny(&shrinker.smallest.boards) {
        shrinker.shrink()?;
    }

    let mut candidates = vec![shrinker.smallest.boards, fewest];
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
