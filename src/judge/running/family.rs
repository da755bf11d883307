//! A running program together with all that it has started.
//!
//! A child can leave its process group, as `setsid` and `timeout` do, and can outlive its parent. So
//! the program also gets a mark in its environment, which its children inherit wherever they go.

use std::{
    collections::{HashMap, HashSet},
    ffi::OsString,
    io,
    process::{self, Child, Command},
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    thread,
    time::Duration,
};

use sysinfo::{
    Pid, Process, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, Signal, System, UpdateKind,
};

const MARK_VARIABLE: &str = "MAGRID_RUN";
/// A family that grows while it is being ended is searched again, up to this many times.
const MOST_SWEEPS: usize = 10;
const BETWEEN_SWEEPS: Duration = Duration::from_millis(2);

static FAMILIES_STARTED: AtomicU64 = AtomicU64::new(0);

/// The processes of the machine. It is kept from run to run, so that only newcomers are examined.
pub struct ProcessTable(System);

/// What a family has used.
pub struct Usage {
    pub processor_time: Duration,
    pub bytes: u64,
}

/// Every member is ended when this is dropped.
pub struct Family<'a> {
    table: &'a mut ProcessTable,
    #[cfg_attr(not(unix), expect(dead_code))]
    leader: Pid,
    /// As it stands in an environment: `NAME=value`.
    mark: OsString,
    members: HashSet<Pid>,
    /// Newcomers that showed no environment, as a process does while it starts another program.
    undecided: Vec<Pid>,
    /// The milliseconds last seen for each member, living or not.
    processor_times: HashMap<Pid, u64>,
}

impl ProcessTable {
    pub fn new() -> Self {
        let mut table = Self(System::new());
        table.refresh();
        table
    }

    /// Gives the processes that were not there the last time.
    fn refresh(&mut self) -> Vec<Pid> {
        let known: HashSet<_> = self.0.processes().keys().copied().collect();
        self.update(ProcessesToUpdate::All, ProcessRefreshKind::nothing());
        let all = self.0.processes().keys().copied();
        all.filter(|pid| !known.contains(pid)).collect()
    }

    fn update(&mut self, which: ProcessesToUpdate, details: ProcessRefreshKind) {
        self.0
            .refresh_processes_specifics(which, true, details.without_tasks());
    }
}

impl<'a> Family<'a> {
    /// Starts a command in a process group of its own, where the terminal's keys do not reach it.
    pub fn start(table: &'a mut ProcessTable, command: &mut Command) -> io::Result<(Self, Child)> {
        let number = FAMILIES_STARTED.fetch_add(1, Relaxed);
        let value = format!("{}-{number}", process::id());
        command.env(MARK_VARIABLE, &value);
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let child = command.spawn()?;
        let leader = Pid::from_u32(child.id());
        let family = Self {
            table,
            leader,
            mark: format!("{MARK_VARIABLE}={value}").into(),
            members: HashSet::from([leader]),
            undecided: Vec::new(),
            processor_times: HashMap::new(),
        };
        Ok((family, child))
    }

    /// The processor time so far, and the memory now.
    pub fn usage(&mut self) -> Usage {
        self.find_members();
        let pids: Vec<_> = self.members.iter().copied().collect();
        let details = ProcessRefreshKind::nothing().with_cpu().with_memory();
        self.table.update(ProcessesToUpdate::Some(&pids), details);

        let mut bytes = 0;
        for pid in pids {
            if let Some(process) = self.table.0.process(pid) {
                bytes += process.memory();
                self.processor_times
                    .insert(pid, process.accumulated_cpu_time());
            }
        }
        Usage {
            processor_time: Duration::from_millis(self.processor_times.values().sum()),
            bytes,
        }
    }

    pub fn freeze(&mut self) {
        self.signal(Signal::Stop);
    }

    pub fn thaw(&mut self) {
        self.signal(Signal::Continue);
    }

    /// Tells whether there was anybody to send it to.
    fn signal(&mut self, signal: Signal) -> bool {
        self.find_members();
        let mut has_members = false;
        for process in self.living() {
            process.kill_with(signal);
            has_members = true;
        }
        has_members
    }

    fn living(&self) -> impl Iterator<Item = &Process> {
        let processes = self.members.iter();
        processes
            .filter_map(|&pid| self.table.0.process(pid))
            .filter(|process| process.status() != ProcessStatus::Zombie)
    }

    /// Adds the new processes that bear the mark or descend from a member, and drops those that are
    /// gone, whose numbers may be used again.
    fn find_members(&mut self) {
        let mut newcomers = self.table.refresh();
        newcomers.append(&mut self.undecided);
        let details = ProcessRefreshKind::nothing().with_environ(UpdateKind::Always);
        self.table
            .update(ProcessesToUpdate::Some(&newcomers), details);
        self.members
            .retain(|&pid| self.table.0.process(pid).is_some());
        while let Some(index) = newcomers.iter().position(|&pid| self.belongs(pid)) {
            self.members.insert(newcomers.swap_remove(index));
        }
        let shows_nothing = |process: &Process| process.environ().is_empty();
        newcomers.retain(|&pid| self.table.0.process(pid).is_some_and(shows_nothing));
        self.undecided = newcomers;
    }

    fn belongs(&self, pid: Pid) -> bool {
        let Some(process) = self.table.0.process(pid) else {
            return false;
        };
        let parent = process.parent();
        parent.is_some_and(|parent| self.members.contains(&parent))
            || process.environ().contains(&self.mark)
    }

    /// Reaches a child that has dropped both its parent and its environment.
    #[cfg(unix)]
    fn kill_process_group(&self) {
        use rustix::process::{Pid, Signal, kill_process_group};
        if let Some(group) = Pid::from_raw(self.leader.as_u32() as i32) {
            let _ = kill_process_group(group, Signal::KILL);
        }
    }
}

impl Drop for Family<'_> {
    fn drop(&mut self) {
        for _ in 0..MOST_SWEEPS {
            let had_members = self.signal(Signal::Kill);
            if !had_members && self.undecided.is_empty() {
                break;
            }
            thread::sleep(BETWEEN_SWEEPS);
        }
        #[cfg(unix)]
        self.kill_process_group();
    }
}
