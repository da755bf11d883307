//! All that the game does with the player's own files. Each job is a task, so no screen touches the disk.

use std::{
    env, fs, io,
    path::{Component, Path, PathBuf},
};

use super::{Context, Destination, OnLeaving, OpenedSource, Purpose, Task};
use crate::{
    engine::puzzle::{Kind, Level},
    format::{Layout, printable},
    judge::{self, SourceError},
    store::{EditedFile, OwnFile, SaveOutcome, Source, Unfinished, campaign, files},
};

/// A level from the editor, and where it goes.
pub struct LevelToSave {
    pub level: Level,
    pub path: PathBuf,
    /// The file that the level came from.
    pub edited: Option<EditedFile>,
    pub may_overwrite: bool,
}

/// A path as a person types or drops it. No shell has seen it, so it may still have quotes or a `~`.
pub fn typed_path(text: &str) -> PathBuf {
    let path = Path::new(text.trim().trim_matches(['"', '\'']));
    match (path.strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}

/// Reads a file, a campaign id or a share code. The error is a message for the player.
pub fn read_levels(path: PathBuf, cx: &mut Context) -> Task<Result<Destination, String>> {
    cx.wait_for("Reading", move |meter| to_play(Source::open(&path, meter)?))
}

/// Reads a pasted board or code, or the file or level whose name was pasted.
pub fn read_pasted(text: String, cx: &mut Context) -> Task<Result<Destination, String>> {
    cx.wait_for("Reading", move |meter| {
        let path = typed_path(&text);
        if path.is_file() || campaign::find(text.trim()).is_some() {
            to_play(Source::open(&path, meter)?)
        } else {
            to_play(Source::reading("pasted text", text.as_bytes()))
        }
    })
}

fn to_play(source: Source) -> Result<Destination, String> {
    Ok(Destination::Source(OpenedSource {
        purpose: Purpose::GoOn,
        origin: source.origin.clone(),
        readings: source.load(None, Layout::Auto)?,
        case: 0,
    }))
}

/// Reads the player's own level files, for the browser.
pub fn read_own_files(puzzle: Kind, cx: &mut Context) -> Task<Result<Destination, String>> {
    let folder = cx.levels_folder.clone();
    let played = cx.progress.own.played_files();
    cx.wait_for("Reading", move |_| {
        let own_files = OwnFile::all(&folder, played);
        Ok(Destination::Browser { puzzle, own_files })
    })
}

/// Reads the board of a saved game, and the set of levels that it is in.
pub fn read_saved_game(
    mut game: Unfinished,
    cx: &mut Context,
) -> Task<Result<Destination, String>> {
    cx.wait_for("Reading", move |_| {
        if game.level.is_none() {
            game.read_level();
        }
        let set = game.read_set();
        Ok(Destination::SavedGame(game, set))
    })
}

/// Saves a level while the player waits. The error is a message for the player.
pub fn save_level(
    mut level: LevelToSave,
    cx: &mut Context,
) -> Task<Result<(PathBuf, SaveOutcome), String>> {
    level.path = allowed(level.path, cx);
    let levels_folder = cx.levels_folder.clone();
    cx.start(
        Some("Saving"),
        OnLeaving::Finish,
        move |_| match write_level(&level, &levels_folder) {
            Ok(outcome) => Ok((level.path, outcome)),
            Err(error) => {
                let name = printable(&level.path.to_string_lossy());
                Err(format!("Cannot save {name}: {}", files::describe(&error)))
            }
        },
    )
}

fn write_level(save: &LevelToSave, levels_folder: &Path) -> io::Result<SaveOutcome> {
    if save.path.starts_with(levels_folder) {
        fs::create_dir_all(levels_folder)?;
    }
    if let Some(obstacle) = files::obstacle(&save.path) {
        return Err(io::Error::other(obstacle));
    }
    EditedFile::save(
        &save.level,
        &save.path,
        save.edited.as_ref(),
        save.may_overwrite,
    )
}

/// Reads the source file of a learner's program.
pub fn read_program(path: PathBuf, cx: &mut Context) -> Task<Result<judge::Source, SourceError>> {
    cx.spawn(move |_| judge::Source::read(&path))
}

/// Makes a new file while the player waits. It fails if the file is there already.
pub fn create(path: PathBuf, text: String, cx: &mut Context) -> Task<io::Result<()>> {
    let path = allowed(path, cx);
    cx.start(Some("Saving"), OnLeaving::Finish, move |_| {
        files::create(&path, text.as_bytes())
    })
}

/// Tests type random paths, so whatever they write goes into their own folder.
fn allowed(path: PathBuf, cx: &Context) -> PathBuf {
    let goes_up = path.components().any(|part| part == Component::ParentDir);
    if cfg!(test) && (goes_up || !path.starts_with(&cx.levels_folder)) {
        cx.levels_folder.join(path.file_name().unwrap_or_default())
    } else {
        path
    }
}
