//! How a method's work becomes the steps of a demo.
//!
//! Each method calls the hooks of its own small `Watcher` trait. [`Silent`] ignores them and compiles
//! away. A method's narrator turns them into steps for a [`Recorder`].

use std::convert::Infallible;

use super::Step;

/// The watcher that looks at nothing, and never stops a method.
pub struct Silent;

/// The result of a method that [`Silent`] watched.
pub fn unstopped<T>(result: Result<T, Infallible>) -> T {
    let Ok(value) = result;
    value
}

/// Why a narrated method stopped: it had come to the step that was wanted.
pub type WantedStep = Box<Step>;

/// A narrated method's result, unless it stopped first.
pub type Narrated<T = ()> = Result<T, WantedStep>;

/// A named stretch of a demo.
#[derive(Clone, Copy)]
pub struct Phase {
    pub first_step: usize,
    pub name: &'static str,
}

/// Counts a method's steps, and stops it at one of them.
pub struct Recorder {
    wanted: usize,
    pub steps_passed: usize,
    pub phases: Vec<Phase>,
}

impl Recorder {
    pub fn stopping_at(wanted: usize) -> Self {
        Self {
            wanted,
            steps_passed: 0,
            phases: Vec::new(),
        }
    }

    /// Names the steps from here on.
    pub fn phase(&mut self, name: &'static str) {
        self.phases.push(Phase {
            first_step: self.steps_passed,
            name,
        });
    }

    /// Marks a step. `describe` is called only for the one that is wanted.
    #[inline]
    pub fn step(&mut self, describe: impl FnOnce() -> Step) -> Narrated {
        if self.steps_passed == self.wanted {
            return Err(Box::new(describe()));
        }
        self.steps_passed += 1;
        Ok(())
    }
}
