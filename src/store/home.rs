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
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
        let mut files: Vec<_> = visible
            .map(|entry| entry.path())
            .filter(|path| path.is_file())
            .collect();
        files.sort();
        files
    }
}
