use std::{path::PathBuf, time::Duration};

use serde::{Deserialize, Serialize};

use super::{Home, Saves, document::Document};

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
        normal * [0, 4, 2, 1][self as usize] / 2
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: ThemeName,
    pub animation: Speed,
    pub mouse: bool,
    pub clock: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: ThemeName::Auto,
            animation: Speed::Normal,
            mouse: true,
            clock: false,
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
}

impl Settings {
    pub fn with(self, setting: Setting) -> Self {
        match setting {
            Setting::Theme(theme) => Self { theme, ..self },
            Setting::Animation(animation) => Self { animation, ..self },
            Setting::Mouse(mouse) => Self { mouse, ..self },
            Setting::Clock(clock) => Self { clock, ..self },
        }
    }
}

impl Document for Settings {
    const VERSION: u64 = 1;
}

fn path(home: &Home) -> PathBuf {
    home.config.join("settings.json")
}

impl Saves {
    pub fn settings(&mut self) -> Settings {
        self.load(path).unwrap_or_default()
    }

    pub fn set(&mut self, setting: Setting) {
        self.update(path, |old: Option<Settings>| {
            old.unwrap_or_default().with(setting)
        });
    }
}
