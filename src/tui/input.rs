//! Everything that can happen to the app.

use std::fmt;

use super::{abilities::Abilities, screen::Action};
use crate::grid::Dir;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Arrow(Dir),
    Shift(Dir),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Home,
    End,
    PageUp,
    PageDown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Press,
    Drag,
    Wheel(Dir),
}

pub enum Input {
    Key(Key),
    Mouse {
        gesture: Gesture,
        x: u16,
        y: u16,
    },
    Paste(String),
    /// Time has passed, or something off the drawing thread has changed.
    Tick,
    Finished {
        job: u64,
        result: Result<Action, String>,
    },
    Notice(String),
    /// The terminal has told more about itself.
    Abilities(Abilities),
    /// The process was stopped and runs again.
    #[cfg_attr(not(unix), allow(dead_code))]
    Resumed,
    /// The process must end now, with this exit code.
    Stop(u8),
}

impl Key {
    /// The same with Caps Lock on or off.
    pub fn folded(self) -> Self {
        if let Self::Char(letter) = self {
            Self::Char(letter.to_ascii_lowercase())
        } else {
            self
        }
    }

    /// What the key means where it has no meaning of its own.
    pub fn fallback(self) -> Self {
        match self {
            Self::Char('l' | 'd') => Self::Arrow(Dir::Right),
            Self::Char('j' | 's') => Self::Arrow(Dir::Down),
            Self::Char('h' | 'a') => Self::Arrow(Dir::Left),
            Self::Char('k' | 'w') => Self::Arrow(Dir::Up),
            Self::Char('=') => Self::Char('+'),
            Self::Shift(dir) => Self::Arrow(dir),
            other => other,
        }
    }
}

impl From<char> for Key {
    fn from(letter: char) -> Self {
        Self::Char(letter)
    }
}

impl From<Dir> for Key {
    fn from(dir: Dir) -> Self {
        Self::Arrow(dir)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Char(' ') => f.write_str("Space"),
            Self::Char(letter) => letter.fmt(f),
            Self::Ctrl(letter) => write!(f, "Ctrl-{}", letter.to_ascii_uppercase()),
            Self::Arrow(dir) => ['→', '↓', '←', '↑'][dir as usize].fmt(f),
            Self::Shift(dir) => write!(f, "Shift{}", Self::Arrow(dir)),
            Self::PageUp => f.write_str("PgUp"),
            Self::PageDown => f.write_str("PgDn"),
            Self::Backspace => f.write_str("Bksp"),
            named => fmt::Debug::fmt(&named, f),
        }
    }
}
