//! The Windows console, which reports keys and clicks as events, and has no job control.

mod burst;
mod keyboard;
mod meaning;

use std::{io, sync::mpsc::Sender};

pub use keyboard::read_keyboard;

use crate::tui::input::Input;

/// How the console delivers its input.
pub mod modes {
    use std::io;

    pub use crossterm::terminal::{disable_raw_mode as leave_raw, enable_raw_mode as enter_raw};
    use crossterm::{
        event::{DisableMouseCapture, EnableMouseCapture},
        queue,
    };

    pub fn report_mouse(is_wanted: bool) -> io::Result<()> {
        if is_wanted {
            queue!(io::stdout(), EnableMouseCapture)
        } else {
            queue!(io::stdout(), DisableMouseCapture)
        }
    }

    /// The console's events cannot mark a paste, so `burst` tells one by its speed.
    pub fn report_pastes(_is_wanted: bool) -> io::Result<()> {
        Ok(())
    }
}

/// The console is asked nothing.
pub mod questions {
    use std::io;

    use crate::tui::abilities::Abilities;

    pub fn ask(_guess: Abilities) -> io::Result<()> {
        Ok(())
    }
}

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

    pub fn take_suspension(&self) -> bool {
        false
    }

    pub fn stop_process(&self) {}
}
