//! Fitting words to the terminal.

use ratatui::{
    text::Text,
    widgets::{Paragraph, Wrap},
};
use unicode_width::UnicodeWidthStr;

use super::Theme;

/// Groups come first, so that they are not spelled arrow by arrow.
const ARROW_NAMES: [(&str, &str); 8] = [
    ("←↑↓→", "Arrows"),
    ("→↓", "Arrows"),
    ("←→", "Lt/Rt"),
    ("↑↓", "Up/Dn"),
    ("←", "Left"),
    ("↑", "Up"),
    ("↓", "Down"),
    ("→", "Right"),
];

/// Narrows a length to the terminal's numbers.
pub fn short(length: usize) -> u16 {
    length.try_into().unwrap_or(u16::MAX)
}

/// The columns that a text takes.
pub fn width(text: &str) -> u16 {
    short(text.width())
}

/// A text that goes on in the next row where it is too long for one.
pub fn wrapped<'a>(text: impl Into<Text<'a>>) -> Paragraph<'a> {
    Paragraph::new(text).wrap(Wrap { trim: false })
}

/// The rows that a wrapped text takes. An empty one takes none.
pub fn text_height(text: &str, width: u16) -> u16 {
    if text.is_empty() {
        return 0;
    }
    short(wrapped(text).line_count(width))
}

/// A text that ends in `…` if it is wider than `room`.
pub fn shortened(text: &str, room: u16) -> String {
    if width(text) <= room {
        return text.into();
    }
    let beginnings = text.char_indices().map(|(end, _)| &text[..end]);
    let fitting = beginnings.take_while(|beginning| width(beginning) < room);
    format!("{}…", fitting.last().unwrap_or_default())
}

/// Keys as this theme can write them. In ASCII an arrow would look like the key `v`, so it is named.
pub fn key_names(theme: &Theme, keys: &str) -> String {
    let mut keys = keys.to_owned();
    if theme.is_ascii {
        for (arrows, name) in ARROW_NAMES {
            keys = keys.replace(arrows, name);
        }
    }
    keys
}
