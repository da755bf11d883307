//! What a screen may ask of the app, as data.

use std::{path::PathBuf, sync::Arc};

use super::{Destination, JudgeMonitor, Work};
use crate::{
    engine::puzzle::{Kind, Level},
    store::{EditedFile, Save, SaveOutcome, Unfinished},
};

/// One thing that a screen asks for.
pub enum Request {
    Open(Place, Destination),
    Back,
    /// Asks for a line of text, starting from this one.
    Prompt {
        topic: Topic,
        label: &'static str,
        text: String,
    },
    /// Asks for a yes or a no.
    Confirm {
        topic: Topic,
        question: String,
    },
    Files(FileRequest),
    Save(Save),
    Background(Work),
    /// Puts a text on the clipboard.
    Copy(String),
    /// Background work that runs someone's program.
    Judge {
        work: Work,
        monitor: Arc<JudgeMonitor>,
    },
}

/// Where a new screen goes.
#[derive(Clone, Copy)]
pub enum Place {
    /// On top of this one, which Esc comes back to.
    Above,
    Instead,
}

/// What a question is about, so that its answer finds its way.
#[derive(Clone, Debug, PartialEq)]
pub enum Topic {
    // The app answers for these.
    FileToOpen,
    DropChangesAndGoBack,
    DropChangesAndQuit,
    // The top screen answers for these.
    Terms,
    Title,
    Lesson,
    Size,
    SaveAs,
    Overwrite(PathBuf),
}

/// Work on files, which no screen does itself.
pub enum FileRequest {
    /// Read the player's own level files, and open the browser at this puzzle.
    ListLevels {
        folder: PathBuf,
        /// Files elsewhere that the player has played.
        played: Vec<PathBuf>,
        puzzle: Kind,
    },
    /// Play a file, a campaign id or a share code.
    Open(PathBuf),
    /// Play a pasted board or code, or the file or level whose name is pasted.
    OpenPasted(String),
    /// Read the board of a saved game, and resume it.
    Resume(Unfinished),
    SaveLevel(LevelToSave),
}

/// A level from the editor, and where it goes.
pub struct LevelToSave {
    pub level: Level,
    pub path: PathBuf,
    /// The file that the level came from.
    pub edited: Option<EditedFile>,
    pub may_overwrite: bool,
    /// The player's folder of levels, which is made if the path is in it.
    pub levels_folder: PathBuf,
}

/// What came of a [`FileRequest`].
pub enum FileReply {
    Open(Destination),
    /// For the editor.
    Save {
        path: PathBuf,
        outcome: SaveOutcome,
    },
}
