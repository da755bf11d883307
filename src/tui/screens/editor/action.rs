//! What a person does in the editor, as a value that can wait its turn.

use super::draft::Draft;
use crate::tui::{
    context::Topic,
    input::{Command, Gesture, Target},
};

/// A key, the answer to a question, or something done with the mouse.
pub enum Action {
    Command(Command),
    Answer(Topic, String),
    Point(Gesture, Target),
}

impl Action {
    /// Whether it changes or passes on the board as a whole. While the solver reads the board, that
    /// would take a copy.
    pub fn needs_whole_board(&self, draft: &Draft) -> bool {
        match self {
            Self::Command(Command::Undo) => draft.undo_changes_whole_board(),
            Self::Command(Command::Redo) => draft.redo_changes_whole_board(),
            Self::Command(command) => matches!(
                command,
                Command::Resize(_)
                    | Command::ClearBoard
                    | Command::PlayBoard
                    | Command::WatchMethod
            ),
            Self::Answer(topic, _) => {
                matches!(topic, Topic::Size | Topic::SaveAs | Topic::Overwrite(_))
            }
            Self::Point(..) => false,
        }
    }
}
