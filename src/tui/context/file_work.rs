//! Carries out the screens' requests for files, off the drawing thread.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

use super::{Destination, FileReply, FileRequest, LevelToSave, OpenedSource, Purpose};
use crate::{
    engine::generate::ProgressMeter,
    format::{Layout, printable},
    store::{EditedFile, OwnFile, SaveOutcome, Source, campaign, files},
};

/// The error is a message for the player.
pub fn perform(request: FileRequest, meter: &ProgressMeter) -> Result<FileReply, String> {
    match request {
        FileRequest::ListLevels {
            folder,
            played,
            puzzle,
        } => {
            let own_files = OwnFile::all(&folder, played);
            Ok(FileReply::Open(Destination::Levels { puzzle, own_files }))
        }
        FileRequest::Open(path) => play(Source::open(&expand_home(&path), meter)?),
        FileRequest::OpenPasted(text) => {
            let path = expand_home(&typed_path(&text));
            if path.is_file() || campaign::find(text.trim()).is_some() {
                play(Source::open(&path, meter)?)
            } else {
                play(Source::reading("pasted text", text.as_bytes()))
            }
        }
        FileRequest::Resume(mut unfinished) => {
            unfinished.read_level();
            Ok(FileReply::Open(Destination::Resume(unfinished)))
        }
        FileRequest::SaveLevel(request) => save(request),
    }
}

/// A path as a person types or drops it, perhaps in quotes.
pub fn typed_path(text: &str) -> PathBuf {
    text.trim().trim_matches(['"', '\'']).into()
}

/// No shell has seen a typed path, so a leading `~` is still there.
pub fn expand_home(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}

fn play(source: Source) -> Result<FileReply, String> {
    let origin = source.origin.clone();
    let readings = source.load(None, Layout::Auto)?;
    let source = OpenedSource {
        purpose: Purpose::PlayFirstUnsolved,
        readings,
        origin,
        case: 0,
    };
    Ok(FileReply::Open(Destination::Source(source)))
}

fn save(request: LevelToSave) -> Result<FileReply, String> {
    let path = expand_home(&request.path);
    match write_level(&request, &path) {
        Ok(outcome) => Ok(FileReply::Save { path, outcome }),
        Err(error) => {
            let cause = files::describe(&error);
            Err(format!(
                "Cannot save {}: {cause}",
                printable(&path.to_string_lossy())
            ))
        }
    }
}

fn write_level(request: &LevelToSave, path: &Path) -> io::Result<SaveOutcome> {
    if path.starts_with(&request.levels_folder) {
        fs::create_dir_all(&request.levels_folder)?;
    }
    if let Some(obstacle) = files::obstacle(path) {
        return Err(io::Error::other(obstacle));
    }
    EditedFile::save(
        &request.level,
        path,
        request.edited.as_ref(),
        request.may_overwrite,
    )
}
