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
    pub on_leaving: OnLeaving,
    is_done: AtomicBool,
}

/// What becomes of a task when the game is left.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum OnLeaving {
    /// It only computes or reads, so nobody waits for it.
    #[default]
    Abandon,
    /// It runs someone's program, which must not outlive the game. Suspending the game stops it too.
    Stop,
    /// It writes a file, which must not be left half done. Esc does not cancel it either.
    Finish,
}

/// The side of a task that a thread runs.
pub struct TaskWork {
    pub status: Arc<TaskStatus>,

    run: Box<dyn FnOnce(&ProgressMeter) + Send>,
}

impl<T: Send + 'static> Task<T> {
    pub(super) fn new(
        on_leaving: OnLeaving,
        compute: impl FnOnce(&ProgressMeter) -> T + Send + 'static,
    ) -> (Self, TaskWork) {
        let (sender, receiver) = mpsc::channel();
        let status = TaskStatus {
            on_leaving,
            ..TaskStatus::default()
        };
        let task = Self {
            result: Some(receiver),
            status: Arc::new(status),
        };
        let run = move |meter: &ProgressMeter| {
            // The task may have been dropped by then.
            let _ = sender.send(compute(meter));
        };
        let work = TaskWork {
            status: task.status.clone(),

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

impl TaskWork {
    pub fn run(self) {
        (self.run)(&self.status.meter);
        self.status.is_done.store(true, Ordering::Release);
    }
}

#[cfg(test)]
mod tests {
    use super::{OnLeaving, Task};

    #[test]
    fn a_result_is_taken_once() {
        let (mut task, work) = Task::new(OnLeaving::Abandon, |_| 7);
        assert_eq!(task.take(), None);
        work.run();
        assert_eq!(task.take(), Some(7));
        assert!(!task.is_running());
    }

    #[test]
    fn dropping_a_task_tells_its_work_to_stop() {
        let (task, work) = Task::new(OnLeaving::Abandon, |_| ());
        drop(task);
        assert!(work.status.meter.is_cancelled());
    }

    #[test]
    fn a_cancelled_task_gives_no_result() {
        let (mut task, work) = Task::new(OnLeaving::Abandon, |_| 7);
        task.meter().cancel();
        work.run();
        assert_eq!(task.take(), None);
    }
}
