//! A sign of life during long work.

use std::{
    io::{self, IsTerminal},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};

use crate::engine::generate::ProgressMeter;

/// Shorter work shows nothing.
const TICK: Duration = Duration::from_millis(250);

/// Does some work, and shows how it goes on a terminal if it takes long enough to wonder.
pub fn while_working<T>(label: &str, work: impl FnOnce(&ProgressMeter) -> T) -> T {
    let meter = &ProgressMeter::default();
    if !io::stderr().is_terminal() {
        return work(meter);
    }
    thread::scope(|scope| {
        // The spinner stops when the sender is dropped, even by a panic.
        let (_working, finished) = mpsc::channel();
        scope.spawn(move || spin(label, meter, finished));
        work(meter)
    })
}

fn spin(label: &str, meter: &ProgressMeter, finished: Receiver<()>) {
    let spinner = ProgressBar::new_spinner();
    if let Ok(style) = ProgressStyle::with_template("{spinner} {msg}") {
        spinner.set_style(style.tick_chars("|/-\\ "));
    }
    while finished.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
        spinner.set_message(match meter.percent() {
            0 => format!("{label} (Ctrl-C cancels)"),
            percent => format!("{label} {percent}% (Ctrl-C cancels)"),
        });
        spinner.tick();
    }
    spinner.finish_and_clear();
}
