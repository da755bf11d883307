//! The app without a terminal: key scripts go in, and screens and effects come out.

mod boards;
mod demo;
mod editor;
mod homework;
mod learn;
mod looks;
mod modes;
mod monkey;
mod motion;
#[cfg(unix)]
mod panic;
mod play;
mod player;
mod prompts;
mod result;
mod saving;
mod script;
mod stakes;
mod storm;
mod twist;

use std::time::Duration;

use player::{FULL_COLOUR, Player, opening};

use super::{
    Launch, Purpose,
    abilities::{Colours, TerminalFeatures},
    input::Input,
    key::Key,
    pointer::Gesture,
};
use crate::{engine::generate::Random, grid::Dir, store::Save};
