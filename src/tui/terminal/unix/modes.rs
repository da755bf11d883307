//! How the terminal delivers its input, and whether that input is the game's to read.

use std::{
    io::{self, Write},
    sync::atomic::{AtomicBool, Ordering::SeqCst},
};

use crossterm::{
    event::{DisableBracketedPaste, EnableBracketedPaste},
    queue, terminal,
};
use nix::{
    sys::termios::{LocalFlags, tcgetattr},
    unistd,
};

use super::questions;

/// Clicks and the wheel (1000) and drags (1002), with coordinates of any size (1006). crossterm
/// would also ask for every movement, which the game has no use for.
const MOUSE_ON: &[u8] = b"\x1b[?1000h\x1b[?1002h\x1b[?1006h";
const MOUSE_OFF: &[u8] = b"\x1b[?1006l\x1b[?1002l\x1b[?1000l";

static IS_RAW: AtomicBool = AtomicBool::new(false);

/// Has each key delivered at once and not echoed.
pub fn enter_raw() -> io::Result<()> {
    // After a SIGSTOP crossterm still believes in raw mode, though the shell has ended it.
    terminal::disable_raw_mode()?;
    terminal::enable_raw_mode()?;
    IS_RAW.store(true, SeqCst);
    Ok(())
}

/// Hands the keyboard back to the shell, once no answer is on its way that would land there.
pub fn leave_raw() -> io::Result<()> {
    if is_foreground() {
        questions::await_answers();
    }
    IS_RAW.store(false, SeqCst);
    // A shell that has taken the terminal back and set it its own way must not be overruled.
    if is_foreground() || is_still_raw() {
        terminal::disable_raw_mode()?;
    }
    Ok(())
}

/// A shell's line editor also turns echo off, but leaves Ctrl-C a signal.
fn is_still_raw() -> bool {
    tcgetattr(io::stdout()).is_ok_and(|modes| !modes.local_flags.contains(LocalFlags::ISIG))
}

/// Whether what is typed now is meant for the game.
pub fn has_keyboard() -> bool {
    IS_RAW.load(SeqCst) && is_foreground()
}

/// False when a shell has put the game in the background.
pub fn is_foreground() -> bool {
    match unistd::tcgetpgrp(io::stdout()) {
        Ok(foreground) => foreground == unistd::getpgrp(),
        // No shell controls this terminal.
        Err(_) => true,
    }
}

pub fn report_mouse(is_wanted: bool) -> io::Result<()> {
    let sequence = if is_wanted { MOUSE_ON } else { MOUSE_OFF };
    io::stdout().write_all(sequence)
}

/// Has the terminal mark where a paste starts and ends, so that it is not taken for keys.
pub fn report_pastes(is_wanted: bool) -> io::Result<()> {
    if is_wanted {
        queue!(io::stdout(), EnableBracketedPaste)
    } else {
        queue!(io::stdout(), DisableBracketedPaste)
    }
}
