//! Everything that outlives a run: level files, share codes, the campaign, progress and settings.

pub mod campaign;
pub mod code;
pub mod daily;
mod document;
mod edited_file;
pub mod files;
mod fingerprint;
pub mod game_code;
pub mod hand_in;
mod home;
pub mod level_file;
mod origin;
mod own_levels;
pub mod practice;
mod progress;
mod saves;
mod settings;
mod source;
mod stats;
#[cfg(test)]
mod tests;
pub mod tutorial;
mod unfinished;
mod writer;

pub use edited_file::{EditedFile, SaveOutcome};
pub use fingerprint::Fingerprint;
pub use home::Home;
pub use origin::Origin;
pub use own_levels::{OwnFile, OwnGame, OwnProgress, OwnRecord, PlaceInSet};
pub use progress::{Event, Outcome, Progress};
pub use saves::Saves;
pub use settings::{Setting, Settings, Speed, ThemeName};
pub use source::{Loaded, Source};
pub use stats::Stats;
pub use unfinished::{SavedGame, SavedMark, Unfinished};
pub use writer::{Save, SaveWriter};
