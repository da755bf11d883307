//! Everything that outlives a run: level files, share codes, the campaign, progress and settings.

pub mod campaign;
pub mod code;

pub mod files;
pub mod game_code;
pub mod hand_in;
mod identity;
pub mod level_file;
mod progress;
mod saves;
mod settings;
mod source;
#[cfg(test)]
mod tests;
pub mod tutorial;
mod unfinished;
mod writer;

pub use files::Home;
pub use identity::{BoardId, Fingerprint, Origin, TwistTask};
pub use level_file::{EditedFile, SaveOutcome};
pub use progress::board::{BoardEvent, BoardRecord, FirstTry};
pub use progress::own_levels::{OwnFile, OwnGame, OwnProgress, OwnRecord, PlaceInSet};
pub use progress::stats::Stats;
pub use progress::{Event, Grade, Outcome, Progress, Tally, daily, practice};
pub use saves::Saves;
pub use settings::{Setting, Settings, Speed, ThemeName};
pub use source::{Loaded, Source};
pub use unfinished::{SavedGame, SavedMark, SavedTwist, Unfinished};
pub use writer::{Save, SaveWriter, Snapshot};
