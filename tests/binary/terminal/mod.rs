//! The real binary on a real pseudo-terminal.
#![cfg(unix)]

mod abilities;
mod keys;
mod learning;
mod playing;
mod signals;

use std::{path::Path, process::Command, thread, time::Duration};

use crate::common::{BINARY, pty::Terminal};

/// The keys that play `harry/02` to par.
const BEST_ROUTE: &str = "dsd";

/// Starts the game with no shell around it, and waits for its first screen.
fn start(home: &Path, arguments: &str) -> Terminal {
    let mut terminal = Terminal::run(BINARY, home, &format!("exec \"$0\" {arguments}"));
    terminal.sees("q quit");
    terminal
}

/// Sends a signal, such as `TERM`, to a game from `start`.
fn signal(terminal: &Terminal, name: &str) {
    let script = format!("kill -{name} {}", terminal.child.process_id().unwrap());
    let status = Command::new("sh").args(["-c", &script]).status().unwrap();
    assert!(status.success());
}

/// Waits for something that the screen does not show.
#[track_caller]
fn eventually(mut holds: impl FnMut() -> bool) {
    for _ in 0..1500 {
        if holds() {
            return;
        }
        thread::sleep(Duration::from_millis(20));
    }
    panic!("it never happened");
}

/// Waits for the program to end.
#[track_caller]
fn exit_code(terminal: &mut Terminal) -> u32 {
    eventually(|| terminal.child.try_wait().unwrap().is_some());
    terminal.child.wait().unwrap().exit_code()
}
