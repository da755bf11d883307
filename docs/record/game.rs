//! The game on a pseudo-terminal, with nothing saved yet.

use std::{
    fmt, fs,
    path::Path,
    time::{Duration, Instant},
};

use portable_pty::PtySize;
use serde::Deserialize;
use tempfile::TempDir;

use crate::{Result, drawing::Snapshot, pty};

/// The screen counts as finished when the game has written nothing for this long.
const QUIET: Duration = Duration::from_millis(250);
/// A key that changes nothing on the screen is waited for this long.
const LONGEST_REACTION: Duration = Duration::from_secs(1);
/// How long a screen may take to come, or to stop moving.
const PATIENCE: Duration = Duration::from_secs(8);

/// What a white terminal answers to the game's questions, in place of [`pty::USUAL_ANSWERS`].
const LIGHT_ANSWERS: &str = "\x1b]11;rgb:ffff/ffff/ffff\x07\x1b[2;2R";

/// A kind of terminal, for which the game picks its own colours and symbols.
#[derive(Clone, Copy, PartialEq)]
pub struct Theme {
    pub name: &'static str,
    /// Set for the game, as a shell would have them.
    variables: &'static str,
    pub is_light: bool,
}

impl Theme {
    pub const DARK: Self = Self {
        name: "dark",
        variables: "",
        is_light: false,
    };
    pub const ALL: [Self; 4] = [
        Self::DARK,
        Self {
            name: "light",
            variables: "COLORFGBG='0;15'",
            is_light: true,
        },
        Self {
            name: "no-color",
            variables: "NO_COLOR=1",
            ..Self::DARK
        },
        Self {
            name: "ascii",
            variables: "LC_ALL=C",
            ..Self::DARK
        },
    ];
}

/// The size of a terminal, in characters.
#[derive(Clone, Copy, Deserialize)]
pub struct Size {
    pub columns: u16,
    pub rows: u16,
}

impl Size {
    pub const fn new(columns: u16, rows: u16) -> Self {
        Self { columns, rows }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.columns, self.rows)
    }
}

/// A running game. It ends when this is dropped.
pub struct Game {
    terminal: pty::Terminal,
    theme: Theme,
    _home: TempDir,
}

impl Game {
    /// Runs `magrid ARGUMENTS` until it has drawn a screen. Animations are fast and not off, since
    /// without them the game draws a plainer token.
    pub fn start(program: &Path, arguments: &str, theme: Theme, size: Size) -> Result<Self> {
        let home = tempfile::tempdir()?;
        let settings = r#"{"version": 1, "animation": "fast"}"#;
        fs::write(home.path().join("settings.json"), settings)?;
        let script = format!("exec env {} \"$0\" {arguments}", theme.variables);
        let size = PtySize {
            rows: size.rows,
            cols: size.columns,
            ..PtySize::default()
        };
        let program = program.to_string_lossy();
        let mut terminal = pty::Terminal::run_at(size, &program, home.path(), &script);
        if theme.is_light {
            terminal.answers = Some(LIGHT_ANSWERS);
        }
        let mut game = Self {
            terminal,
            theme,
            _home: home,
        };
        game.wait_until(|screen| screen.alternate_screen() && !screen.contents().trim().is_empty());
        game.settle();
        Ok(game)
    }

    pub fn press(&mut self, key: &str) {
        self.terminal.send(key);
        self.terminal.read(LONGEST_REACTION);
        while self.terminal.read(QUIET / 3) {}
    }

    /// Waits for some words. The error has the screen on which they did not come.
    pub fn expect(&mut self, words: &str) -> Result<()> {
        if self.wait_until(|screen| screen.contents().contains(words)) {
            return Ok(());
        }
        let screen = self.terminal.parser.screen().contents();
        Err(format!("`{words}` is not on this screen:\n{screen}").into())
    }

    pub fn snapshot(&mut self) -> Snapshot {
        self.settle();
        Snapshot::new(self.terminal.parser.screen(), self.theme)
    }

    fn wait_until(&mut self, holds: impl Fn(&vt100::Screen) -> bool) -> bool {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self.terminal.parser.screen()) {
            if Instant::now() > deadline || !self.terminal.read(PATIENCE) {
                return false;
            }
        }
        true
    }

    fn settle(&mut self) {
        let deadline = Instant::now() + PATIENCE;
        while self.terminal.read(QUIET) && Instant::now() < deadline {}
    }
}
