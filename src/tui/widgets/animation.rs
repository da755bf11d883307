//! The clock of something that moves. Times are since the program started.

use std::time::Duration;

use crate::tui::context::Context;

const FRAME: Duration = Duration::from_millis(30);

/// A motion, or by default none.
#[derive(Clone, Copy, Default)]
pub struct Animation {
    start: Duration,
    length: Duration,
}

impl Animation {
    /// A step, with the flash of a toll, a dragon or a potion.
    pub const STEP: Duration = Duration::from_millis(240);
    pub const FALL: Duration = Duration::from_millis(720);

    /// Starts now. `length` is what it takes at the normal speed, and the setting scales that.
    pub fn start(length: Duration, cx: &Context) -> Self {
        Self {
            start: cx.now,
            length: cx.settings.animation.scale(length),
        }
    }

    pub fn skip(&mut self) {
        self.length = Duration::ZERO;
    }

    /// From 0 to 1.
    pub fn progress(self, now: Duration) -> f64 {
        let passed = now.saturating_sub(self.start);
        if passed >= self.length {
            1.0
        } else {
            passed.div_duration_f64(self.length)
        }
    }

    /// How soon the next frame is due.
    pub fn next_frame(self, now: Duration) -> Option<Duration> {
        (self.progress(now) < 1.0).then_some(FRAME)
    }
}
