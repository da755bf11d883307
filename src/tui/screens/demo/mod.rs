//! A method at work, or two in a race. Start at `screen`.

mod lane;
mod lanes;
mod next_step;
mod offers;
mod playback;
mod question;
mod quiz;
mod race_layout;
mod screen;
mod single_layout;
mod switching;
mod timeline;

pub use screen::DemoScreen;
