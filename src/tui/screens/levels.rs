//! The browser: the three courses, and the player's own files.

use super::{
    list::{Item, List},
    terms,
};
use crate::{
    engine::Kind,
    format::{
        printable,
        words::{clock, count, list},
    },
    modes::course,
    puzzles,
    store::campaign::{self, CourseLevel},
    tui::{
        context::Context,
        destination::OwnFile,
        request::{FileRequest, Request, Topic},
    },
};

/// It starts where the player has got to in a puzzle's course.
pub fn browser(puzzle: Kind, own_files: Vec<OwnFile>, cx: &Context) -> List {
    let items = move |tab: usize, cx: &Context| match puzzles::ALL.get(tab) {
        Some(&kind) => campaign::course(kind)
            .map(|level| course_item(level, cx))
            .collect(),
        None => {
            let mut items = vec![open_item(cx)];
            items.extend(own_files.iter().map(own_item));
            items
        }
    };
    let mut tabs = Vec::from(puzzles::ALL.map(|kind| kind.profile().title));
    tabs.push("Yours");
    let next = course::first_unmastered(puzzle, &cx.progress);
    let place =
        next.and_then(|next| campaign::course(puzzle).position(|level| level.id == next.id));
    List::new("Levels", items)
        .with_tabs(tabs, puzzles::index_of(puzzle))
        .starting_at(place.unwrap_or(0))
}

fn course_item(entry: &'static CourseLevel, cx: &Context) -> Item {
    let level = &entry.level;
    let tally = cx.progress.tally(entry);
    let mut facts = vec![entry.id.clone(), level.board.size().to_string()];
    facts.extend(terms::describe(level.kind, level.terms));
    if tally.games > 0 {
        facts.push(count(tally.games, "game"));
        // Before the first game, this would give the idea away.
        if !entry.defeats.is_empty() {
            facts.push(format!("defeats {}", list(&entry.defeats, "and")));
        }
    }
    if let Some(ms) = tally.best_ms {
        facts.push(format!("best {}", clock(ms)));
    }

    let mut item = Item::new(&level.title, move |cx| cx.open(course::deal(entry).into()));
    item.detail = tally.stars.to_string();
    item.group = entry.chapter.title.clone();
    item.about = facts.join(" · ");
    item.preview = Some(level.clone());
    item
}

fn open_item(cx: &Context) -> Item {
    let folder = printable(&cx.levels_folder.to_string_lossy());
    let mut item = Item::new("Open a file or a code…", |cx| {
        cx.prompt(Topic::FileToOpen, "File or share code", String::new())
    });
    item.about = format!(
        "Type a file name or a share code. You can also paste a board or a code on any screen.\n\n\
         Files in this folder are listed here:\n{folder}"
    );
    item
}

fn own_item(file: &OwnFile) -> Item {
    let path = file.path.clone();
    let name = printable(&path.file_name().unwrap_or_default().to_string_lossy());
    let mut item = Item::new(&name, move |cx| {
        cx.request(Request::Files(FileRequest::Open(path)))
    });
    item.group = "Your levels".into();
    match &file.level {
        Ok(level) => {
            if !level.title.is_empty() {
                item.label = level.title.clone();
            }
            item.about = format!("{name} · {}", level.board.size());
            item.preview = Some(level.clone());
        }
        Err(message) => item.about = message.clone(),
    }
    item
}
