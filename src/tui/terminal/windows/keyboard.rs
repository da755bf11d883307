//! Reads the console's events and passes on what they mean.

use std::{io, sync::mpsc::Sender, time::Instant};

use crossterm::event;

use super::{burst::Burst, meaning};
use crate::tui::{input::Input, terminal::Backlog};

/// Returns when the console is gone.
pub fn read_keyboard(backlog: &Backlog, _inputs: &Sender<Input>) -> io::Result<()> {
    let mut burst = Burst::default();
    loop {
        let has_paused = match burst.patience() {
            Some(patience) => !event::poll(patience)?,
            None => false,
        };
        let inputs = if has_paused {
            burst.finish()
        } else if let Some(input) = meaning::of(event::read()?) {
            burst.push(input)
        } else {
            continue;
        };
        for input in inputs {
            backlog.push(input, Instant::now());
        }
    }
}
