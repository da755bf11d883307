//! A sign of life during long work.

use std::{
    io::{self, IsTerminal},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use crossterm::{
    execute,
    style::Print,
    terminal::{self, Clear, ClearType},
};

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
    let mut line = StatusLine::default();
    for sign in ['|', '/', '-', '\\'].into_iter().cycle() {
        if finished.recv_timeout(TICK) != Err(RecvTimeoutError::Timeout) {
            return;
        }
        line.show(match meter.percent() {
            0 => format!("{sign} {label} (Ctrl-C cancels)"),
            percent => format!("{sign} {label} {percent}% (Ctrl-C cancels)"),
        });
    }
}

/// A line on a terminal's standard error that is written over and over, and wiped when it is dropped.
#[derive(Default)]
pub struct StatusLine {
    shown: String,
}

impl StatusLine {
    /// A line that wrapped could not be written over, so the text is cut to the window.
    pub fn show(&mut self, text: String) {
        if text == self.shown {
            return;
        }
        let width = terminal::size().map_or(0, |(columns, _)| usize::from(columns));
        let room = width.checked_sub(1).unwrap_or(usize::MAX);
        let visible: String = text.chars().take(room).collect();
        // The work goes on even if the terminal has gone.
        let _ = execute!(
            io::stderr(),
            Print('\r'),
            Print(visible),
            Clear(ClearType::UntilNewLine)
        );
        self.shown = text;
    }
}

impl Drop for StatusLine {
    fn drop(&mut self) {
        self.show(String::new());
    }
}
