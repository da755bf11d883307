//! What the player has chosen on the settings screen.

use std::{path::PathBuf, time::Duration};

use serde::{Deserialize, Serialize};

use super::{Home, Saves, saves::document::Document};

/// The look that a player has chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ThemeName {
    /// Dark or light, as the terminal is.
    #[default]
    Auto,
    Dark,
    Light,
    ColourBlind,
    Monochrome,
    Ascii,
}

/// How fast animations run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Speed {
    Off,
    Slow,
    #[default]
    Normal,
    Fast,
}

impl Speed {
    /// How long an animation of this normal length takes.
    pub fn scale(self, normal: Duration) -> Duration {
        match self {
            Self::Off => Duration::ZERO,
            Self::Slow => normal * 2,
            Self::Normal => normal,
            Self::Fast => normal / 2,
        }
    }
}

/// The content of `settings.json`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: ThemeName,
    pub animation: Speed,
    pub mouse: bool,
    /// Whether the time is shown during a game.
    pub clock: bool,
    /// Whether a miss shows the solution at once, even on a course or daily level.
    pub reveal: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: ThemeName::Auto,
            animation: Speed::Normal,
            mouse: true,
            clock: false,
            reveal: false,
        }
    }
}

/// One change, so that two running games do not undo each other's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Theme(ThemeName),
    Animation(Speed),
    Mouse(bool),
    Clock(bool),
    Reveal(bool),
}

impl Settings {
    pub fn with(mut self, setting: Setting) -> Self {
        match setting {
            Setting::Theme(theme) => self.theme = theme,
            Setting::Animation(speed) => self.animation = speed,
            Setting::Mouse(is_on) => self.mouse = is_on,
            Setting::Clock(is_on) => self.clock = is_on,
            Setting::Reveal(is_on) => self.reveal = is_on,
        }
        self
    }
}

impl Document for Settings {}

fn path(home: &Home) -> PathBuf {
    home.config.join("settings.json")
}

impl Saves {
    pub fn settings(&mut self) -> Settings {
        let path = self.home.as_ref().map(path);
        path.and_then(|path| self.load(&path)).unwrap_or_default()
    }

    pub(super) fn set(&mut self, setting: Setting) {
        if let Some(path) = self.path_to_write(path) {
            self.update(&path, |old: Option<&Settings>| {
                old.copied().unwrap_or_default().with(setting)
            });
        }
    }
}
