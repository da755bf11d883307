//! The list in `screens.toml`.

use std::{fs, path::Path};

use serde::Deserialize;

use crate::{
    Result,
    drawing::Snapshot,
    game::{Game, Size, Theme},
    keys,
};

const FILE: &str = "docs/record/screens.toml";

/// The file as it is written.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct List {
    pub screens: Vec<Screen>,
    pub stills: Vec<Still>,
    pub exports: Vec<Export>,
}

/// A screen, and how to get there.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Screen {
    pub name: String,
    #[serde(default)]
    pub args: String,
    #[serde(default)]
    keys: String,
    /// Words that show that the keys still lead there.
    #[serde(default)]
    sees: String,
}

/// A screen that the manual shows.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Still {
    pub screen: String,
    pub size: Size,
}

/// An SVG that the game writes itself, for the manual.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Export {
    pub name: String,
    pub args: String,
}

/// A screen as it was found.
pub struct Visit {
    pub snapshot: Snapshot,
    /// Whether it is the screen that was meant.
    pub check: Result<()>,
}

impl List {
    pub fn read() -> Result<Self> {
        let list = toml::from_str(&fs::read_to_string(FILE)?);
        Ok(list.map_err(|error| format!("{FILE}: {error}"))?)
    }
}

impl Screen {
    pub fn visit(&self, program: &Path, theme: Theme, size: Size) -> Result<Visit> {
        let mut game = Game::start(program, &self.args, theme, size)?;
        for key in keys::parse(&self.keys)? {
            game.press(&key);
        }
        let check = game.expect(&self.sees);
        Ok(Visit {
            snapshot: game.snapshot(),
            check,
        })
    }
}
