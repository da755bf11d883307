//! How the console delivers its input.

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
