use std::{sync::Arc, time::Duration};

use ratatui::layout::{Layout, Rect};

use super::Reaction;
use crate::{
    render::Tone,
    tui::{
        context::{OnLeaving, TaskStatus},
        input::{Command, Key, Offer},
        widgets::Page,
    },
};

/// Shorter work shows no sign of waiting.
const UNNOTICED: Duration = Duration::from_millis(200);
/// Keys typed during a longer wait were not meant for what comes after it.
const LONGEST_TYPE_AHEAD: Duration = Duration::from_secs(1);
const MOST_KEYS_TYPED_AHEAD: usize = 1000;
const MILLISECONDS_PER_DOT: u128 = 300;
const GAUGE_WIDTH: u16 = 46;

/// The wait for a task.
pub struct Busy {
    pub task: Arc<TaskStatus>,
    label: &'static str,
    since: Duration,
    typed: Vec<Key>,
}

impl Busy {
    /// How often the sign of waiting is drawn.
    pub const FRAME: Duration = Duration::from_millis(100);

    pub fn new(label: &'static str, task: Arc<TaskStatus>, now: Duration) -> Self {
        Self {
            task,
            label,
            since: now,
            typed: Vec::new(),
        }
    }

    pub fn offers(&self) -> Vec<Offer> {
        if self.task.on_leaving == OnLeaving::Finish {
            return Vec::new();
        }
        vec![
            Offer::new(Command::Dismiss, "cancel").in_footer(),
            Offer::hidden([Command::Quit]),
        ]
    }

    pub fn run(&self, command: Command) -> Reaction {
        let then = match command {
            Command::Dismiss => None,
            Command::Quit => Some(command),
            _ => return Reaction::Stay,
        };
        self.task.meter.cancel();
        Reaction::Run(then)
    }

    pub fn remember(&mut self, key: Key) {
        if self.typed.len() < MOST_KEYS_TYPED_AHEAD {
            self.typed.push(key);
        }
    }

    /// The keys to press now that the task is done.
    pub fn keys_typed_ahead(self, now: Duration) -> Vec<Key> {
        if now < self.since + LONGEST_TYPE_AHEAD {
            self.typed
        } else {
            Vec::new()
        }
    }

    pub fn is_noticeable(&self, now: Duration) -> bool {
        now >= self.since + UNNOTICED
    }

    /// Work that does not tell how far it has come shows moving dots.
    pub fn draw(&self, page: &mut Page, area: Rect, now: Duration) {
        let percent = self.task.meter.percent();
        if percent == 0 {
            let dots = now.as_millis() / MILLISECONDS_PER_DOT % 3 + 1;
            let text = format!("{} {}", self.label, "·".repeat(dots as usize));
            return page.write(area, &text, Tone::Accent);
        }
        let [area] = Layout::horizontal([GAUGE_WIDTH]).areas(area);
        let label = format!("{} {percent:>3}%", self.label);
        page.gauge(area, &label, percent as f64 / 100.0, Tone::Accent);
    }
}
