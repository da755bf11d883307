//! Work that a screen starts off the drawing thread, and picks up when it is done.

use std::sync::mpsc::{self, Receiver};

/// Something for another thread to run. The screen gets a tick afterwards.
pub type Work = Box<dyn FnOnce() + Send>;

/// A result that may be on its way. A screen starts the next work only when this is no longer busy,
/// so a held key never piles up threads or memory.
pub struct Background<T> {
    result: Option<Receiver<T>>,
}

impl<T> Default for Background<T> {
    fn default() -> Self {
        Self { result: None }
    }
}

impl<T: Send + 'static> Background<T> {
    pub fn is_busy(&self) -> bool {
        self.result.is_some()
    }

    /// Gives the work to hand to the app.
    pub fn start(&mut self, compute: impl FnOnce() -> T + Send + 'static) -> Work {
        let (sender, result) = mpsc::channel();
        self.result = Some(result);
        Box::new(move || {
            // The screen may have been closed by then.
            let _ = sender.send(compute());
        })
    }

    /// The result, once.
    pub fn take(&mut self) -> Option<T> {
        let result = self.result.as_ref()?.try_recv().ok()?;
        self.result = None;
        Some(result)
    }
}
