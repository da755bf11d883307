//! Where `-o` writes.

use std::{
    fmt::Display,
    io::Write,
    path::{Path, PathBuf},
};

use same_file::Handle;

use super::failure::{Done, Failure};
use crate::store::files;

/// A place that has been checked before the command starts its work.
pub enum OutputFile {
    StandardOutput,
    Path(PathBuf),
}

impl OutputFile {
    /// Refuses a path that cannot be written, or that is one of the files that the command `uses`
    /// under any name. Among those, `-` is standard input.
    pub fn new<'a>(path: &Path, uses: impl IntoIterator<Item = &'a Path>) -> Result<Self, Failure> {
        let file = regular_file(path);
        if path == Path::new("-") {
            return Ok(Self::StandardOutput);
        }
        for used in uses {
            let used = if used == Path::new("-") {
                Handle::stdin().ok()
            } else {
                regular_file(used)
            };
            if file.is_some() && used == file {
                let cause =
                    "this command uses that file, and would destroy it; give -o another name";
                return Err(cannot_write(path, cause));
            }
        }
        // Opening `/dev/stdout` afresh would wipe a file that the shell is appending to.
        if file.is_some() && file == Handle::stdout().ok() {
            return Ok(Self::StandardOutput);
        }
        match files::obstacle(path) {
            Some(cause) => Err(cannot_write(path, cause)),
            None => Ok(Self::Path(path.into())),
        }
    }

    /// `out` is standard output.
    pub fn write(&self, text: &dyn Display, out: &mut dyn Write) -> Done {
        match self {
            Self::StandardOutput => Ok(write!(out, "{text}")?),
            Self::Path(path) => files::replace_with(path, |file| write!(file, "{text}"))
                .map_err(|error| cannot_write(path, &files::describe(&error))),
        }
    }
}

/// The identity of a file. A pipe or a device has none here, since opening it could block and
/// writing to it destroys nothing.
fn regular_file(path: &Path) -> Option<Handle> {
    if path.is_file() {
        Handle::from_path(path).ok()
    } else {
        None
    }
}

fn cannot_write(path: &Path, cause: &str) -> Failure {
    Failure::Input(format!("cannot write {}: {cause}", path.display()))
}
