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
mod records;
mod result;
mod saving;
mod script;
mod stakes;
mod storm;
mod twist;
mod walks;

use std::time::Duration;

use super::{
    app::Launch,
    context::Purpose,
    features::{Colours, TerminalFeatures},
    input::{Gesture, Input, Key},
};
use crate::{engine::generate::Random, grid::Dir, store::Save};
use player::{FULL_COLOUR, Player, opening};
