//! Keys, as the lists of screens spell them.

use crate::Result;

const NAMED: [(&str, &str); 15] = [
    ("Up", "\x1b[A"),
    ("Down", "\x1b[B"),
    ("Right", "\x1b[C"),
    ("Left", "\x1b[D"),
    ("Home", "\x1b[H"),
    ("End", "\x1b[F"),
    ("PgUp", "\x1b[5~"),
    ("PgDn", "\x1b[6~"),
    ("Enter", "\r"),
    ("Esc", "\x1b"),
    ("Space", " "),
    ("Tab", "\t"),
    ("Backspace", "\x7f"),
    ("Ctrl-S", "\x13"),
    ("Ctrl-U", "\x15"),
];

/// What a terminal sends for each key. A word is a named key or letters to type, and `Right*3`
/// repeats it.
pub fn parse(words: &str) -> Result<Vec<String>> {
    let mut keys = Vec::new();
    for word in words.split_whitespace() {
        let (name, times) = word.split_once('*').unwrap_or((word, "1"));
        let times: usize = times.parse().map_err(|_| format!("{word}: no count"))?;
        for _ in 0..times {
            match NAMED.iter().find(|(known, _)| *known == name) {
                Some((_, bytes)) => keys.push(bytes.to_string()),
                None => keys.extend(name.chars().map(String::from)),
            }
        }
    }
    Ok(keys)
}
