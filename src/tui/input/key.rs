use std::fmt;

use crate::grid::Dir;

/// A key as the app sees it, whatever the terminal sent for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    /// Only prompts take these, for their editing keys.
    Alt(char),
    Arrow(Dir),
    /// Shift and an arrow.
    Shift(Dir),
    /// Ctrl or Alt and an arrow, which moves by a word in a prompt.
    Word(Dir),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
}

impl Key {
    /// The same with Caps Lock on or off.
    pub fn lowercase(self) -> Self {
        match self {
            Self::Char(letter) => Self::Char(letter.to_ascii_lowercase()),
            other => other,
        }
    }

    /// What the key stands for where it has no meaning of its own.
    pub fn fallback(self) -> Self {
        match self {
            Self::Char('l' | 'd') => Self::Arrow(Dir::Right),
            Self::Char('j' | 's') => Self::Arrow(Dir::Down),
            Self::Char('h' | 'a') => Self::Arrow(Dir::Left),
            Self::Char('k' | 'w') => Self::Arrow(Dir::Up),
            Self::Char('=') => Self::Char('+'),
            Self::Shift(dir) | Self::Word(dir) => Self::Arrow(dir),
            Self::Delete => Self::Backspace,
            other => other,
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Char(' ') => f.write_str("Space"),
            Self::Char(letter) => letter.fmt(f),
            Self::Ctrl(letter) => write!(f, "Ctrl-{}", letter.to_ascii_uppercase()),
            Self::Alt(letter) => write!(f, "Alt-{letter}"),
            Self::Arrow(Dir::Right) => f.write_str("→"),
            Self::Arrow(Dir::Down) => f.write_str("↓"),
            Self::Arrow(Dir::Left) => f.write_str("←"),
            Self::Arrow(Dir::Up) => f.write_str("↑"),
            Self::Shift(dir) => write!(f, "Shift{}", Self::Arrow(dir)),
            Self::Word(dir) => write!(f, "Ctrl{}", Self::Arrow(dir)),
            Self::BackTab => f.write_str("Shift-Tab"),
            Self::PageUp => f.write_str("PgUp"),
            Self::PageDown => f.write_str("PgDn"),
            Self::Backspace => f.write_str("Bksp"),
            named => fmt::Debug::fmt(&named, f),
        }
    }
}
