//! Two questions for the terminal: its background colour, and how wide it draws the game's symbols.
//!
//! The game does not wait for the answers, which may be slow or never come. It waits only before it
//! gives the keyboard back, since a late answer would be typed into the shell.

use std::{
    io::{self, Write},
    sync::{Condvar, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use ratatui::style::Color;

use crate::tui::{
    features::{self, TerminalFeatures},
    input::Input,
    widgets::theme,
};

const ASK_BACKGROUND: &str = "\x1b]11;?\x07";
/// Prints a symbol of ambiguous width in the first column, and asks where the cursor is then. It
/// uses the second row, since an answer about the first is spelled like Shift-F3.
const ASK_WIDTH: &str = "\x1b[2;1H●\x1b[6n";
/// Where the cursor is after a symbol that is one column wide.
const AFTER_NARROW_SYMBOL: u16 = 2;

/// Nearly every terminal tells where its cursor is, so silence about that means a slow line.
const WAIT_FOR_WIDTH: Duration = Duration::from_millis(1500);
/// Many terminals never tell their background.
const WAIT_FOR_BACKGROUND: Duration = Duration::from_millis(700);

/// What a terminal replies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Background(Color),
    /// Counted from 1.
    CursorColumn(u16),
}

/// For each question that is still open, until when its answer is worth waiting for.
struct Open {
    background: Option<Instant>,
    width: Option<Instant>,
}

static OPEN: Mutex<Open> = Mutex::new(Open {
    background: None,
    width: None,
});
static ANSWERED: Condvar = Condvar::new();

/// Writes those questions that this terminal can be asked. None is answered at once.
pub fn ask(guess: TerminalFeatures) -> io::Result<Option<Input>> {
    let term = features::term();
    let mut questions = String::new();
    let now = Instant::now();
    if features::takes_osc(&term) {
        questions.push_str(ASK_BACKGROUND);
        lock().background = Some(now + WAIT_FOR_BACKGROUND);
    }
    if guess.unicode {
        questions.push_str(ASK_WIDTH);
        lock().width = Some(now + WAIT_FOR_WIDTH);
    }
    io::stdout().write_all(questions.as_bytes())?;
    Ok(None)
}

/// Closes a question, and gives the features as its answer corrects them.
pub fn learn(answer: Answer, mut features: TerminalFeatures) -> TerminalFeatures {
    let mut open = lock();
    match answer {
        Answer::Background(colour) => {
            open.background = None;
            features.is_light = theme::is_light(colour);
        }
        Answer::CursorColumn(column) => {
            let was_asked = open.width.take().is_some();
            if was_asked && column > AFTER_NARROW_SYMBOL {
                features.unicode = false;
            }
        }
    }
    ANSWERED.notify_all();
    features
}

/// Returns when every question is answered or overdue.
pub fn await_answers() {
    let mut open = lock();
    while let Some(deadline) = open.background.max(open.width)
        && let Some(left) = deadline.checked_duration_since(Instant::now())
    {
        let Ok((woken, _)) = ANSWERED.wait_timeout(open, left) else {
            return;
        };
        open = woken;
    }
}

fn lock() -> MutexGuard<'static, Open> {
    OPEN.lock().unwrap_or_else(PoisonError::into_inner)
}
