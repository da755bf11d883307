//! Slow work, which runs on another thread so that the game goes on drawing.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
    mpsc::{self, Receiver},
};

use crate::engine::generate::ProgressMeter;

/// A result that may be on its way. Dropping a task cancels it. The default one is idle.
pub struct Task<T> {
    result: Option<Receiver<T>>,
    status: Arc<TaskStatus>,
}

/// What a task shares with its thread, and with the sign of waiting.
#[derive(Default)]
pub struct TaskStatus {
    /// How far the work has come. Cancelling this cancels the task.
    pub meter: ProgressMeter,
    is_done: AtomicBool,
}

/// The side of a task that a thread runs.
pub struct Work {
    pub status: Arc<TaskStatus>,
    /// Whether it runs someone's program, which must be ended before the game is left.
    pub runs_a_program: bool,
    run: Box<dyn FnOnce(&ProgressMeter) + Send>,
}

impl<T: Send + 'static> Task<T> {
    pub(super) fn new(compute: impl FnOnce(&ProgressMeter) -> T + Send + 'static) -> (Self, Work) {
        let (sender, receiver) = mpsc::channel();
        let task = Self {
            result: Some(receiver),
            status: Arc::default(),
        };
        let run = move |meter: &ProgressMeter| {
            // The task may have been dropped by then.
            let _ = sender.send(compute(meter));
        };
        let work = Work {
            status: task.status.clone(),
            runs_a_program: false,
            run: Box::new(run),
        };
        (task, work)
    }

    /// Whether a result is still to be taken.
    pub fn is_running(&self) -> bool {
        self.result.is_some() && !self.meter().is_cancelled()
    }

    pub fn meter(&self) -> &ProgressMeter {
        &self.status.meter
    }

    /// The result, once. A cancelled task has none.
    pub fn take(&mut self) -> Option<T> {
        if self.meter().is_cancelled() {
            return None;
        }
        let result = self.result.as_ref()?.try_recv().ok()?;
        self.result = None;
        Some(result)
    }
}

impl<T> Default for Task<T> {
    fn default() -> Self {
        Self {
            result: None,
            status: Arc::default(),
        }
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.status.meter.cancel();
    }
}

impl TaskStatus {
    pub fn is_done(&self) -> bool {
        self.is_done.load(Ordering::Acquire)
    }
}

impl Work {
    pub fn run(self) {
        (self.run)(&self.status.meter);
        self.status.is_done.store(true, Ordering::Release);
    }
}

#[cfg(test)]
mod tests {
    use super::Task;

    #[test]
    fn a_result_is_taken_once() {
        let (mut task, work) = Task::new(|_| 7);
        assert_eq!(task.take(), None);
        work.run();
        assert_eq!(task.take(), Some(7));
        assert!(!task.is_running());
    }

    #[test]
    fn dropping_a_task_tells_its_work_to_stop() {
        let (task, work) = Task::new(|_| ());
        drop(task);
        assert!(work.status.meter.is_cancelled());
    }

    #[test]
    fn a_cancelled_task_gives_no_result() {
        let (mut task, work) = Task::new(|_| 7);
        task.meter().cancel();
        work.run();
        assert_eq!(task.take(), None);
    }
}
