//! Reads the terminal's bytes and passes on what they mean.

use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    os::fd::AsFd,
    sync::mpsc::Sender,
    thread,
    time::{Duration, Instant},
};

use nix::{
    errno::Errno,
    sys::{
        select::{FdSet, select},
        time::{TimeVal, TimeValLike},
    },
};

use super::{decoder::Decoder, meaning::Message, modes, questions};
use crate::tui::{features::TerminalFeatures, input::Input, terminal::Backlog};

/// How often to look whether the keyboard is the game's again, while input waits for the shell.
const RETRY: Duration = Duration::from_millis(10);

/// Returns when the terminal is gone.
pub fn read_keyboard(backlog: &Backlog, inputs: &Sender<Input>) -> io::Result<()> {
    let mut terminal = open_terminal()?;
    let mut decoder = Decoder::new(Instant::now());
    let mut features = TerminalFeatures::detect();
    let mut bytes = [0; 4096];
    loop {
        let has_input = wait_for_input(&terminal, decoder.deadline())?;
        let now = Instant::now();
        if !has_input {
            decoder.pass_time(now);
        } else if modes::has_keyboard() {
            match terminal.read(&mut bytes) {
                Ok(0) => return Ok(()),
                Ok(length) => decoder.feed(&bytes[..length], now),
                Err(error) if is_passing(&error) => {}
                Err(error) => return Err(error),
            }
        } else {
            thread::sleep(RETRY);
        }

        for message in decoder.take_messages() {
            match message {
                Message::Input(input) => backlog.push(input, now),
                Message::Answer(answer) => {
                    let learned = questions::learn(answer, features);
                    if learned != features {
                        features = learned;
                        // Nobody listens once the app has quit.
                        let _ = inputs.send(Input::TerminalFeatures(learned));
                    }
                }
            }
        }
    }
}

/// Standard input, unless a board was piped in there.
fn open_terminal() -> io::Result<File> {
    let stdin = io::stdin();
    if stdin.is_terminal() {
        Ok(stdin.as_fd().try_clone_to_owned()?.into())
    } else {
        File::open("/dev/tty")
    }
}

/// Whether there is something to read. False if the deadline or a signal came first.
///
/// It uses `select`, because on macOS neither `poll` nor `kqueue` can watch `/dev/tty`.
fn wait_for_input(terminal: &File, deadline: Option<Instant>) -> io::Result<bool> {
    let mut watched = FdSet::new();
    watched.insert(terminal.as_fd());
    let mut timeout = deadline.map(time_until);
    match select(None, &mut watched, None, None, timeout.as_mut()) {
        Ok(ready) => Ok(ready > 0),
        Err(Errno::EINTR) => Ok(false),
        Err(error) => Err(error.into()),
    }
}

fn time_until(deadline: Instant) -> TimeVal {
    let left = deadline.saturating_duration_since(Instant::now());
    TimeVal::microseconds(left.as_micros() as i64)
}

/// Whether a later read may succeed. A read fails if the shell has just taken the terminal.
fn is_passing(error: &io::Error) -> bool {
    use io::ErrorKind::{Interrupted, WouldBlock};
    matches!(error.kind(), Interrupted | WouldBlock) || !modes::has_keyboard()
}
