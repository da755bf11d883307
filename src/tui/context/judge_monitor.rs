//! What a screen and the runtime share with a judge that runs on another thread.

use std::sync::{
    Mutex, PoisonError,
    atomic::{AtomicBool, Ordering},
};

use crate::judge::Monitor;

/// Hears how far the judge has come, and can tell it to stop.
#[derive(Default)]
pub struct JudgeMonitor {
    progress: Mutex<JudgeProgress>,
    is_cancelled: AtomicBool,
}

/// What the judge said last.
#[derive(Clone, Copy, Default)]
pub struct JudgeProgress {
    pub percent: usize,
    pub trying: &'static str,
}

impl JudgeMonitor {
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }

    pub fn progress_so_far(&self) -> JudgeProgress {
        *self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Monitor for JudgeMonitor {
    fn progress(&self, percent: usize, trying: &'static str) {
        let mut progress = self.progress.lock().unwrap_or_else(PoisonError::into_inner);
        *progress = JudgeProgress { percent, trying };
    }

    fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Ordering::Relaxed)
    }
}
