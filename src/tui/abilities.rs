//! What the terminal can show.

use std::env;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Colours {
    None,
    Sixteen,
    Indexed,
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Abilities {
    pub colours: Colours,
    pub unicode: bool,
    pub is_light: bool,
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

pub fn has_unicode() -> bool {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
        .into_iter()
        .find_map(variable);
    locale.map_or(cfg!(windows), |locale| {
        locale.to_lowercase().replace('-', "").contains("utf8")
    })
}

impl Abilities {
    pub fn detect() -> Self {
        let term = variable("TERM").unwrap_or_default();
        let colours = match variable("COLORTERM").as_deref() {
            _ if variable("NO_COLOR").is_some() || term.starts_with("vt") => Colours::None,
            Some("truecolor" | "24bit") => Colours::Full,
            _ if term.contains("256") || cfg!(windows) => Colours::Indexed,
            _ => Colours::Sixteen,
        };
        let is_light = variable("COLORFGBG")
            .is_some_and(|pair| matches!(pair.rsplit(';').next(), Some("7" | "15")));
        // The Linux console's font lacks most of the symbols.
        Self {
            colours,
            unicode: has_unicode() && term != "linux",
            is_light,
        }
    }
}
