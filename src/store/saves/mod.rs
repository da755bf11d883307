//! The files of a player's documents, through kills, full disks, damage and other running games.

pub mod document;

use std::{
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use document::{Document, Stored, Unreadable};

use super::{
    Home,
    files::{self, FolderLock},
};
use crate::format::printable;

/// A player's documents. No trouble with them stops a game: each becomes a notice, given once.
pub struct Saves {
    pub home: Option<Home>,
    notices: Vec<String>,
    notices_given: usize,
    /// Whether something has failed since the last save began.
    pub(super) has_failed: bool,
    has_told_of_failure: bool,
}

/// What a file turned out to hold.
enum Found<D> {
    Document(Stored<D>),
    Nothing,
    Unreadable(Unreadable),
}

fn examine<D: Document>(path: &Path) -> io::Result<Found<D>> {
    match fs::read(path) {
        Ok(bytes) => Ok(Stored::parse(&bytes).map_or_else(Found::Unreadable, Found::Document)),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(Found::Nothing)
        }
        Err(error) => Err(error),
    }
}

fn file_name(path: &Path) -> String {
    printable(&path.file_name().unwrap_or_default().to_string_lossy())
}

impl Saves {
    pub fn new(home: Option<Home>) -> Self {
        Self {
            home,
            notices: Vec::new(),
            notices_given: 0,
            has_failed: false,
            has_told_of_failure: false,
        }
    }

    /// What the player has not been told yet.
    pub fn take_notices(&mut self) -> Vec<String> {
        let fresh = self.notices[self.notices_given..].to_vec();
        self.notices_given = self.notices.len();
        fresh
    }

    pub(super) fn load<D: Document>(&mut self, path: &Path) -> Option<D> {
        match examine(path) {
            Ok(Found::Document(stored)) => return Some(stored.document),
            Ok(Found::Nothing) => return None,
            Ok(Found::Unreadable(_)) | Err(_) => {}
        }
        // Setting a file aside is a change, so it waits for the lock.
        let found = self.with_lock(path, |saves| saves.examine_and_mend(path))?;
        match found {
            Found::Document(stored) => Some(stored.document),
            _ => None,
        }
    }

    /// Changes what is on disk now, which another game may have written, and tells whether that worked.
    pub(super) fn update<D: Document>(
        &mut self,
        path: &Path,
        change: impl FnOnce(Option<&D>) -> D,
    ) -> bool {
        let is_written = self.with_lock(path, |saves| {
            let old = match saves.examine_and_mend(path)? {
                Found::Document(stored) => Some(stored),
                Found::Nothing => None,
                Found::Unreadable(_) => return Ok(false),
            };
            let new = change(old.as_ref().map(|old| &old.document));
            files::replace(path, &document::to_bytes(&new, old.as_ref())?)?;
            Ok(true)
        });
        is_written == Some(true)
    }

    /// The file of a document, or `None` with a notice if there is nowhere to save.
    pub(super) fn path_to_write(&mut self, path: impl FnOnce(&Home) -> PathBuf) -> Option<PathBuf> {
        if self.home.is_none() {
            self.note_failure(&io::Error::other("there is no home folder"));
        }
        self.home.as_ref().map(path)
    }

    /// Does some work while no other game can change the folder of this file. `None` if it failed.
    pub(super) fn with_lock<R>(
        &mut self,
        path: &Path,
        work: impl FnOnce(&mut Self) -> io::Result<R>,
    ) -> Option<R> {
        let folder = path.parent().unwrap_or(path);
        let locked = fs::create_dir_all(folder).and_then(|()| FolderLock::take(folder));
        match locked.and_then(|_lock| work(self)) {
            Ok(result) => Some(result),
            Err(error) => {
                self.note_failure(&error);
                None
            }
        }
    }

    /// Renames a file that cannot be used, so that it is neither in the way nor lost.
    pub(super) fn set_aside(&mut self, path: &Path) -> io::Result<PathBuf> {
        let name = |number| path.with_extension(format!("damaged-{number}"));
        let aside = files::create_numbered(name, b"")?;
        if let Err(error) = fs::rename(path, &aside) {
            let _ = fs::remove_file(&aside);
            return Err(error);
        }
        self.note(format!(
            "A damaged save was set aside as {}.",
            file_name(&aside)
        ));
        Ok(aside)
    }

    fn examine_and_mend<D: Document>(&mut self, path: &Path) -> io::Result<Found<D>> {
        let found = examine(path)?;
        match found {
            Found::Unreadable(Unreadable::Damaged) => {
                self.set_aside(path)?;
                return Ok(Found::Nothing);
            }
            Found::Unreadable(Unreadable::FromNewerRelease) => {
                self.note(format!(
                    "{} is from a newer magrid, so nothing is saved to it.",
                    file_name(path)
                ));
            }
            Found::Document(_) | Found::Nothing => {}
        }
        Ok(found)
    }

    fn note(&mut self, notice: String) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    fn note_failure(&mut self, error: &io::Error) {
        if !self.has_told_of_failure {
            self.note(format!(
                "Cannot save ({}); the game plays on.",
                files::describe(error)
            ));
        }
        self.has_failed = true;
        self.has_told_of_failure = true;
    }
}
