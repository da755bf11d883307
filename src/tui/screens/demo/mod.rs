//! A method at work, or two in a race.

mod lane;
mod layout;
mod question;
mod screen;

pub use screen::DemoScreen;
