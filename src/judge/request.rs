//! What the judge is asked to do.

use std::{ffi::OsString, time::Duration};

use super::{
    building::Source,
    problem::{LimitsName, Style},
};
use crate::{engine::puzzle::Kind, grid::Board};

/// What to judge, and how.
pub struct Request {
    pub kind: Kind,
    pub solver: Solver,
    /// The same seed gives the same inputs.
    pub seed: u64,
    /// Processor time for one run. `None` suits it to the language and the input.
    pub time_limit: Option<Duration>,
    /// `None` gives a function LeetCode's limits, and a program the contest's.
    pub limits: Option<LimitsName>,
    /// `None` recognises the style of a source, and takes a command for a contest program.
    pub style: Option<Style>,
    /// The boards that an earlier version of the solver failed on, if any. They are tried first, and
    /// are reported as they are for as long as they fail.
    pub earlier_failure: Vec<Board>,
}

/// Someone's attempt at a puzzle.
pub enum Solver {
    Source(Source),
    /// A program that is ready to run.
    Command {
        program: OsString,
        arguments: Vec<OsString>,
    },
}
