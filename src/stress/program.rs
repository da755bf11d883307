//! Runs someone's program within limits, and leaves nothing of it behind.

use std::{
    ffi::OsString,
    fs::File,
    io::{self, Read, Seek, SeekFrom, Write},
    process::{Child, Command, Stdio},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

use super::Fault;
use crate::format::printable;

/// The longest right output is under a kilobyte.
const MOST_OUTPUT: u64 = 1 << 20;
/// Room for debugging prints of the largest input.
const MOST_ERRORS: u64 = 256 << 20;

/// Why the hunt cannot go on.
#[derive(Debug, thiserror::Error)]
pub enum Halt {
    #[error(
        "cannot run `{0}`: there is no such program. Give its path, as in ./a.out; no shell is used"
    )]
    Missing(String),
    #[error("cannot run `{0}`: {1}")]
    Refused(String, io::Error),
    #[error("cannot keep the input in a temporary file: {0}")]
    Scratch(#[from] io::Error),
    #[error("interrupted")]
    Interrupted,
}

pub struct Program<'a> {
    command: &'a [OsString],
    limit: Duration,
    interrupted: Arc<AtomicBool>,
}

impl<'a> Program<'a> {
    /// The command is not empty.
    pub fn new(command: &'a [OsString], limit: Duration) -> Result<Self, Halt> {
        let interrupted = Arc::new(AtomicBool::new(false));
        // In its own process group the program does not hear Ctrl-C, so it is passed on from here.
        #[cfg(unix)]
        for &signal in signal_hook::consts::TERM_SIGNALS
            .iter()
            .chain([&signal_hook::consts::SIGHUP])
        {
            signal_hook::flag::register(signal, interrupted.clone())?;
        }
        Ok(Self {
            command,
            limit,
            interrupted,
        })
    }

    /// What the program printed, and how long it took. Files stand in for pipes, so nothing can block.
    pub fn run(&self, input: &str) -> Result<(Result<String, Fault>, Duration), Halt> {
        let [mut stdin, mut stdout, mut stderr] = [
            tempfile::tempfile()?,
            tempfile::tempfile()?,
            tempfile::tempfile()?,
        ];
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let mut running = self.spawn([
            stdin.into(),
            stdout.try_clone()?.into(),
            stderr.try_clone()?.into(),
        ])?;
        let started = Instant::now();
        let ending = loop {
            let status = running.0.try_wait()?;
            if self.interrupted.load(Relaxed) {
                return Err(Halt::Interrupted);
            } else if stdout.metadata()?.len() > MOST_OUTPUT
                || stderr.metadata()?.len() > MOST_ERRORS
            {
                break Err(Fault::Flood);
            } else if let Some(status) = status {
                break Ok(status);
            } else if started.elapsed() > self.limit {
                break Err(Fault::Timeout(self.limit));
            }
            thread::sleep(Duration::from_millis(1));
        };
        let took = started.elapsed();
        drop(running);
        let output = match ending {
            Ok(status) if status.success() => Ok(tail(&mut stdout, MOST_OUTPUT)?),
            Ok(status) => {
                let lines: Vec<_> = tail(&mut stderr, 800)?
                    .lines()
                    .map(|line| format!("  {}", printable(line)))
                    .collect();
                Err(Fault::Crash {
                    status,
                    errors: lines[lines.len().saturating_sub(8)..].join("\n"),
                })
            }
            Err(fault) => Err(fault),
        };
        Ok((output, took))
    }

    fn spawn(&self, [stdin, stdout, stderr]: [Stdio; 3]) -> Result<Running, Halt> {
        let mut command = Command::new(&self.command[0]);
        command
            .args(&self.command[1..])
            .stdin(stdin)
            .stdout(stdout)
            .stderr(stderr);
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let name = self.command[0].to_string_lossy().into_owned();
        command.spawn().map(Running).map_err(|error| {
            if error.kind() == io::ErrorKind::NotFound {
                Halt::Missing(name)
            } else {
                Halt::Refused(name, error)
            }
        })
    }
}

fn tail(file: &mut File, bytes: u64) -> io::Result<String> {
    file.seek(SeekFrom::Start(
        file.metadata()?.len().saturating_sub(bytes),
    ))?;
    let mut text = Vec::new();
    file.take(bytes).read_to_end(&mut text)?;
    Ok(String::from_utf8_lossy(&text).into_owned())
}

/// Ends the program, and whatever it started, when dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.0),
            rustix::process::Signal::KILL,
        );
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
