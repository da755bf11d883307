//! Where a player's files are, and writing a file so that a kill or a full disk leaves either all of
//! the old or all of the new.

use std::{
    env,
    fs::{self, File, Metadata, TryLockError},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use etcetera::{BaseStrategy, choose_base_strategy};

const TEMPORARY_PREFIX: &str = ".magrid-unsaved-";
/// No write takes this long, so an older temporary file is what a kill has left.
const LONGEST_WRITE: Duration = Duration::from_secs(600);
/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

const LOCK_TRIES: usize = 1000;
const LOCK_PAUSE: Duration = Duration::from_millis(3);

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

/// Afterwards the file holds all of `bytes`, or is as it was. A link is followed, and what cannot be
/// swapped for a new file unnoticed is written in place, as any other tool would.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace_with(path, |file| file.write_all(bytes))
}

/// The same, for contents that are written bit by bit.
pub fn replace_with(
    path: &Path,
    write: impl Fn(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let fill = |file: &File| {
        let mut buffered = io::BufWriter::new(file);
        write(&mut buffered)?;
        buffered.flush()
    };
    let old = fs::metadata(path).ok();
    let target = final_target(path).filter(|_| old.as_ref().is_none_or(can_be_swapped));
    let Some(target) = target else {
        return fill(&File::create(path)?);
    };
    let folder = folder_of(&target);
    remove_leftovers(folder);

    // Made by hand, since tempfile's own files can be read by their owner only.
    let made = tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .make_in(folder, |path| File::create_new(path));
    let temporary = match made {
        // The folder is closed to us, but the file may not be.
        Err(error) if error.kind() == ErrorKind::PermissionDenied => {
            return fill(&File::create(path)?);
        }
        other => other?,
    };
    if let Some(old) = old {
        // Some file systems have no permissions to keep.
        let _ = temporary.as_file().set_permissions(old.permissions());
    }
    fill(temporary.as_file())?;
    unless_unsupported(temporary.as_file().sync_all())?;
    temporary.persist(&target)?;
    // Makes the rename durable, where a folder can be synced at all.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Writes a new file. It fails if the name is taken, by a link too, so that nothing is overwritten.
///
/// Creating the file is what claims its name. Looking first would let two games pick the same one.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    File::create_new(path)?;
    let written = replace(path, bytes);
    if written.is_err() {
        // The empty file would be taken for the user's own work next time.
        let _ = fs::remove_file(path);
    }
    written
}

/// Writes a new file under the first of `name(1)`, `name(2)` and so on that is free.
pub fn create_numbered(name: impl Fn(usize) -> PathBuf, bytes: &[u8]) -> io::Result<PathBuf> {
    let mut number = 1;
    loop {
        let path = name(number);
        match create(&path, bytes) {
            Ok(()) => return Ok(path),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(error),
        }
    }
}

/// Why a file cannot be written at this path, where that is plain beforehand.
pub fn obstacle(path: &Path) -> Option<&'static str> {
    let ends_like_a_folder = path.to_string_lossy().ends_with(std::path::is_separator);
    if path.is_dir() {
        Some("it is a folder")
    } else if path.as_os_str().is_empty() {
        Some("the name is empty")
    } else if ends_like_a_folder || !folder_of(path).is_dir() {
        Some("there is no such folder")
    } else {
        None
    }
}

/// An error of the system in a few lower-case words, without its number.
pub fn describe(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => "there is no such file or folder".into(),
        ErrorKind::StorageFull => "the disk is full".into(),
        ErrorKind::Other => error.to_string(),
        kind => kind.to_string(),
    }
}

/// Keeps other running games out of a folder of saves until it is dropped.
pub struct FolderLock {
    _file: File,
}

impl FolderLock {
    /// Gives up in the end, since the holder may be a suspended game. On a file system without
    /// locks it goes on without one: a lost update is better than no saves at all.
    pub fn take(folder: &Path) -> io::Result<Self> {
        // Windows cannot lock a file that is open only for appending.
        let file = File::options()
            .create(true)
            .write(true)
            .truncate(false)
            .open(folder.join(".lock"))?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Self { _file: file }),
                Err(TryLockError::WouldBlock) => thread::sleep(LOCK_PAUSE),
            }
        }
        Err(io::Error::other("another game holds the lock"))
    }
}

fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}

/// Where a chain of links ends, whether a file is there yet or not. `None` for a name of an open
/// file, such as `/dev/stderr`, and for links that go round.
fn final_target(path: &Path) -> Option<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        if path.starts_with("/dev/fd") || path.starts_with("/proc") {
            return None;
        }
        match fs::read_link(&path) {
            Ok(link) => path = folder_of(&path).join(link),
            Err(_) => return Some(path),
        }
    }
    None
}

/// A device or a pipe must stay what it is, a read-only file gets to refuse, and a file with a second
/// name must change under both.
fn can_be_swapped(file: &Metadata) -> bool {
    #[cfg(unix)]
    if std::os::unix::fs::MetadataExt::nlink(file) > 1 {
        return false;
    }
    file.is_file() && !file.permissions().readonly()
}

/// Network and virtual file systems refuse a full sync with many different errors, so only those that
/// mean lost data count.
fn unless_unsupported(synced: io::Result<()>) -> io::Result<()> {
    const UNIX_INPUT_OUTPUT_ERROR: i32 = 5;
    let Err(error) = synced else {
        return Ok(());
    };
    let has_no_room = matches!(
        error.kind(),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge
    );
    let is_disk_fault = cfg!(unix) && error.raw_os_error() == Some(UNIX_INPUT_OUTPUT_ERROR);
    if has_no_room || is_disk_fault {
        Err(error)
    } else {
        Ok(())
    }
}

fn is_temporary(file: &fs::DirEntry) -> bool {
    let name = file.file_name();
    name.to_string_lossy().starts_with(TEMPORARY_PREFIX)
}

fn is_old(file: &fs::DirEntry) -> bool {
    let modified = file.metadata().and_then(|file| file.modified());
    modified.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > LONGEST_WRITE))
}

/// Removes the temporary files that kills have left. A recent one may be in use, so it stays.
fn remove_leftovers(folder: &Path) {
    let Ok(files) = fs::read_dir(folder) else {
        return;
    };
    for file in files.flatten() {
        if is_temporary(&file) && is_old(&file) {
            let _ = fs::remove_file(file.path());
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::*;

    fn names(folder: &Path) -> Vec<String> {
        let files = fs::read_dir(folder).unwrap().flatten();
        let mut names: Vec<_> = files
            .map(|file| file.file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    #[test]
    fn saving_progress_does_not_disturb_another_write_in_its_folder() {
        let folder = tempfile::tempdir().unwrap();
        let level = folder.path().join("level");
        let written = replace_with(&level, |file| {
            let _lock = FolderLock::take(folder.path())?;
            replace(&folder.path().join("progress.json"), b"{}")?;
            file.write_all(b"x")
        });
        written.unwrap();
        assert_eq!(fs::read(&level).unwrap(), b"x");
    }

    #[test]
    fn only_our_own_old_leftovers_go() {
        let folder = tempfile::tempdir().unwrap();
        for name in [".magrid-unsaved-old123", ".tmpQ1w2E3"] {
            let file = File::create(folder.path().join(name)).unwrap();
            file.set_modified(SystemTime::now() - 2 * LONGEST_WRITE)
                .unwrap();
        }
        fs::write(folder.path().join(".magrid-unsaved-new123"), "x").unwrap();
        replace(&folder.path().join("level"), b"x").unwrap();
        assert_eq!(
            names(folder.path()),
            [".magrid-unsaved-new123", ".tmpQ1w2E3", "level"]
        );
    }

    #[test]
    fn writers_that_start_together_each_get_a_name() {
        let folder = tempfile::tempdir().unwrap();
        let name = |number| folder.path().join(format!("draft-{number}"));
        let start = std::sync::Barrier::new(8);
        thread::scope(|scope| {
            for writer in 0..8 {
                let start = &start;
                scope.spawn(move || {
                    start.wait();
                    create_numbered(name, &[writer]).unwrap();
                });
            }
        });
        let mut kept: Vec<u8> = (1..=8).flat_map(|n| fs::read(name(n)).unwrap()).collect();
        kept.sort();
        assert_eq!(kept, [0, 1, 2, 3, 4, 5, 6, 7]);
    }

    #[test]
    fn a_refused_sync_is_no_failure_but_a_full_disk_is() {
        assert!(unless_unsupported(Err(ErrorKind::Unsupported.into())).is_ok());
        assert!(unless_unsupported(Err(ErrorKind::InvalidInput.into())).is_ok());
        assert!(unless_unsupported(Err(ErrorKind::StorageFull.into())).is_err());
    }

    #[cfg(unix)]
    #[test]
    fn links_are_written_through_and_stay_links() {
        let folder = tempfile::tempdir().unwrap();
        let [target, symbolic, hard] =
            ["target", "symbolic", "hard"].map(|name| folder.path().join(name));
        std::os::unix::fs::symlink("target", &symbolic).unwrap();
        replace(&symbolic, b"first").unwrap();
        assert!(symbolic.is_symlink());
        assert_eq!(fs::read(&target).unwrap(), b"first");

        fs::hard_link(&target, &hard).unwrap();
        replace(&hard, b"second").unwrap();
        assert_eq!(fs::read(&target).unwrap(), b"second");
    }
}
