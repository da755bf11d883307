//! A method at work, or two in a race. Start at `screen`.

mod lane;
mod lanes;

mod offers;
mod playback;

mod quiz;
mod race_layout;
mod screen;
mod single_layout;
mod switching;

pub use screen::DemoScreen;
