//! Shows the judge's progress, and passes on what the terminal asks for.
//!
//! The solver runs in its own process group, so it hears neither Ctrl-C nor Ctrl-Z by itself.

use std::{
    panic,
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};

use crate::{
    cli::output::tell,
    engine::generate::ProgressMeter,
    judge::{self, Halt, Judgement, Request},
};

const TICK: Duration = Duration::from_millis(25);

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
    display.bar.finish_and_clear();
    #[cfg(unix)]
    signals.release();
    outcome.unwrap_or_else(|cause| panic::resume_unwind(cause))
}

/// A bar on a terminal, and elsewhere a line for each stage.
struct Display {
    bar: ProgressBar,
    stages_told: usize,
}

impl Display {
    fn new() -> Self {
        let bar = ProgressBar::new(100);
        if let Ok(style) = ProgressStyle::with_template("[{bar:30}] trying {msg}") {
            bar.set_style(style.progress_chars("=> "));
        }
        Self {
            bar,
            stages_told: 0,
        }
    }

    fn show(&mut self, meter: &ProgressMeter) {
        if self.bar.is_hidden() {
            for stage in &meter.stages_so_far()[self.stages_told..] {
                tell("trying", stage);
                self.stages_told += 1;
            }
        }
        self.bar.set_position(meter.percent() as u64);
        self.bar.set_message(meter.stage());
    }
}
