//! Fitting words to the terminal.

use textwrap::{Options, WordSplitter};

use super::Page;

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

/// The lines of a text; none if it is empty.
pub fn wrap(text: &str, width: u16) -> Vec<String> {
    if text.is_empty() {
        return Vec::new();
    }
    let options = Options::new(width.max(1).into()).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options)
        .into_iter()
        .map(String::from)
        .collect()
}

/// Keys as this page can write them. In ASCII an arrow would look like the key `v`, so it is named.
pub fn key_names(page: &Page, keys: &str) -> String {
    let mut keys = keys.to_owned();
    if page.theme.is_ascii {
        for (arrows, name) in ARROW_NAMES {
            keys = keys.replace(arrows, name);
        }
    }
    keys
}
