//! Versioned JSON files that survive kills, full disks, damage and other running games.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    Home,
    files::{self, FolderLock},
};
use crate::format::printable;

pub trait Document: Serialize + DeserializeOwned {
    const VERSION: u64;
}

#[derive(Serialize, Deserialize)]
struct Versioned<D> {
    version: u64,
    #[serde(flatten)]
    content: D,
}

#[derive(Deserialize)]
struct Stamp {
    version: u64,
}

enum Found<D> {
    Sound(D),
    Nothing,
    Damaged,
    Newer,
}

fn examine<D: Document>(path: &Path) -> io::Result<Found<D>> {
    let bytes = match fs::read(path) {
        Err(error)
            if matches!(
                error.kind(),
                io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
            ) =>
        {
            return Ok(Found::Nothing);
        }
        other => other?,
    };
    Ok(match serde_json::from_slice(&bytes) {
        Ok(Stamp { version }) if version > D::VERSION => Found::Newer,
        Ok(_) => serde_json::from_slice(&bytes).map_or(Found::Damaged, Found::Sound),
        Err(_) => Found::Damaged,
    })
}

/// A player's documents. No trouble with them stops a game: each becomes a notice, given once.
pub struct Saves {
    pub home: Option<Home>,
    notices: Vec<String>,
    given: usize,
    has_failed: bool,
}

impl Saves {
    pub fn new(home: Option<Home>) -> Self {
        Self {
            home,
            notices: Vec::new(),
            given: 0,
            has_failed: false,
        }
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        self.notices[std::mem::replace(&mut self.given, self.notices.len())..].to_vec()
    }

    pub(super) fn load<D: Document>(&mut self, path: impl Fn(&Home) -> PathBuf) -> Option<D> {
        match examine(&path(self.home.as_ref()?)) {
            Ok(Found::Sound(document)) => Some(document),
            Ok(Found::Nothing) => None,
            _ => self.locked(path, |_, document| Ok(document))?,
        }
    }

    /// Changes what is on disk now, which another game may have written, and tells whether that worked.
    pub(super) fn update<D: Document>(
        &mut self,
        path: impl Fn(&Home) -> PathBuf,
        change: impl FnOnce(Option<D>) -> D,
    ) -> bool {
        let write = |path: &Path, old| {
            let new = Versioned {
                version: D::VERSION,
                content: change(old),
            };
            files::replace(path, &serde_json::to_vec_pretty(&new)?)
        };
        self.locked(path, write).is_some()
    }

    /// Whether a sound document was there, and is now gone.
    pub(super) fn remove<D: Document>(&mut self, path: &Path) -> bool {
        let remove = |path: &Path, old: Option<D>| {
            old.map_or(Ok(false), |_| fs::remove_file(path).map(|()| true))
        };
        path.exists() && self.locked(|_| path.into(), remove) == Some(true)
    }

    /// Writes a file that is no document, and tells whether that worked.
    pub(super) fn write(&mut self, path: impl Fn(&Home) -> PathBuf, bytes: &[u8]) -> bool {
        self.attempt(path, |_, path| files::replace(path, bytes).map(Some))
            .is_some()
    }

    fn locked<D: Document, R>(
        &mut self,
        path: impl Fn(&Home) -> PathBuf,
        work: impl FnOnce(&Path, Option<D>) -> io::Result<R>,
    ) -> Option<R> {
        self.attempt(path, |saves, path| saves.try_locked(path, work))
    }

    fn attempt<R>(
        &mut self,
        path: impl Fn(&Home) -> PathBuf,
        work: impl FnOnce(&mut Self, &Path) -> io::Result<Option<R>>,
    ) -> Option<R> {
        let path = self
            .home
            .as_ref()
            .map(path)
            .ok_or(io::Error::other("there is no home folder"));
        let done = path.and_then(|path| {
            fs::create_dir_all(path.parent().unwrap_or(&path)).and_then(|()| work(self, &path))
        });
        done.unwrap_or_else(|error| {
            if !std::mem::replace(&mut self.has_failed, true) {
                let cause = error.to_string().to_lowercase();
                self.notices.push(format!(
                    "Cannot save ({}); the game plays on.",
                    cause.split(" (os").next().unwrap_or_default()
                ));
            }
            None
        })
    }

    fn try_locked<D: Document, R>(
        &mut self,
        path: &Path,
        work: impl FnOnce(&Path, Option<D>) -> io::Result<R>,
    ) -> io::Result<Option<R>> {
        let _lock = FolderLock::take(path.parent().unwrap_or(path))?;
        let name = |path: &Path| printable(&path.file_name().unwrap_or_default().to_string_lossy());
        let old = match examine(path)? {
            Found::Sound(document) => Some(document),
            Found::Nothing => None,
            Found::Damaged => {
                let aside = (1..)
                    .map(|number| path.with_extension(format!("damaged-{number}")))
                    .find(|aside| !aside.exists())
                    .unwrap_or_default();
                fs::rename(path, &aside)?;
                self.notices
                    .push(format!("A damaged save was set aside as {}.", name(&aside)));
                None
            }
            Found::Newer => {
                let notice = format!(
                    "{} is from a newer magrid, so nothing is saved to it.",
                    name(path)
                );
                self.notices
                    .extend((!self.notices.contains(&notice)).then_some(notice));
                return Ok(None);
            }
        };
        work(path, old).map(Some)
    }
}
