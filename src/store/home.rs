use std::{
    env, fs,
    path::{Path, PathBuf},
};

use etcetera::{BaseStrategy, choose_base_strategy};

/// The folders that hold a player's files.
#[derive(Clone)]
pub struct Home {
    pub data: PathBuf,
    pub config: PathBuf,
}

impl Home {
    /// Everything in one folder.
    pub fn at(folder: &Path) -> Self {
        Self {
            data: folder.into(),
            config: folder.into(),
        }
    }

    /// `None` where the platform knows of no home folder.
    pub fn find() -> Option<Self> {
        if let Some(folder) = env::var_os("MAGRID_HOME").filter(|folder| !folder.is_empty()) {
            return Some(Self::at(folder.as_ref()));
        }
        let base = choose_base_strategy().ok()?;
        Some(Self {
            data: base.data_dir().join("magrid"),
            config: base.config_dir().join("magrid"),
        })
    }

    /// The player's own level files.
    pub fn levels(&self) -> PathBuf {
        self.data.join("levels")
    }

    /// The visible files of a folder, by name; none if it cannot be read.
    pub fn files(folder: &Path) -> Vec<PathBuf> {
        let Ok(entries) = fs::read_dir(folder) else {
            return Vec::new();
        };
        let mut files = Vec::new();
        for entry in entries.flatten() {
            let is_hidden = entry.file_name().to_string_lossy().starts_with('.');
            if !is_hidden && entry.path().is_file() {
                files.push(entry.path());
            }
        }
        files.sort();
        files
    }
}
