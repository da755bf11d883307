//! What the player has done and the app has yet to see.
//!
//! The terminal is read at full speed however slow the app is, because a Ctrl-C may be behind a
//! flood. So this queue has to be bounded, and has to let Ctrl-C overtake.

use std::{
    collections::VecDeque,
    sync::{Mutex, MutexGuard, PoisonError, mpsc::Sender},
    time::{Duration, Instant},
};

use crate::tui::input::{Input, Key};

/// Beyond this the oldest inputs are dropped, so that a key pressed after a flood still counts.
const MOST_INPUTS: usize = 100_000;
/// The longest paste, and the most pasted text that waits at one time.
pub const MOST_PASTED_BYTES: usize = 16_000_000;
/// How long Ctrl-C lets the keys before it go first.
const CTRL_C_PATIENCE: Duration = Duration::from_millis(250);

const CTRL_C: Key = Key::Ctrl('c');

/// What the app gets in place of a paste that is over the limit.
pub fn paste_too_long() -> Input {
    let megabytes = MOST_PASTED_BYTES / 1_000_000;
    Input::Notice(format!(
        "A paste can have at most {megabytes} MB. Open a file instead."
    ))
}

/// The queue between the thread that reads the terminal and the loop.
pub struct Backlog {
    queue: Mutex<Queue>,
    /// The loop sleeps on the other end of this channel.
    waker: Sender<Input>,
}

#[derive(Default)]
struct Queue {
    inputs: VecDeque<Input>,
    pasted_bytes: usize,
    /// When Ctrl-C was pressed. It ends the game, so nothing is queued after it.
    ctrl_c: Option<Instant>,
}

impl Backlog {
    pub fn new(waker: Sender<Input>) -> Self {
        Self {
            queue: Mutex::default(),
            waker,
        }
    }

    /// Queues an input that arrived at `now`.
    pub fn push(&self, input: Input, now: Instant) {
        let mut queue = self.lock();
        if queue.ctrl_c.is_some() {
            return;
        }
        if queue.inputs.is_empty() {
            // Nobody listens once the app has quit.
            let _ = self.waker.send(Input::Tick);
        }
        if matches!(input, Input::Key(CTRL_C)) {
            queue.ctrl_c = Some(now);
            return;
        }
        queue.pasted_bytes += pasted_bytes(&input);
        queue.inputs.push_back(input);
        while queue.inputs.len() > MOST_INPUTS || queue.pasted_bytes > MOST_PASTED_BYTES {
            queue.take_oldest();
        }
    }

    /// The input that the app should see next.
    pub fn pop(&self, now: Instant) -> Option<Input> {
        let mut queue = self.lock();
        if let Some(pressed) = queue.ctrl_c
            && (queue.inputs.is_empty() || now >= pressed + CTRL_C_PATIENCE)
        {
            *queue = Queue::default();
            return Some(Input::Key(CTRL_C));
        }
        queue.take_oldest()
    }

    pub fn is_empty(&self) -> bool {
        let queue = self.lock();
        queue.inputs.is_empty() && queue.ctrl_c.is_none()
    }

    /// Forgets everything but a Ctrl-C.
    pub fn clear(&self) {
        let mut queue = self.lock();
        queue.inputs.clear();
        queue.pasted_bytes = 0;
    }

    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Queue {
    fn take_oldest(&mut self) -> Option<Input> {
        let input = self.inputs.pop_front()?;
        self.pasted_bytes -= pasted_bytes(&input);
        Some(input)
    }
}

fn pasted_bytes(input: &Input) -> usize {
    match input {
        Input::Paste(text) => text.len(),
        _ => 0,
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    fn backlog_of(keys: impl IntoIterator<Item = Key>, now: Instant) -> Backlog {
        let backlog = Backlog::new(mpsc::channel().0);
        for key in keys {
            backlog.push(Input::Key(key), now);
        }
        backlog
    }

    fn drain(backlog: &Backlog, now: Instant) -> Vec<Key> {
        let mut keys = Vec::new();
        while let Some(Input::Key(key)) = backlog.pop(now) {
            keys.push(key);
        }
        keys
    }

    #[test]
    fn ctrl_c_waits_its_turn_only_briefly() {
        let now = Instant::now();
        let typed = [Key::Enter, Key::Tab, CTRL_C, Key::Home];
        assert_eq!(drain(&backlog_of(typed, now), now), typed[..3]);
        let late = now + CTRL_C_PATIENCE;
        assert_eq!(drain(&backlog_of(typed, now), late), [CTRL_C]);
    }

    #[test]
    fn a_flood_pushes_out_the_oldest_keys() {
        let now = Instant::now();
        let backlog = backlog_of(vec![Key::Tab; 2 * MOST_INPUTS], now);
        backlog.push(Input::Key(Key::Enter), now);
        let kept = drain(&backlog, now);
        assert_eq!(kept.len(), MOST_INPUTS);
        assert_eq!(kept.last(), Some(&Key::Enter));
    }

    #[test]
    fn pastes_do_not_pile_up() {
        let now = Instant::now();
        let backlog = backlog_of([], now);
        for digit in ["1", "2", "3"] {
            backlog.push(Input::Paste(digit.repeat(MOST_PASTED_BYTES)), now);
        }
        assert!(matches!(backlog.pop(now), Some(Input::Paste(text)) if text.starts_with('3')));
        assert!(backlog.is_empty());
    }

    #[test]
    fn the_loop_is_woken_once_for_a_burst() {
        let (waker, wakes) = mpsc::channel();
        let backlog = Backlog::new(waker);
        for _ in 0..10 {
            backlog.push(Input::Key(Key::Tab), Instant::now());
        }
        assert_eq!(wakes.try_iter().count(), 1);
    }
}
