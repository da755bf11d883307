//! After a pass, tries a few boards that the limits rule out. A solver may lean on the limits, but
//! its author should know where it does.

use std::time::Duration;

use super::retrial::Retrial;
use crate::{
    engine::generate::Random,
    judge::{
        Halt, LimitsName, Note, Plan, inputs::small_boards, problem::Limits, running::Tester,
        verdict::Relaxed,
    },
};

/// This is only a remark, so it gets little time.
const PATIENCE: Duration = Duration::from_secs(3);
const LEAST_TIME_LIMIT: Duration = Duration::from_millis(500);
const LONGEST_SIDE: usize = 3;
/// For a one-board program, and for each limit.
const MOST_RUNS: usize = 8;

impl Relaxed {
    fn limits(self, plan: &Plan) -> Limits {
        let mut limits = plan.limits.clone();
        let any = LimitsName::Any.limits(plan.problem);
        match self {
            Self::Corners => limits.zero_corners = any.zero_corners,
            Self::Size => {
                limits.sides = any.sides;
                limits.area = any.area;
            }
        }
        limits
    }
}

pub fn outside_limits(tester: &mut Tester, plan: &Plan) -> Result<Option<Note>, Halt> {
    let mut random = Random::new(plan.seed);
    for relaxed in [Relaxed::Corners, Relaxed::Size] {
        let limits = relaxed.limits(plan);
        let mut batch = small_boards(&limits, LONGEST_SIDE, &mut random);
        batch.extend(small_boards(&limits, *limits.sides.start(), &mut random));
        batch.retain(|board| !plan.limits.allows(board));
        batch.truncate(limits.boards);
        let mut runs = plan.runs(batch);
        runs.truncate(MOST_RUNS);

        for boards in runs {
            tester.meter().enter_stage("a few boards beyond the limits");
            let time_limit = tester.quick_limit().max(LEAST_TIME_LIMIT);
            let Some(failing) = tester.test(&boards, time_limit)?.failing(boards) else {
                continue;
            };
            let mut retrial = Retrial {
                tester,
                limits: &limits,
                smallest: failing,
                time_limit,
                patience: PATIENCE,
            };
            retrial.shrink()?;
            let failing = retrial.smallest;
            let board = failing.only_board();
            if board.is_some_and(|board| !plan.limits.allows(board)) {
                return Ok(Some(Note::OutsideLimits { relaxed, failing }));
            }
            break;
        }
    }
    Ok(None)
}
