//! How every method reports its steps.
//!
//! A method calls `watcher.see(event, &state)?` after each thing that it does. To solve a board it
//! is given [`Silent`], and those lines compile away. A demo gives it a closure that describes the step.

use std::convert::Infallible;

use crate::grid::Pos;

/// Sees a method's steps, and may stop it.
pub trait Watcher<Event, State> {
    /// What the method returns if it is stopped.
    type Stop;

    /// `event` has just happened, and has left the method's data as `state`.
    fn see(&mut self, event: Event, state: &State) -> Result<(), Self::Stop>;
}

/// The watcher that looks at nothing, and never stops a method.
pub struct Silent;

impl<Event, State> Watcher<Event, State> for Silent {
    type Stop = Infallible;

    #[inline(always)]
    fn see(&mut self, _: Event, _: &State) -> Result<(), Infallible> {
        Ok(())
    }
}

impl<Event, State, Stop, F> Watcher<Event, State> for F
where
    F: FnMut(Event, &State) -> Result<(), Stop>,
{
    type Stop = Stop;

    fn see(&mut self, event: Event, state: &State) -> Result<(), Stop> {
        self(event, state)
    }
}

/// The one event of a method that fills a table: this cell has got its entry.
#[derive(Clone, Copy)]
pub struct Filled(pub Pos);
