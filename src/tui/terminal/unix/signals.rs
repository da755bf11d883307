//! Signals, and the shell's job control: Ctrl-Z, `fg`, `bg` and `kill`.
//!
//! A signal that would end or stop the process is caught, so that the loop can save and give the
//! terminal back first. Those that report a fault in the program, such as SIGSEGV, are left alone.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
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
use signal_hook::flag;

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

const RUN: usize = 0;
const SUSPEND: usize = 1;

/// What signals have asked of the process.
#[derive(Clone, Default)]
pub struct Signals {
    must_end: Arc<AtomicBool>,
    /// `RUN` or `SUSPEND`, whichever was asked last.
    wanted: Arc<AtomicUsize>,
}

impl Signals {
    /// Starts a thread that turns signals into inputs. Call it before starting any other.
    pub fn watch(inputs: Sender<Input>) -> io::Result<Self> {
        // If the game was started in the background, this stops it until `fg`.
        termios::tcdrain(io::stdout())?;

        let signals = Self::default();
        for &signal in ENDING {
            flag::register(signal as i32, Arc::clone(&signals.must_end))?;
        }
        // These are noted as they arrive, since the thread below does not see them in order.
        for &signal in SUSPENDING {
            flag::register_usize(signal as i32, Arc::clone(&signals.wanted), SUSPEND)?;
        }
        flag::register_usize(SIGCONT as i32, Arc::clone(&signals.wanted), RUN)?;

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

    /// Does what Ctrl-Z does outside raw mode: stops every process of the pipeline. SIGSTOP stops
    /// this one together with the others, so that `fg` cannot come too early.
    pub fn suspend_job(&self) -> io::Result<()> {
        Ok(signal::killpg(unistd::getpgrp(), SIGSTOP)?)
    }

    /// Whether a signal has asked the game to suspend.
    pub fn must_suspend(&self) -> bool {
        self.wanted.load(SeqCst) == SUSPEND
    }

    /// Stops the process, unless SIGCONT has taken the request back. Either way `Input::Resumed`
    /// tells when the game may go on.
    pub fn suspend(&self) {
        if self.wanted.swap(RUN, SeqCst) == SUSPEND {
            self.stop_process();
        }
    }

    /// A process that is about to end must not stop, or `kill %1` would never finish.
    fn stop_process(&self) {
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
            _ if SUSPENDING.contains(&signal) => Some(Input::Tick),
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
