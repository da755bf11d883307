//! A file or a folder for each screen. Only `open` knows them all.

pub mod advice;
mod call;
mod cards;
mod chooser;
mod choosers;
mod daily;
mod demo;
mod demo_list;
mod editor;
mod game;
mod learn;
mod levels;
mod list;

mod menu;
mod moves;
mod new_board;
mod open;
mod own_levels;
mod settings;
mod stats;
mod storm;
mod terms;
mod twist;

pub use menu::Menu;
pub use open::{Opening, open};
