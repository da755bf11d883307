//! What the terminal can show, as far as the environment tells.

use std::env;

/// How many colours a terminal has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Colours {
    None,
    Sixteen,
    /// 256, chosen by number.
    Indexed,
    /// Any mix of red, green and blue.
    Full,
}

/// What the theme must know about the terminal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TerminalFeatures {
    pub colours: Colours,
    /// Whether it draws the game's symbols, each one column wide.
    pub unicode: bool,
    /// Whether its own background is light.
    pub is_light: bool,
}

impl TerminalFeatures {
    /// A first guess. The terminal's answers to questions may correct it later.
    pub fn detect() -> Self {
        let term = term();
        let colours = if variable("NO_COLOR").is_some() {
            Colours::None
        } else {
            colours(&term, &variable("COLORTERM").unwrap_or_default())
        };
        Self {
            colours,
            // The Linux console's font lacks most of the symbols.
            unicode: has_unicode() && term != "linux",
            is_light: has_light_background(),
        }
    }
}

/// The terminal's name, such as `xterm-256color`. It is empty if there is none.
pub fn term() -> String {
    variable("TERM").unwrap_or_default()
}

/// Whether a terminal can be sent an operating system command. Others would print it, or swallow what
/// follows it.
pub fn takes_osc(term: &str) -> bool {
    !term.starts_with("linux") && !is_dec_terminal(term)
}

/// Whether the name is that of one of DEC's terminals, such as `vt100`. `vte` is not one.
fn is_dec_terminal(term: &str) -> bool {
    term.strip_prefix("vt")
        .is_some_and(|model| model.starts_with(|first: char| first.is_ascii_digit()))
}

/// Whether the locale's encoding is UTF-8.
pub fn has_unicode() -> bool {
    let names = ["LC_ALL", "LC_CTYPE", "LANG"];
    match names.into_iter().find_map(variable) {
        Some(locale) => locale.to_lowercase().replace('-', "").contains("utf8"),
        None => cfg!(windows),
    }
}

/// Words in a terminal's name that tell its colours. The first row that has one of them decides,
/// so the variants come before the makes: `alacritty-16color` has 16.
const COLOUR_WORDS: [(Colours, &str); 5] = [
    (
        Colours::Full,
        "direct direct2 direct16 direct256 truecolor 24bit 24bits",
    ),
    (Colours::Indexed, "256color 256colour 256"),
    (Colours::Sixteen, "16color 88color"),
    (
        Colours::Full,
        "alacritty contour foot ghostty iterm2 kitty rio wezterm",
    ),
    (
        Colours::Indexed,
        "gnome iterm konsole mintty mlterm nsterm st terminator terminology vscode vte",
    ),
];

/// The colours that the variables `TERM` and `COLORTERM` promise.
fn colours(term: &str, colorterm: &str) -> Colours {
    let term = term.to_lowercase();
    let has_word = |word: &str| term.split(['-', '.', '+']).any(|part| part == word);
    if is_dec_terminal(&term) || has_word("mono") || has_word("m") {
        return Colours::None;
    }
    if matches!(colorterm, "truecolor" | "24bit") {
        return Colours::Full;
    }
    for (colours, words) in COLOUR_WORDS {
        if words.split(' ').any(has_word) {
            return colours;
        }
    }
    if term.contains("256") || cfg!(windows) {
        Colours::Indexed
    } else {
        Colours::Sixteen
    }
}

/// Some terminals set `COLORFGBG` to the numbers of their two colours. 7 and 15 are the whites.
fn has_light_background() -> bool {
    let colours = variable("COLORFGBG").unwrap_or_default();
    matches!(colours.rsplit(';').next(), Some("7" | "15"))
}

/// An environment variable. An empty one counts as not set.
fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_colours(terms: &str, expected: Colours) {
        for term in terms.split(' ') {
            assert_eq!(colours(term, ""), expected, "{term}");
        }
    }

    #[test]
    fn a_terminals_name_tells_its_colours() {
        assert_colours("xterm-kitty alacritty foot foot-extra", Colours::Full);
        assert_colours("wezterm xterm-ghostty rio iTerm2.app", Colours::Full);
        assert_colours("xterm-direct vte-direct tmux-direct", Colours::Full);
        assert_colours("vte-256color vte konsole st", Colours::Indexed);
        assert_colours("screen.xterm-256color tmux-256color", Colours::Indexed);
        assert_colours("xterm-16color konsole-16color", Colours::Sixteen);
        assert_colours("vt100 vt220 xterm-mono linux-m", Colours::None);
    }

    #[test]
    #[cfg(unix)]
    fn an_unknown_terminal_gets_sixteen_colours() {
        assert_colours("xterm linux screen footnote", Colours::Sixteen);
    }

    #[test]
    fn colorterm_promises_every_colour() {
        assert_eq!(colours("vte-256color", "truecolor"), Colours::Full);
        assert_eq!(colours("xterm", "24bit"), Colours::Full);
        assert_eq!(colours("xterm-256color", "yes"), Colours::Indexed);
    }
}
