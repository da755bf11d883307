//! Shows the judge's progress, and passes on what the terminal asks for.
//!
//! The solver runs in its own process group, so it hears neither Ctrl-C nor Ctrl-Z by itself.

use std::io;

use indicatif::{ProgressBar, ProgressStyle};

use crate::{cli::output::tell, judge::Monitor};

/// Watches over the judge for someone at a terminal, or for a script.
pub struct TerminalMonitor {
    bar: ProgressBar,
    #[cfg(unix)]
    signals: super::signals::Signals,
}

impl TerminalMonitor {
    pub fn start() -> io::Result<Self> {
        let bar = ProgressBar::new(100);
        if let Ok(style) = ProgressStyle::with_template("[{bar:30}] trying {msg}") {
            bar.set_style(style.progress_chars("=> "));
        }
        Ok(Self {
            bar,
            #[cfg(unix)]
            signals: super::signals::Signals::catch()?,
        })
    }

    /// Does not return if a signal has asked this process to end.
    pub fn finish(self) {
        self.bar.finish_and_clear();
        #[cfg(unix)]
        self.signals.release();
    }
}

impl Monitor for TerminalMonitor {
    fn progress(&self, percent: usize, trying: &'static str) {
        if self.bar.is_hidden() && self.bar.message() != trying {
            tell("trying", trying);
        }
        self.bar.set_position(percent as u64);
        self.bar.set_message(trying);
    }

    /// Elsewhere Ctrl-C ends this process and the solver alike.
    #[cfg(not(unix))]
    fn is_cancelled(&self) -> bool {
        false
    }

    #[cfg(unix)]
    fn is_cancelled(&self) -> bool {
        self.signals.wants_end()
    }

    #[cfg(unix)]
    fn wants_pause(&self) -> bool {
        self.signals.wants_pause()
    }

    #[cfg(unix)]
    fn pause(&self) {
        self.bar.suspend(|| self.signals.pause());
    }
}
