//! Saving a level from the editor without losing what someone else has put in its file.

use std::{
    fs,
    hash::{DefaultHasher, Hasher},
    io,
    path::{Path, PathBuf},
    slice,
};

use super::write::{rewrite, write};
use crate::{engine::puzzle::Level, store::files};

/// The level file that is being edited, as it was when it was last read or written.
#[derive(Clone, Debug)]
pub struct EditedFile {
    pub path: PathBuf,
    fingerprint: u64,
}

/// What came of asking to save.
pub enum SaveOutcome {
    Saved(EditedFile),
    /// Nothing was written, because another file has that name.
    NameTaken,
    /// Nothing was written, because the file has been changed since it was opened.
    ChangedElsewhere,
}

impl EditedFile {
    /// `None` unless it is a TOML file: saving over any other kind would lose what else it holds.
    pub fn open(path: &Path) -> Option<Self> {
        if !path.is_file() || path.extension()? != "toml" {
            return None;
        }
        Some(Self::holding(path, &fs::read(path).ok()?))
    }

    fn holding(path: &Path, bytes: &[u8]) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(bytes);
        Self {
            path: path.into(),
            fingerprint: hasher.finish(),
        }
    }

    /// Writes a level to `path`. If that is the `edited` file, its comments and layout are kept.
    pub fn save(
        level: &Level,
        path: &Path,
        edited: Option<&Self>,
        may_overwrite: bool,
    ) -> io::Result<SaveOutcome> {
        let edited =
            edited.filter(|edited| same_file::is_same_file(&edited.path, path).unwrap_or(false));
        let mut text = None;
        if let Some(edited) = edited {
            let old = fs::read(path)?;
            if !may_overwrite && Self::holding(path, &old).fingerprint != edited.fingerprint {
                return Ok(SaveOutcome::ChangedElsewhere);
            }
            text = String::from_utf8(old)
                .ok()
                .and_then(|old| rewrite(old, level));
        }
        let text = text.unwrap_or_else(|| write(slice::from_ref(level)));
        let written = if edited.is_some() || may_overwrite {
            files::replace(path, text.as_bytes())
        } else {
            files::create(path, text.as_bytes())
        };
        match written {
            Ok(()) => Ok(SaveOutcome::Saved(Self::holding(path, text.as_bytes()))),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                Ok(SaveOutcome::NameTaken)
            }
            Err(error) => Err(error),
        }
    }
}
