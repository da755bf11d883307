//! Shows the judge's progress, and passes on what the terminal asks for.
//!
//! The solver runs in its own process group, so it hears neither Ctrl-C nor Ctrl-Z by itself.

use std::{
    io::{self, IsTerminal},
    panic,
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use crate::{
    cli::{output::tell, spinner::StatusLine},
    engine::generate::ProgressMeter,
    judge::{self, Halt, Judgement, Request},
};

const TICK: Duration = Duration::from_millis(25);
const BAR_WIDTH: usize = 30;

/// Runs the judge while this thread watches it. It does not return if a signal ends the process.
pub fn judge_with_progress(request: &Request) -> Result<Judgement, Halt> {
    // Elsewhere Ctrl-C ends this process and the solver alike.
    #[cfg(unix)]
    let signals = super::signals::Signals::catch()?;
    let meter = &ProgressMeter::default();
    let mut display = Display::new();

    let outcome = thread::scope(|scope| {
        let (running, ended) = mpsc::channel::<()>();
        let judge = scope.spawn(move || {
            let _running = running;
            judge::run(request, meter)
        });
        while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
            display.show(meter);
            #[cfg(unix)]
            if signals.wants_end() {
                meter.cancel();
            } else if signals.take_pause() {
                meter.ask_to_suspend();
            }
        }
        judge.join()
    });

    display.show(meter);
    drop(display);
    #[cfg(unix)]
    signals.release();
    outcome.unwrap_or_else(|cause| panic::resume_unwind(cause))
}

/// A bar on a terminal, and elsewhere a line for each stage.
enum Display {
    Bar(StatusLine),
    Lines { stages_told: usize },
}

impl Display {
    fn new() -> Self {
        if io::stderr().is_terminal() {
            Self::Bar(StatusLine::default())
        } else {
            Self::Lines { stages_told: 0 }
        }
    }

    fn show(&mut self, meter: &ProgressMeter) {
        match self {
            Self::Bar(line) => {
                let done = "=".repeat(meter.percent() * BAR_WIDTH / 100);
                line.show(format!("[{done:BAR_WIDTH$}] trying {}", meter.stage()));
            }
            Self::Lines { stages_told } => {
                for stage in &meter.stages_so_far()[*stages_told..] {
                    tell("trying", stage);
                    *stages_told += 1;
                }
            }
        }
    }
}
