//! Signals, and the shell's job control: Ctrl-Z, `fg`, `bg` and `kill`.
//!
//! A signal that would end or stop the process is caught, so that the loop can save and give the
//! terminal back first. Those that report a fault in the program, such as SIGSEGV, are left alone.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::SeqCst},
        mpsc::Sender,
    },
    thread,
    time::Duration,
};

use nix::{
    sys::{
        signal::{self, SigSet, Signal, Signal::*},
        termios,
    },
    unistd,
};

use super::modes;
use crate::tui::input::Input;

/// The signals that end the game.
const ENDING: &[Signal] = &[
    SIGHUP,
    SIGINT,
    SIGQUIT,
    SIGTERM,
    SIGABRT,
    SIGALRM,
    SIGVTALRM,
    SIGPROF,
    SIGUSR1,
    SIGUSR2,
    SIGXCPU,
    SIGSYS,
    #[cfg(target_os = "linux")]
    SIGIO,
    #[cfg(target_os = "linux")]
    SIGPWR,
];
/// The signals that suspend it.
const SUSPENDING: &[Signal] = &[SIGTSTP, SIGTTIN, SIGTTOU];
const OTHERS: &[Signal] = &[SIGCONT, SIGWINCH, SIGXFSZ];

/// `kill %1` sends SIGTERM and then SIGCONT, but they may be handled the other way round.
const WAIT_FOR_KILL: Duration = Duration::from_millis(100);

/// What signals have asked of the process.
#[derive(Clone, Default)]
pub struct Signals {
    must_end: Arc<AtomicBool>,
    must_suspend: Arc<AtomicBool>,
}

impl Signals {
    /// Starts a thread that turns signals into inputs. Call it before starting any other.
    pub fn watch(inputs: Sender<Input>) -> io::Result<Self> {
        // If the game was started in the background, this stops it until `fg`.
        termios::tcdrain(io::stdout())?;

        let signals = Self::default();
        for &signal in ENDING {
            signal_hook::flag::register(signal as i32, Arc::clone(&signals.must_end))?;
        }
        let watched = [ENDING, SUSPENDING, OTHERS].concat();
        let numbers = watched.into_iter().map(|signal| signal as i32);
        let mut arrivals = signal_hook::iterator::Signals::new(numbers)?;
        let watcher = signals.clone();
        thread::spawn(move || {
            for number in arrivals.forever() {
                if let Ok(signal) = Signal::try_from(number)
                    && let Some(input) = watcher.handle(signal)
                {
                    // Nobody listens once the app has quit.
                    let _ = inputs.send(input);
                }
            }
        });

        // A thread that touches the terminal from the background raises one of these and tries
        // again, for ever now that they are caught. With them blocked, the call just returns.
        SigSet::from_iter([SIGTTIN, SIGTTOU]).thread_block()?;
        Ok(signals)
    }

    /// Whether a shell could bring the game back after Ctrl-Z. There is none when the terminal
    /// started the game directly, as in `xterm -e magrid`.
    pub fn has_job_control(&self) -> bool {
        unistd::getsid(None) != Ok(unistd::getpgrp())
    }

    /// Does what Ctrl-Z does outside raw mode: asks every process of the pipeline to suspend.
    pub fn suspend_job(&self) -> io::Result<()> {
        Ok(signal::killpg(unistd::getpgrp(), SIGTSTP)?)
    }

    /// Whether a signal has asked the game to suspend since this was last called.
    pub fn take_suspension(&self) -> bool {
        self.must_suspend.swap(false, SeqCst)
    }

    /// Stops the process, unless it is about to end. `Input::Resumed` tells when it may go on.
    pub fn stop_process(&self) {
        if !self.must_end.load(SeqCst) {
            // A process may always signal itself.
            let _ = signal::raise(SIGSTOP);
        }
    }

    fn handle(&self, signal: Signal) -> Option<Input> {
        match signal {
            SIGCONT => self.resume(),
            SIGWINCH => Some(Input::Tick),
            // The write that went over the limit on file size fails, and the saver reports that.
            SIGXFSZ => None,
            _ if SUSPENDING.contains(&signal) => {
                self.must_suspend.store(true, SeqCst);
                Some(Input::Tick)
            }
            _ => Some(Input::Stop(128 + signal as u8)),
        }
    }

    /// The game cannot go on in the background, so after `bg` it stops again.
    fn resume(&self) -> Option<Input> {
        if !modes::is_foreground() {
            thread::sleep(WAIT_FOR_KILL);
        }
        if modes::is_foreground() {
            return Some(Input::Resumed);
        }
        self.stop_process();
        None
    }
}
