//! The real terminal: its input, its output, and giving it back.
//!
//! `unix` and `windows` offer the same few things, under the name `system`: `read_keyboard`,
//! `Signals`, `questions` and `modes`.

mod backlog;

mod display;
mod editor;
#[cfg(unix)]
mod unix;
// Its tests run on every system.
#[cfg(any(windows, test))]
#[cfg_attr(unix, allow(dead_code, unused_imports))]
mod windows;

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{Arc, mpsc::Sender},
    thread,
};

pub use backlog::Backlog;
pub use display::Display;
pub use editor::Editor;
pub use system::Signals;
#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

use super::{input::Input, workers::PANICKED};

/// The exit code when the terminal is gone: what a shell reports after SIGHUP.
pub const HANG_UP: u8 = 129;

/// Starts a thread that reads the terminal. What the player does waits in the backlog, and
/// everything else goes to `inputs`.
///
/// The thread is never joined, since a read may never return on a terminal that is gone.
pub fn listen(inputs: Sender<Input>) -> Arc<Backlog> {
    let backlog = Arc::new(Backlog::new(inputs.clone()));
    let shared = Arc::clone(&backlog);
    thread::spawn(move || {
        let read = AssertUnwindSafe(|| system::read_keyboard(&shared, &inputs));
        let code = match panic::catch_unwind(read) {
            Ok(_) => HANG_UP,
            Err(_) => PANICKED,
        };
        // Nobody listens once the app has quit.
        let _ = inputs.send(Input::Stop(code));
    });
    backlog
}
