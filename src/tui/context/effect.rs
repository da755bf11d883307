//! What the app asks of the world.

use std::sync::Arc;

use super::{FileReply, FileRequest, JudgeMonitor, Work};
use crate::{engine::generate::ProgressMeter, store::Save, tui::screens::Screen};

/// One thing for the runtime to do.
pub enum Effect {
    Save(Save),
    /// Runs off the drawing thread while the player waits, and comes back as `Input::Finished`.
    Job {
        id: JobId,
        job: Job,
        meter: Arc<ProgressMeter>,
    },
    /// Runs off the drawing thread with nobody waiting, and ends in an `Input::Tick`.
    Background(Work),
    /// The same, but it runs someone's program, which must be ended before the game is left.
    Judge {
        work: Work,
        monitor: Arc<JudgeMonitor>,
    },
    /// Draws every character again, in case another program wrote on the screen.
    Repaint,
    /// Asks the terminal to put a text on the clipboard.
    Copy(String),
    Suspend,
    Quit(u8),
}

/// Tells a job's result from that of an earlier one that was cancelled.
pub type JobId = u64;

/// Work that the player waits for.
pub enum Job {
    /// It only computes.
    BuildScreen(ScreenBuilder),
    Files(FileRequest),
}

/// Solves or generates what a screen needs, and builds it.
pub type ScreenBuilder = Box<dyn FnOnce(&ProgressMeter) -> JobResult + Send>;

/// What a job gives back.
pub enum JobResult {
    Screen(Box<dyn Screen>),
    Files(FileReply),
    /// The saved game that was to be resumed makes no sense.
    DamagedGame,
    /// With a message for the player.
    Failed(String),
}
