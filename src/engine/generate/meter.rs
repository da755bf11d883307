use std::sync::{
    Mutex, MutexGuard, PoisonError,
    atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
};

/// How far some long work has come, and whether it is still wanted. Threads share it.
#[derive(Default)]
pub struct ProgressMeter {
    percent: AtomicUsize,
    /// What the work has been busy with, in order.
    stages: Mutex<Vec<&'static str>>,
    cancelled: AtomicBool,
    suspend_asked: AtomicBool,
}

impl ProgressMeter {
    pub fn percent(&self) -> usize {
        self.percent.load(Relaxed)
    }

    pub fn report(&self, done: usize, total: usize) {
        let percent = done as f64 * 100.0 / total.max(1) as f64;
        self.percent.store(percent.min(100.0) as usize, Relaxed);
    }

    /// Says what the work is busy with from now on.
    pub fn enter_stage(&self, stage: &'static str) {
        let mut stages = self.lock_stages();
        if stages.last() != Some(&stage) {
            stages.push(stage);
        }
    }

    /// What the work is busy with. It is empty if the work has not said.
    pub fn stage(&self) -> &'static str {
        self.lock_stages().last().copied().unwrap_or_default()
    }

    pub fn stages_so_far(&self) -> Vec<&'static str> {
        self.lock_stages().clone()
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// Passes Ctrl-Z on to work that runs other programs, which must be stopped before this one is.
    #[cfg(unix)]
    pub fn ask_to_suspend(&self) {
        self.suspend_asked.store(true, Relaxed);
    }

    /// Tells of each request once.
    pub fn take_suspend_request(&self) -> bool {
        self.suspend_asked.swap(false, Relaxed)
    }

    fn lock_stages(&self) -> MutexGuard<'_, Vec<&'static str>> {
        self.stages.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
