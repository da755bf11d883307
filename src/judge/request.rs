//! What the judge is asked to do.

use std::{ffi::OsString, time::Duration};

use super::{LimitsName, Source, Style};
use crate::engine::puzzle::Kind;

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
