//! Takes over the terminal, and gives it back however the program ends.

use std::{
    env,
    io::{self, IsTerminal, Write},
    panic,
    sync::atomic::{AtomicBool, Ordering::SeqCst},
};

use crossterm::{
    cursor::{Hide, Show},
    event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture},
    execute, queue,
    style::{Attribute, SetAttribute},
    terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen},
};
use ratatui::{buffer::Buffer, layout::Rect};

use super::diff;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// Stands in for ratatui's `Terminal`, which aborts when it is dropped on a dead terminal, and
/// writes a few bytes even for a frame that changes nothing.
pub struct Display {
    shown: Buffer,
    has_mouse: bool,
}

impl Display {
    pub fn open() -> io::Result<Self> {
        if !Self::is_alive() || env::var_os("TERM").is_some_and(|term| term == "dumb") {
            return Err(io::ErrorKind::Unsupported.into());
        }
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        let mut display = Self {
            shown: Buffer::default(),
            has_mouse: false,
        };
        display.take()?;
        Ok(display)
    }

    pub fn is_alive() -> bool {
        io::stdout().is_terminal()
    }

    /// Also after a stop, when the shell has put the terminal back its own way.
    pub fn take(&mut self) -> io::Result<()> {
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        IS_TAKEN.store(true, SeqCst);
        (self.shown, self.has_mouse) = (Buffer::default(), false);
        // Old Windows consoles have no bracketed paste, and play well without.
        let _ = queue!(io::stdout(), EnableBracketedPaste);
        queue!(io::stdout(), EnterAlternateScreen, Hide)
    }

    /// The answer, if one ever comes, arrives as input.
    pub fn ask_background(&self) -> io::Result<()> {
        if cfg!(unix)
            && env::var("TERM").is_ok_and(|term| term != "linux" && !term.starts_with("vt"))
        {
            io::stdout().write_all(b"\x1b]11;?\x07")?;
        }
        io::stdout().flush()
    }

    pub fn suspend(&mut self) -> io::Result<()> {
        restore();
        #[cfg(unix)]
        rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        self.take()
    }

    /// Writes what has changed since the last frame, in one piece.
    pub fn draw(&mut self, wants_mouse: bool, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        let (width, height) = terminal::size()?;
        let (mut frame, mut bytes) = (
            Buffer::empty(Rect::new(0, 0, width.min(1000), height.min(500))),
            Vec::new(),
        );
        draw(&mut frame);
        if self.shown.area != frame.area {
            self.shown = Buffer::empty(frame.area);
            queue!(bytes, Clear(ClearType::All))?;
        }
        diff::write(&mut bytes, &self.shown, &frame)?;
        self.shown = frame;
        // A panic on another thread has given the terminal back already.
        if !IS_TAKEN.load(SeqCst) {
            return Ok(());
        }
        let mut out = io::stdout().lock();
        match (
            std::mem::replace(&mut self.has_mouse, wants_mouse),
            wants_mouse,
        ) {
            (false, true) => queue!(out, EnableMouseCapture)?,
            (true, false) => queue!(out, DisableMouseCapture)?,
            _ => {}
        }
        out.write_all(&bytes)?;
        out.flush()
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        restore();
    }
}

/// Quiet, because the terminal may be gone.
fn restore() {
    if IS_TAKEN.swap(false, SeqCst) {
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = execute!(
            io::stdout(),
            SetAttribute(Attribute::Reset),
            LeaveAlternateScreen,
            Show,
            DisableBracketedPaste
        );
        let _ = terminal::disable_raw_mode();
    }
}
