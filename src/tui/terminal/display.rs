//! Takes over the terminal, draws on it, and gives it back however the program ends.

use std::{
    io::{self, IsTerminal, Write},
    panic,
    sync::atomic::{AtomicBool, Ordering::SeqCst},
};

use crossterm::{
    cursor::{Hide, Show},
    execute, queue,
    style::{Attribute, SetAttribute},
    terminal::{self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen},
};
use ratatui::{
    Terminal, TerminalOptions, Viewport, backend::CrosstermBackend, buffer::Buffer, layout::Rect,
};

use super::system::{modes, questions};
use crate::tui::{
    features::{self, TerminalFeatures},
    input::Input,
};

/// A terminal can report any size, and each cell of a frame costs memory.
const MOST_COLUMNS: u16 = 1000;
const MOST_ROWS: u16 = 500;

/// Whether the game has the screen. It is a static because the panic hook gives the screen back.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// ratatui's terminal, with the modes that the game needs.
pub struct Display {
    terminal: Terminal<CrosstermBackend<FrameOutput>>,
    /// The last frame. It is empty when the next one must be drawn whole.
    shown: Buffer,
    has_mouse: bool,
}

/// Sends each frame to the terminal in one piece, and nothing while the shell has the screen.
///
/// So ratatui's `Terminal` writes nothing when it is dropped, which would abort on a dead terminal.
#[derive(Default)]
struct FrameOutput {
    bytes: Vec<u8>,
}

impl Write for FrameOutput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let bytes = std::mem::take(&mut self.bytes);
        let mut out = io::stdout().lock();
        if !IS_TAKEN.load(SeqCst) {
            return Ok(());
        }
        out.write_all(&bytes)?;
        out.flush()
    }
}

impl Display {
    /// Fails if there is no terminal that can show the game.
    pub fn open() -> io::Result<Self> {
        if !Self::is_alive() || features::term() == "dumb" {
            return Err(io::ErrorKind::Unsupported.into());
        }
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));
        // A fixed viewport lets `draw` put a limit on the size.
        let options = TerminalOptions {
            viewport: Viewport::Fixed(Rect::ZERO),
        };
        let backend = CrosstermBackend::new(FrameOutput::default());
        let mut display = Self {
            terminal: Terminal::with_options(backend, options)?,
            shown: Buffer::default(),
            has_mouse: false,
        };
        display.take()?;
        Ok(display)
    }

    /// Whether the terminal is still there.
    pub fn is_alive() -> bool {
        io::stdout().is_terminal()
    }

    /// Takes the terminal, at the start and again after the game was suspended.
    pub fn take(&mut self) -> io::Result<()> {
        modes::enter_raw()?;
        if !IS_TAKEN.swap(true, SeqCst) {
            queue!(io::stdout(), EnterAlternateScreen)?;
        }
        self.repaint()
    }

    /// Leaves the terminal as the shell had it. Nothing is drawn until the next `take`.
    pub fn give_back(&self) {
        give_back();
    }

    /// Makes the next frame a whole one, in case something else has written to the terminal.
    pub fn repaint(&mut self) -> io::Result<()> {
        self.shown = Buffer::default();
        self.has_mouse = false;
        if !IS_TAKEN.load(SeqCst) {
            return Ok(());
        }
        modes::report_pastes(true)?;
        // Without wrapping, a symbol that is wider than expected spoils its own row only.
        queue!(
            io::stdout(),
            SetAttribute(Attribute::Reset),
            Hide,
            DisableLineWrap
        )
    }

    /// Asks the terminal what the environment cannot tell. Call it just before the first frame,
    /// which wipes out what asking leaves on the screen. Gives the answer if there is one at once;
    /// later ones arrive like any input.
    pub fn ask(&self, guess: TerminalFeatures) -> io::Result<Option<Input>> {
        questions::ask(guess)
    }

    /// Asks the terminal to put a text on the clipboard (OSC 52), which works over SSH too.
    pub fn copy(&self, text: &str) -> io::Result<()> {
        if !features::takes_osc(&features::term()) {
            return Ok(());
        }
        let encoded = data_encoding::BASE64.encode(text.as_bytes());
        write!(io::stdout(), "\x1b]52;c;{encoded}\x07")
    }

    /// Has `draw` fill a frame, and writes what has changed since the last one.
    pub fn draw(&mut self, wants_mouse: bool, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        let (columns, rows) = terminal::size()?;
        let area = Rect::new(0, 0, columns.min(MOST_COLUMNS), rows.min(MOST_ROWS));
        if self.shown.area != area {
            self.terminal.resize(area)?;
        }
        if self.has_mouse != wants_mouse && IS_TAKEN.load(SeqCst) {
            self.has_mouse = wants_mouse;
            modes::report_mouse(wants_mouse)?;
        }
        let mut next = Buffer::empty(area);
        draw(&mut next);
        // ratatui writes a few bytes even for a frame that changes nothing.
        if next != self.shown {
            self.terminal
                .draw(|frame| frame.buffer_mut().clone_from(&next))?;
            self.shown = next;
        }
        Ok(())
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        give_back();
    }
}

/// Ignores errors, because the terminal may be gone.
fn give_back() {
    if !IS_TAKEN.swap(false, SeqCst) {
        return;
    }
    let _ = modes::report_mouse(false);
    let _ = modes::report_pastes(false);
    let _ = execute!(
        io::stdout(),
        SetAttribute(Attribute::Reset),
        EnableLineWrap,
        LeaveAlternateScreen,
        Show
    );
    let _ = modes::leave_raw();
}
