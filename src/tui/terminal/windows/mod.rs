//! The Windows console, which reports keys and clicks as events, and has no job control.

mod burst;
mod keyboard;
mod meaning;
pub mod modes;
pub mod questions;

use std::{io, sync::mpsc::Sender};

pub use keyboard::read_keyboard;

use crate::tui::input::Input;

/// Nothing suspends a process here, and Ctrl-C and resizing arrive as events.
pub struct Signals;

impl Signals {
    pub fn watch(_inputs: Sender<Input>) -> io::Result<Self> {
        Ok(Self)
    }

    pub fn has_job_control(&self) -> bool {
        false
    }

    pub fn suspend_job(&self) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn must_suspend(&self) -> bool {
        false
    }

    pub fn suspend(&self) {}
}
