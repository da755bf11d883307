//! Runs a command within limits, and leaves nothing of it behind.

use std::{
    cell::RefCell,
    fs::File,
    io::{self, Read, Seek, SeekFrom, Write},
    process::{Command, ExitStatus},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use wait4::{ResUse, Wait4};

use super::family::{Family, ProcessTable};
use crate::{
    engine::{generate::ProgressMeter, puzzle::Kind},
    format::words,
};

/// The longest right output is under a kilobyte.
const MOST_OUTPUT_BYTES: u64 = 1 << 20;
/// Room for debugging prints of the largest input.
const MOST_LOG_BYTES: u64 = 256 << 20;
/// The end of the log that is kept.
const KEPT_LOG_BYTES: u64 = 256 << 10;
/// Far beyond any judge's limit. It is there so that an endless loop cannot fill the machine.
pub const MOST_MEMORY_GB: u64 = 2;
/// As large as judges give.
const STACK_BYTES: u64 = 256 << 20;
/// How often a running program is looked at.
const TICK: Duration = Duration::from_millis(50);

/// A program may go this many times its limit, and some more, without using the processor.
const IDLE_FACTOR: u32 = 3;
const IDLE_GRACE: Duration = Duration::from_secs(2);
/// One that does use it may be slowed down this much by a busy machine.
const WALL_FACTOR: u32 = 20;
const WALL_GRACE: Duration = Duration::from_secs(10);

/// Why there is no verdict.
#[derive(Debug, thiserror::Error)]
pub enum Halt {
    #[error("{0} has no programming problem to judge")]
    NoProblem(Kind),
    #[error(
        "cannot run `{0}`: there is no such program. Give its path, as in ./a.out; no shell is used. \
         To judge a source file, leave out the --"
    )]
    MissingProgram(String),
    #[error("judging {language} needs {}, which is not on the PATH or does not run", words::list(.names, "or"))]
    MissingTool {
        language: &'static str,
        names: &'static [String],
    },
    #[error("cannot run `{0}`: {1}. To judge a source file, leave out the --")]
    Refused(String, io::Error),
    #[error("cannot use a temporary file: {0}")]
    Scratch(#[from] io::Error),
    #[error("cancelled")]
    Cancelled,
}

/// Whether standard output is kept apart from standard error.
#[derive(Clone, Copy, PartialEq)]
pub enum Streams {
    Separate,
    /// Both go to the log.
    Merged,
}

/// Why a program was stopped before its end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Excess {
    /// It used more than this processor time.
    ProcessorTime(Duration),
    /// It slept, or waited for something, for about this long.
    Waiting(Duration),
    Memory,
    /// It printed to the log without end.
    Log,
}

/// How a run ended.
pub enum Ending {
    Exited(ExitStatus),
    Stopped(Excess),
    /// It printed to standard output without end.
    Flooded,
}

/// What a command did.
pub struct Run {
    pub ending: Ending,
    /// Processor time.
    pub time: Duration,
    /// Whether it read from the standard input that it was given.
    pub has_read_input: bool,
    /// The start of its standard output.
    pub output: String,
    /// The end of its standard error.
    pub log: String,
}

impl Run {
    pub fn has_succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }
}

/// Runs one command after another.
pub struct Runner<'a> {
    pub meter: &'a ProgressMeter,
    processes: RefCell<ProcessTable>,
}

impl<'a> Runner<'a> {
    pub fn new(meter: &'a ProgressMeter) -> Self {
        #[cfg(unix)]
        set_inherited_limits();
        Self {
            meter,
            processes: RefCell::new(ProcessTable::new()),
        }
    }

    /// `limit` is processor time. Files stand in for pipes, so nothing can block.
    pub fn run(
        &self,
        mut command: Command,
        input: &str,
        streams: Streams,
        limit: Duration,
    ) -> Result<Run, Halt> {
        let mut stdin = tempfile::tempfile()?;
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let mut output = tempfile::tempfile()?;
        let mut log = tempfile::tempfile()?;
        command.stdin(stdin.try_clone()?);
        command.stderr(log.try_clone()?);
        command.stdout(match streams {
            Streams::Separate => output.try_clone()?,
            Streams::Merged => log.try_clone()?,
        });

        let mut processes = self.processes.borrow_mut();
        let (family, mut child) = Family::start(&mut processes, &mut command)
            .map_err(|error| cannot_start(&command, error))?;
        let (sender, exit) = mpsc::channel();
        thread::spawn(move || sender.send(child.wait4()));
        let mut watch = Watch {
            meter: self.meter,
            family,
            exit,
            output: &output,
            log: &log,
            limit,
            time: Duration::ZERO,
        };
        let ending = watch.until_the_end()?;
        let time = watch.finish();

        let log_start = log.metadata()?.len().saturating_sub(KEPT_LOG_BYTES);
        Ok(Run {
            ending,
            time,
            has_read_input: stdin.stream_position()? > 0,
            output: read(&mut output, 0, MOST_OUTPUT_BYTES)?,
            log: read(&mut log, log_start, KEPT_LOG_BYTES)?,
        })
    }
}

/// Holds one running program to its limits.
struct Watch<'a> {
    meter: &'a ProgressMeter,
    family: Family<'a>,
    exit: Receiver<io::Result<ResUse>>,
    output: &'a File,
    log: &'a File,
    limit: Duration,
    /// The processor time used so far.
    time: Duration,
}

impl Watch<'_> {
    fn until_the_end(&mut self) -> Result<Ending, Halt> {
        let most_idle = self.stretched_limit(IDLE_FACTOR, IDLE_GRACE);
        let most_wall = self.stretched_limit(WALL_FACTOR, WALL_GRACE);
        // These count ticks and not the clock, so a pause or a closed laptop costs the program nothing.
        let mut wall = Duration::ZERO;
        let mut idle = Duration::ZERO;
        loop {
            self.obey_meter()?;
            match self.exit.recv_timeout(TICK) {
                Ok(exit) => return self.ended(exit?),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(Halt::Cancelled),
            }

            let usage = self.family.usage();
            wall += TICK;
            idle += TICK;
            if usage.processor_time > self.time {
                self.time = usage.processor_time;
                idle = Duration::ZERO;
            }
            if let Some(ending) = self.overrun()? {
                return Ok(ending);
            }
            if usage.bytes > MOST_MEMORY_GB << 30 {
                return Ok(Ending::Stopped(Excess::Memory));
            }
            if idle > most_idle || wall > most_wall {
                return Ok(Ending::Stopped(Excess::Waiting(wall)));
            }
        }
    }

    /// Ends whatever still runs, and gives the processor time.
    fn finish(self) -> Duration {
        self.time
    }

    fn stretched_limit(&self, factor: u32, grace: Duration) -> Duration {
        self.limit.saturating_mul(factor).saturating_add(grace)
    }

    fn obey_meter(&mut self) -> Result<(), Halt> {
        if self.meter.take_suspend_request() {
            self.family.freeze();
            #[cfg(unix)]
            let _ = signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP);
            self.family.thaw();
        }
        if self.meter.is_cancelled() {
            return Err(Halt::Cancelled);
        }
        Ok(())
    }

    fn ended(&mut self, exit: ResUse) -> Result<Ending, Halt> {
        self.time = self.time.max(exit.rusage.utime + exit.rusage.stime);
        Ok(self.overrun()?.unwrap_or(Ending::Exited(exit.status)))
    }

    /// The limits that count even for a program that has ended since the last tick.
    fn overrun(&self) -> io::Result<Option<Ending>> {
        Ok(if self.output.metadata()?.len() > MOST_OUTPUT_BYTES {
            Some(Ending::Flooded)
        } else if self.log.metadata()?.len() > MOST_LOG_BYTES {
            Some(Ending::Stopped(Excess::Log))
        } else if self.time > self.limit {
            Some(Ending::Stopped(Excess::ProcessorTime(self.limit)))
        } else {
            None
        })
    }
}

/// Gives programs a judge's large stack, and keeps their crashes from leaving core files. A child
/// inherits its limits, so they are set on this process.
#[cfg(unix)]
fn set_inherited_limits() {
    use rustix::process::{Resource, getrlimit, setrlimit};

    for (resource, wanted) in [(Resource::Stack, STACK_BYTES), (Resource::Core, 0)] {
        let mut limit = getrlimit(resource);
        limit.current = Some(wanted.min(limit.maximum.unwrap_or(u64::MAX)));
        // Where the system refuses, programs run as they would by hand.
        let _ = setrlimit(resource, limit);
    }
}

/// The stack that a program really gets. macOS allows only 64 MB.
#[cfg(unix)]
pub fn stack_bytes() -> u64 {
    let limit = rustix::process::getrlimit(rustix::process::Resource::Stack);
    limit.current.unwrap_or(STACK_BYTES)
}

/// On Windows a program's own file sets its stack, and the usual size is 1 MB.
#[cfg(not(unix))]
pub fn stack_bytes() -> u64 {
    STACK_BYTES.min(1 << 20)
}

fn cannot_start(command: &Command, error: io::Error) -> Halt {
    let name = command.get_program().to_string_lossy().into_owned();
    if error.kind() == io::ErrorKind::NotFound {
        Halt::MissingProgram(name)
    } else {
        Halt::Refused(name, error)
    }
}

fn read(file: &mut File, start: u64, most_bytes: u64) -> io::Result<String> {
    file.seek(SeekFrom::Start(start))?;
    let mut bytes = Vec::new();
    file.take(most_bytes).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
