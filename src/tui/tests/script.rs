//! Key scripts. A word is a key as the help writes it (`Enter`, `Shift→`), the name of a command
//! (`Undo`), or else arrows and digits to press one by one.

use crate::{
    grid::Dir,
    tui::input::{Command, Key},
};

pub const NAMED_KEYS: [Key; 11] = [
    Key::Enter,
    Key::Esc,
    Key::Tab,
    Key::BackTab,
    Key::Home,
    Key::End,
    Key::PageUp,
    Key::PageDown,
    Key::Backspace,
    Key::Delete,
    Key::Char(' '),
];

pub const NAMED_COMMANDS: &[Command] = &[
    Command::Help,
    Command::Quit,
    Command::QuitAtOnce,
    Command::ClearText,
    Command::Yes,
    Command::No,
    Command::Undo,
    Command::Redo,
    Command::Solution,
    Command::Values,
    Command::Branches,
    Command::WatchMethod,
    Command::Edit,
    Command::NextTerms,
    Command::LookAround,
    Command::ZoomIn,
    Command::ZoomOut,
    Command::Restart,
    Command::Tip,
    Command::NextLevel,
    Command::TypeTerms,
    Command::ChangeOpponent,
    Command::TryReplies,
    Command::NextMistake,
    Command::Pencil,
    Command::CopyCode,
    Command::PlayOrPause,
    Command::NextMethod,
    Command::Race,
    Command::Quiz,
    Command::ChangeCell,
    Command::SetSize,
    Command::SetTitle,
    Command::SetLesson,
    Command::ClearBoard,
    Command::PlayBoard,
    Command::SaveLevel,
];

pub fn keys(script: &str) -> Vec<Key> {
    let mut keys = Vec::new();
    for word in script.split_whitespace() {
        match named(word) {
            Some(key) => keys.push(key),
            None => keys.extend(word.chars().map(arrow_or_digit)),
        }
    }
    keys
}

fn named(word: &str) -> Option<Key> {
    if let Some(command) = NAMED_COMMANDS.iter().find(|it| format!("{it:?}") == word) {
        return Some(command.key());
    }
    let mut keys = NAMED_KEYS.to_vec();
    for &dir in Dir::ALL {
        keys.extend([Key::Arrow(dir), Key::Shift(dir), Key::Word(dir)]);
    }
    keys.into_iter().find(|key| key.to_string() == word)
}

fn arrow_or_digit(symbol: char) -> Key {
    if symbol.is_ascii_digit() || symbol == '-' {
        return Key::Char(symbol);
    }
    named(&symbol.to_string()).unwrap_or_else(|| panic!("name the command for `{symbol}`"))
}
