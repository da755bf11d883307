//! Gives a solver one input after another, until one fails.

use std::{iter, time::Duration};

use super::{
    Counterexample, Failing, Fault, Halt, Note, Plan, Style, Verdict,
    building::{Program, Sanitized},
    diagnosis::{self, Shrinking},
    inputs::{self, Input},
    running::{Runner, Tester},
};
use crate::grid::Board;

/// The sanitizers slow a program down, so a short time limit must not keep them from their work.
const LEAST_SANITIZED_LIMIT: Duration = Duration::from_secs(1);
/// A start under the sanitizers is slow, so a one-board program gets one board in so many.
const ONE_BOARD_STEP: usize = 4;

/// The search for an input on which a solver fails.
pub struct Hunt<'a> {
    plan: &'a Plan,
    tester: Tester<'a>,
    /// The same solver, built with sanitizers.
    sanitized: Option<Tester<'a>>,
    /// What they found in a contest program, where it does not count.
    undefined_behaviour: Option<Failing>,
    boards_passed: usize,
    slowest: Duration,
}

impl Hunt<'_> {
    pub fn run(
        program: &Program,
        plan: &Plan,
        earlier_failure: &[Board],
        runner: &Runner,
    ) -> Result<(Verdict, Vec<Note>), Halt> {
        let sanitized = program.with_sanitizers(runner)?;
        let tester = |program| Tester::new(plan.kind, program, plan.style, runner);
        let mut hunt = Hunt {
            plan,
            tester: tester(program),
            sanitized: match &sanitized {
                Sanitized::Built(program) => Some(tester(program)),
                Sanitized::NotNeeded | Sanitized::NotAvailable => None,
            },
            undefined_behaviour: None,
            boards_passed: 0,
            slowest: Duration::ZERO,
        };

        let again = plan.input_again(earlier_failure);
        let mut found = hunt.first_fault(again.into_iter(), Shrinking::Leave)?;
        if found.is_none() {
            found = hunt.first_fault(plan.inputs(), Shrinking::Shrink)?;
        }

        let mut notes = Vec::new();
        notes.extend(
            hunt.undefined_behaviour
                .take()
                .map(Note::UndefinedBehaviour),
        );
        let cannot_run = |tester: &Tester| found.is_none() && !tester.has_ever_finished();
        let sanitizers_failed = notes.is_empty() && hunt.sanitized.as_ref().is_some_and(cannot_run);
        if sanitizers_failed || matches!(sanitized, Sanitized::NotAvailable) {
            notes.push(Note::NoSanitizers);
        }

        let verdict = match found {
            Some(found)
                if has_crashed(&found.failing) && program.lacks_a_module(&found.failing.log) =>
            {
                Verdict::DoesNotCompile(found.failing.log)
            }
            Some(found) => Verdict::Failed(Box::new(found)),
            None => {
                runner.meter.report(1, 1);
                notes.extend(diagnosis::outside_limits(&mut hunt.tester, plan)?);
                Verdict::Passed {
                    boards: hunt.boards_passed,
                    slowest: hunt.slowest,
                }
            }
        };
        Ok((verdict, notes))
    }

    /// The small inputs go before the sanitizers first. Then all are timed without them.
    fn first_fault(
        &mut self,
        inputs: impl Iterator<Item = Input>,
        shrinking: Shrinking,
    ) -> Result<Option<Counterexample>, Halt> {
        let mut inputs = inputs.peekable();
        let mut small = Vec::new();
        if self.sanitized.is_some() {
            let is_small = |input: &Input| inputs::is_small(&input.boards);
            small.extend(iter::from_fn(|| inputs.next_if(is_small)));
        }
        let undefined = self.first_undefined_behaviour(&small, shrinking)?;
        // LeetCode runs a function under the sanitizers. A contest's judge does not.
        if self.plan.style == Style::Function && undefined.is_some() {
            return Ok(undefined);
        }

        let failing = self.first_failing(small.into_iter().chain(inputs))?;
        if failing.as_ref().is_some_and(has_crashed) && undefined.is_some() {
            // It is a crash either way, and the sanitizers know the line.
            return Ok(undefined);
        }
        self.undefined_behaviour = undefined.map(|found| found.failing);
        let Some(failing) = failing else {
            return Ok(None);
        };
        let mut found = diagnosis::diagnose(
            &mut self.tester,
            self.plan,
            failing,
            self.boards_passed,
            shrinking,
        )?;
        if has_crashed(&found.failing)
            && let Some(explained) = self.under_sanitizers(&found.failing.boards)?
            && matches!(explained.fault, Fault::Undefined(_))
        {
            found.failing = explained;
        }
        Ok(Some(found))
    }

    fn first_failing(
        &mut self,
        inputs: impl Iterator<Item = Input>,
    ) -> Result<Option<Failing>, Halt> {
        let meter = self.tester.meter();
        for input in inputs {
            meter.report(input.percent_before, 100);
            meter.enter_stage(input.round);
            let limit = self.plan.time_limit(&input.boards);
            let trial = self.tester.test(&input.boards, limit)?;
            self.slowest = self.slowest.max(trial.time);
            if trial.fault.is_some() {
                return Ok(trial.failing(input.boards));
            }
            self.boards_passed += input.boards.len();
        }
        Ok(None)
    }

    /// Any other fault is left for the runs without sanitizers to find.
    fn first_undefined_behaviour(
        &mut self,
        inputs: &[Input],
        shrinking: Shrinking,
    ) -> Result<Option<Counterexample>, Halt> {
        let step = match self.plan.style {
            Style::OneBoard => ONE_BOARD_STEP,
            Style::Function | Style::Contest => 1,
        };
        for input in inputs.iter().step_by(step) {
            self.tester
                .meter()
                .enter_stage("small boards under the sanitizers");
            let Some(failing) = self.under_sanitizers(&input.boards)? else {
                continue;
            };
            match (&failing.fault, &mut self.sanitized) {
                (Fault::Undefined(_), Some(tester)) => {
                    return diagnosis::diagnose(tester, self.plan, failing, 0, shrinking).map(Some);
                }
                // Every later input would cost the whole time limit too.
                (Fault::Stopped(_), _) => break,
                _ => {}
            }
        }
        Ok(None)
    }

    fn under_sanitizers(&mut self, boards: &[Board]) -> Result<Option<Failing>, Halt> {
        let Some(tester) = &mut self.sanitized else {
            return Ok(None);
        };
        let limit = self.plan.time_limit(boards).max(LEAST_SANITIZED_LIMIT);
        Ok(tester.test(boards, limit)?.failing(boards.to_vec()))
    }
}

fn has_crashed(failing: &Failing) -> bool {
    matches!(failing.fault, Fault::Crashed(_))
}
