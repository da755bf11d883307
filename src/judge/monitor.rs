//! How the judge is watched, and why it may stop without a verdict.

use std::io;

use crate::format::words;

/// Whoever waits for the judge. It is asked for its wishes many times a second.
pub trait Monitor {
    /// Hears the percentage done and what is being tried.
    fn progress(&self, percent: usize, trying: &'static str);

    fn is_cancelled(&self) -> bool;

    /// If so, the judge freezes the solver, calls [`Self::pause`], and lets the solver go on after it.
    fn wants_pause(&self) -> bool {
        false
    }

    fn pause(&self) {}
}

/// Why there is no verdict.
#[derive(Debug, thiserror::Error)]
pub enum Halt {
    #[error(
        "cannot run `{0}`: there is no such program. Give its path, as in ./a.out; no shell is used. \
         To judge a source file, leave out the --"
    )]
    MissingProgram(String),
    #[error("judging {language} needs {}, which is not installed or not on the PATH", words::list(.names, "or"))]
    MissingTool {
        language: &'static str,
        names: &'static [String],
    },
    #[error("cannot run `{0}`: {1}. To judge a source file, leave out the --")]
    Refused(String, io::Error),
    #[error("cannot use a temporary file: {0}")]
    Scratch(#[from] io::Error),
    #[error("cancelled")]
    Cancelled,
}
