//! Puts off the signals that end or stop this process until the solver has been dealt with.

use std::{
    ffi::c_int,
    io,
    process::{Command, Stdio},
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
    },
};

use signal_hook::{
    consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP},
    flag,
    low_level::emulate_default_handler,
};

/// The signals that have come.
#[derive(Default)]
pub struct Signals {
    /// The number of a signal that ends a process, or 0.
    ending: Arc<AtomicUsize>,
    wants_pause: Arc<AtomicBool>,
    /// From then on, signals do what they usually do.
    is_released: Arc<AtomicBool>,
}

impl Signals {
    pub fn catch() -> io::Result<Self> {
        let signals = Self::default();
        let mut endings = vec![SIGTERM];
        if !is_ignored("HUP") {
            endings.push(SIGHUP);
        }
        // A script's background job ignores both keys.
        if !is_ignored("INT") {
            endings.extend([SIGINT, SIGQUIT]);
        }
        for signal in endings {
            flag::register_conditional_default(signal, signals.is_released.clone())?;
            flag::register_usize(signal, signals.ending.clone(), signal as usize)?;
        }
        flag::register_conditional_default(SIGTSTP, signals.is_released.clone())?;
        flag::register(SIGTSTP, signals.wants_pause.clone())?;
        Ok(signals)
    }

    pub fn wants_end(&self) -> bool {
        self.ending.load(SeqCst) != 0
    }

    /// Tells of each Ctrl-Z once.
    pub fn take_pause(&self) -> bool {
        self.wants_pause.swap(false, SeqCst)
    }

    /// Dies of the signal that was put off, if any. A shell leaves a loop only if its command died of
    /// Ctrl-C; no exit status would do.
    pub fn release(self) {
        self.is_released.store(true, SeqCst);
        if self.wants_end() {
            let _ = emulate_default_handler(self.ending.load(SeqCst) as c_int);
        }
    }
}

/// Whether this process was started with a signal ignored, as by `nohup`. Catching it would undo that.
/// Safe Rust cannot ask, but a child inherits the setting: so a shell sends itself the signal.
fn is_ignored(name: &str) -> bool {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", &format!("kill -s {name} $$")]);
    shell.stdin(Stdio::null()).stderr(Stdio::null());
    shell.status().is_ok_and(|status| status.success())
}
