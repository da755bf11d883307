//! Everything that a running game may want saved, as data, and the writer that saves it.

use std::{fs, path::PathBuf, slice, sync::Arc};

use jiff::civil::Date;

use super::{
    BoardEvent, BoardId, Event, SavedGame, Saves, Setting, code, files, level_file,
    unfinished::Slot,
};
use crate::engine::puzzle::{Kind, Level};

/// One change to the saves.
pub enum Save {
    Event(Kind, Event),
    Setting(Setting),
    /// An unfinished game, as it stands.
    KeepGame {
        level: Level,
        game: Arc<SavedGame>,
    },
    /// The game on this board is no longer unfinished.
    ForgetGame(BoardId),
    /// The game in this file cannot be resumed.
    SetGameAside(PathBuf),
    /// Unsaved work from the editor, at a forced exit.
    RescueLevel(Level),
}

impl Save {
    /// Adds to the record of a board.
    pub fn on_board(kind: Kind, board: &BoardId, event: BoardEvent, date: Date) -> Self {
        let board = board.clone();
        Self::Event(kind, Event::OnBoard { board, date, event })
    }
    /// Whether there is no need to write this, given that `next` follows.
    pub fn is_replaced_by(&self, next: &Self) -> bool {
        match (self, next) {
            (Self::KeepGame { game, .. }, Self::KeepGame { game: later, .. }) => {
                game.board == later.board
            }
            _ => false,
        }
    }
}

/// Carries out saves, one after another.
pub struct SaveWriter {
    pub saves: Saves,
    /// Events wait here for as long as the disk is full.
    unsaved_events: Vec<(Kind, Event)>,
    /// Where the last game went, which is costly to work out for a huge board.
    slot: Option<Slot>,
    /// What to tell the player once the game has ended.
    parting_notes: Vec<String>,
}

impl SaveWriter {
    pub fn new(saves: Saves) -> Self {
        Self {
            saves,
            unsaved_events: Vec::new(),
            slot: None,
            parting_notes: Vec::new(),
        }
    }

    pub fn write(&mut self, save: Save) {
        match save {
            Save::Event(kind, event) => {
                self.unsaved_events.push((kind, event));
                self.write_events();
            }
            Save::Setting(setting) => self.saves.set(setting),
            Save::KeepGame { level, game } => {
                self.slot.take_if(|slot| !slot.is_for(&level));
                let slot = self.slot.get_or_insert_with(|| Slot::new(&level));
                self.saves.keep(slot, &game);
            }
            Save::ForgetGame(board) => self.saves.forget(&board),
            Save::SetGameAside(file) => self.saves.set_game_aside(&file),
            Save::RescueLevel(level) => {
                let note = match self.rescue(&level) {
                    Some(path) => format!("your unsaved level is kept as {}", path.display()),
                    None => format!("your unsaved level is {}", code::encode(&level)),
                };
                self.parting_notes.push(note);
            }
        }
    }

    /// Tries once more what could not be saved, and gives what there is to say on leaving.
    pub fn finish(mut self) -> Vec<String> {
        self.write_events();
        self.parting_notes
    }

    fn write_events(&mut self) {
        if !self.unsaved_events.is_empty() && self.saves.record(&self.unsaved_events) {
            self.unsaved_events.clear();
        }
    }

    fn rescue(&self, level: &Level) -> Option<PathBuf> {
        let folder = self.saves.home.as_ref()?.levels();
        fs::create_dir_all(&folder).ok()?;
        let name = |number| folder.join(format!("draft-{number}.toml"));
        let text = level_file::write(slice::from_ref(level));
        files::create_numbered(name, text.as_bytes()).ok()
    }
}
