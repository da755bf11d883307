//! Everything that a running game may want saved, as data, and the writer that saves it.

use std::{fs, path::PathBuf, slice, sync::Arc, time::SystemTime};

use jiff::civil::Date;

use super::{
    BoardEvent, BoardId, Event, Progress, SavedGame, Saves, Setting, Unfinished, code, files,
    level_file, progress,
    unfinished::{self, Slot},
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

/// What all windows have saved of their play.
pub struct Snapshot {
    pub progress: Progress,
    pub unfinished: Vec<Unfinished>,
}

/// Carries out saves, one after another.
pub struct SaveWriter {
    pub saves: Saves,
    /// When the progress and the unfinished games had last changed, as of the last snapshot.
    changed_at: Option<[Option<SystemTime>; 2]>,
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
            changed_at: None,
            unsaved_events: Vec::new(),
            slot: None,
            parting_notes: Vec::new(),
        }
    }

    /// Reads the saves again, if anything has been written since this was last asked. While saving fails
    /// there is no snapshot, since the game then knows more than the disk.
    pub fn fresh_snapshot(&mut self) -> Option<Snapshot> {
        self.write_events();
        let home = self.saves.home.as_ref()?;
        let modified = |path| fs::metadata(path).and_then(|file| file.modified()).ok();
        let changed_at = Some([progress::path(home), unfinished::folder(home)].map(modified));
        let is_disk_behind = self.saves.has_failed || !self.unsaved_events.is_empty();
        if changed_at == self.changed_at || is_disk_behind {
            return None;
        }
        self.changed_at = changed_at;
        let snapshot = Snapshot {
            progress: self.saves.progress(),
            unfinished: self.saves.unfinished(),
        };
        (!self.saves.has_failed).then_some(snapshot)
    }

    pub fn write(&mut self, save: Save) {
        self.changed_at = None;
        self.saves.has_failed = false;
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
