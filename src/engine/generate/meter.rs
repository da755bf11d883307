use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

/// How far some long work has come, and whether it is still wanted. Threads share it.
#[derive(Default)]
pub struct ProgressMeter {
    percent: AtomicUsize,
    cancelled: AtomicBool,
}

impl ProgressMeter {
    pub fn percent(&self) -> usize {
        self.percent.load(Relaxed)
    }

    pub fn report(&self, done: usize, total: usize) {
        let percent = done as f64 * 100.0 / total.max(1) as f64;
        self.percent.store(percent.min(100.0) as usize, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }
}
