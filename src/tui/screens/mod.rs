//! A file or a folder for each screen.

mod call;
mod demo;
mod editor;
mod levels;
mod list;
mod menu;
mod modes;
mod new_board;
mod open;
mod play;
mod pledge;
mod settings;
mod stats;

pub use menu::Menu;
pub use open::{launch, open_text};
