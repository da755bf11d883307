//! The browser: the three courses, and the player's own files.

use std::path::{Path, PathBuf};

use super::{
    list::{Item, List},
    open::{open_path, typed_path},
    play,
};
use crate::{
    engine::{Level, ProgressMeter},
    format::{
        Layout, printable,
        words::{clock, count, list},
    },
    puzzles,
    store::{
        Home, Source,
        campaign::{self, CourseLevel},
    },
    tui::{
        context::{Context, Place},
        screen::anywhere,
    },
};

/// A larger file is listed without being read.
const MOST_PREVIEWED_BYTES: u64 = 100_000;

struct OwnFile {
    path: PathBuf,
    /// Its first level, or what to say instead.
    level: Result<Level, String>,
}

pub fn browse(puzzle: usize, cx: &mut Context) {
    let (folder, kind) = (cx.levels_folder.clone(), puzzles::ALL[puzzle]);
    let next = cx
        .progress
        .next_level(kind)
        .and_then(|next| campaign::course(kind).position(|stage| stage.id == next.id));
    cx.open(Place::Above, "Reading", move |_| {
        let files: Vec<_> = Home::files(&folder)
            .into_iter()
            .map(|path| OwnFile {
                level: first_level(&path),
                path,
            })
            .collect();
        let items = move |tab: usize, cx: &Context| match puzzles::ALL.get(tab) {
            Some(&kind) => campaign::course(kind)
                .map(|stage| stage_item(stage, cx))
                .collect(),
            None => [open_item(cx)]
                .into_iter()
                .chain(files.iter().map(own_item))
                .collect(),
        };
        let tabs = puzzles::ALL
            .iter()
            .map(|kind| kind.profile().title)
            .chain(["Yours"])
            .collect();
        Ok(List::new("Levels", items)
            .with_tabs(tabs, puzzle)
            .starting_at(next.unwrap_or(0)))
    });
}

fn first_level(path: &Path) -> Result<Level, String> {
    if path
        .metadata()
        .is_ok_and(|file| file.len() > MOST_PREVIEWED_BYTES)
    {
        return Err("A large file.".into());
    }
    Ok(Source::open(path, &ProgressMeter::default())?
        .load(None, Layout::Auto)?
        .swap_remove(0)
        .levels
        .swap_remove(0))
}

fn stage_item(stage: &'static CourseLevel, cx: &Context) -> Item {
    let (level, tally) = (&stage.level, cx.progress.tally(stage));
    let facts = [
        Some(format!("{} · {}", stage.id, level.board.size())),
        level
            .terms
            .pledge()
            .map(|strength| format!("pledge {strength}")),
        level.terms.goal().map(|goal| format!("goal: {goal}")),
        (tally.games > 0).then(|| count(tally.games, "game")),
        (tally.games > 0 && !stage.defeats.is_empty())
            .then(|| format!("defeats {}", list(&stage.defeats, "and"))),
        tally.best_ms.map(|ms| format!("best {}", clock(ms))),
    ];
    Item {
        detail: tally.stars.to_string(),
        group: stage.chapter.clone(),
        about: facts.into_iter().flatten().collect::<Vec<_>>().join(" · "),
        preview: Some(level.clone()),
        ..Item::new(format!("{} {}", stage.number(), level.title), move |cx| {
            play::stage(stage, Place::Above, cx)
        })
    }
}

fn open_item(cx: &Context) -> Item {
    let ask = |cx: &mut Context| {
        cx.prompt("File or share code", String::new(), |text| {
            anywhere(move |cx| open_path(&typed_path(&text), cx))
        })
    };
    let folder = printable(&cx.levels_folder.to_string_lossy());
    let about = format!(
        "Type a file name or a share code. You can also paste a board or a code on any screen.\n\nFiles in this folder are listed here:\n{folder}"
    );
    Item {
        about,
        ..Item::new("Open a file or a code…", ask)
    }
}

fn own_item(file: &OwnFile) -> Item {
    let (path, name) = (
        file.path.clone(),
        printable(&file.path.file_name().unwrap_or_default().to_string_lossy()),
    );
    let level = file.level.as_ref();
    let about = level.map_or_else(String::clone, |level| {
        format!("{name} · {}", level.board.size())
    });
    let label = level
        .ok()
        .map(|level| level.title.clone())
        .filter(|title| !title.is_empty())
        .unwrap_or(name);
    Item {
        group: "Your levels".into(),
        about,
        preview: level.ok().cloned(),
        ..Item::new(label, move |cx| open_path(&path, cx))
    }
}
