//! Everything that outlives a run: level files, share codes, the campaign, progress and settings.

pub mod campaign;
pub mod code;
pub mod daily;
mod document;
pub mod files;
mod home;
pub mod level_file;
pub mod practice;
mod progress;
mod settings;
mod source;
mod stats;
#[cfg(test)]
mod tests;
mod unfinished;

pub use document::Saves;
pub use home::Home;
pub use progress::{Event, Outcome, Progress};
pub use settings::{Setting, Settings, Speed, ThemeName};
pub use source::{Loaded, Source};
pub use stats::Stats;
pub use unfinished::{Origin, Slot, Snapshot, Unfinished};
