//! Everything that a player can ask for, and the one table that gives each its key.

use std::fmt;

use super::Key;
use crate::grid::Dir;

/// What a key, a click on the footer or a line of the command list asks for. It displays as the name
/// of its key, so that no sentence has to spell one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    // On every screen. The app carries these out itself.
    Back,
    Help,
    Quit,
    QuitAtOnce,
    Suspend,
    Repaint,
    ListCommands,

    // Getting about, with a meaning that the screen gives.
    Move(Dir),
    /// Do the obvious next thing.
    Accept,
    /// End a passing state of the screen, such as a question.
    Dismiss,
    Next,
    Previous,
    First,
    Last,
    PageUp,
    PageDown,
    Type(char),
    Erase,
    ClearText,
    Yes,
    No,

    // On any board.
    Undo,
    Redo,
    Solution,
    Values,
    /// Every branch of a strategy, in place of its region.
    Branches,
    WatchMethod,
    Edit,
    NextTerms,
    LookAround,
    ZoomIn,
    ZoomOut,

    // In a game and its result.
    Run(Dir),
    Restart,
    Tip,
    NextLevel,
    TypeTerms,
    ChangeOpponent,
    TryReplies,
    NextMistake,
    Pencil,
    CopyCode,

    // In a demo.
    PlayOrPause,
    NextMethod,
    Race,
    Quiz,

    // In the editor, and the first in a twist too.
    ChangeCell,
    Resize(Dir),
    SetSize,
    SetTitle,
    SetLesson,
    ClearBoard,
    PlayBoard,
    SaveLevel,
}

impl Command {
    /// The key table. Two commands may share a key if no screen offers both.
    pub fn key(self) -> Key {
        match self {
            Self::Back | Self::Dismiss => Key::Esc,
            Self::Help => Key::Char('?'),
            Self::Quit => Key::Char('q'),
            Self::QuitAtOnce => Key::Ctrl('c'),
            Self::Suspend => Key::Ctrl('z'),
            Self::Repaint => Key::Ctrl('l'),
            Self::ListCommands | Self::Accept => Key::Enter,

            Self::Move(dir) => Key::Arrow(dir),
            Self::Next => Key::Tab,
            Self::Previous => Key::BackTab,
            Self::First => Key::Home,
            Self::Last => Key::End,
            Self::PageUp => Key::PageUp,
            Self::PageDown => Key::PageDown,
            Self::Type(letter) => Key::Char(letter),
            Self::Erase => Key::Backspace,
            Self::ClearText => Key::Ctrl('u'),
            Self::Yes => Key::Char('y'),
            Self::No => Key::Char('n'),

            Self::Undo => Key::Char('u'),
            Self::Redo => Key::Char('y'),
            Self::Solution => Key::Char('o'),
            Self::Values => Key::Char('v'),
            Self::Branches => Key::Char('i'),
            Self::WatchMethod => Key::Char('m'),
            Self::Edit => Key::Char('e'),
            Self::NextTerms => Key::Char('g'),
            Self::LookAround => Key::Char('f'),
            Self::ZoomIn => Key::Char('+'),
            Self::ZoomOut => Key::Char('-'),

            Self::Run(dir) => Key::Shift(dir),
            Self::Restart => Key::Char('r'),
            Self::Tip => Key::Char('t'),
            Self::NextLevel => Key::Char('n'),
            Self::TypeTerms => Key::Char('p'),
            Self::ChangeOpponent => Key::Char('b'),
            Self::TryReplies => Key::Char('x'),
            Self::NextMistake => Key::Tab,
            Self::CopyCode => Key::Char('c'),
            Self::Pencil => Key::Char('c'),

            Self::PlayOrPause => Key::Char(' '),
            Self::NextMethod => Key::Char('m'),
            Self::Race => Key::Char('x'),
            Self::Quiz => Key::Char('z'),

            Self::ChangeCell => Key::Char(' '),
            Self::Resize(dir) => Key::Shift(dir),
            Self::SetSize => Key::Char('z'),
            Self::SetTitle => Key::Char('t'),
            Self::SetLesson => Key::Char('i'),
            Self::ClearBoard => Key::Char('c'),
            Self::PlayBoard => Key::Char('p'),
            Self::SaveLevel => Key::Ctrl('s'),
        }
    }

    /// The key that is held with an arrow to give this command, such as "Shift".
    pub fn modifier(self) -> &'static str {
        match self.key() {
            Key::Shift(_) => "Shift",
            _ => "",
        }
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.key().fmt(f)
    }
}

/// How a level's tip names a command.
const NAMES_IN_TIPS: &[(&str, Command)] = &[
    ("{undo}", Command::Undo),
    ("{redo}", Command::Redo),
    ("{restart}", Command::Restart),
    ("{tip}", Command::Tip),
    ("{solution}", Command::Solution),
    ("{values}", Command::Values),
    ("{method}", Command::WatchMethod),
    ("{goal}", Command::NextTerms),
    ("{pledge}", Command::TypeTerms),
    ("{next}", Command::NextLevel),
    ("{pencil}", Command::Pencil),
    ("{pick}", Command::Next),
    ("{walk}", Command::Accept),
];

/// A tip with the keys of the commands that it names.
pub fn with_keys(tip: &str) -> String {
    let mut text = tip.to_string();
    for (name, command) in NAMES_IN_TIPS {
        text = text.replace(name, &command.to_string());
    }
    text
}
