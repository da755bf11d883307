//! The browser: the courses, and the player's own files.

use std::sync::Arc;

use super::{
    list::{Item, List},
    terms,
};
use crate::{
    engine::puzzle::{Kind, Level},
    format::{
        printable,
        words::{clock, count, list},
    },
    modes::{self, course},
    puzzles,
    store::{
        Fingerprint, Grade, OwnFile, Tally,
        campaign::{self, CourseLevel},
    },
    tui::context::{Context, Destination, Topic},
};

/// It starts at the level that the player has got to in the puzzle's course.
pub fn browser(puzzle: Kind, own_files: Vec<OwnFile>) -> List {
    let own_files: Vec<_> = own_files.into_iter().map(Arc::new).collect();
    let mut with_courses = Vec::from(puzzles::ALL);
    with_courses.retain(|&kind| campaign::course(kind).next().is_some());
    let mut tabs: Vec<_> = with_courses
        .iter()
        .map(|kind| kind.profile().title)
        .collect();
    tabs.push("Yours");
    let first_tab = with_courses.iter().position(|&kind| kind == puzzle);
    let items = move |tab: usize, cx: &Context| match with_courses.get(tab) {
        Some(&kind) => course_items(kind, cx),
        None => own_items(&own_files, cx),
    };
    List::new("Levels", items).with_tabs(tabs, first_tab.unwrap_or(0))
}

/// The levels of a course that do not count towards its stars or its end.
pub fn extras(puzzle: Kind) -> List {
    List::new("Extras", move |_, cx| {
        let levels = campaign::extras(puzzle);
        levels.map(|level| course_item(level, cx)).collect()
    })
}

fn course_items(kind: Kind, cx: &Context) -> Vec<Item> {
    let next = course::next_level(kind, &cx.progress);
    let mut items = Vec::new();
    for level in campaign::main_course(kind) {
        let mut item = course_item(level, cx);
        item.is_suggested = next.is_some_and(|next| next.id == level.id);
        items.push(item);
    }

    let extras = campaign::extras(kind);
    if let Some(first) = extras.clone().next() {
        let mut item = Item::new("Extras…", move |cx| cx.open(Destination::Extras(kind)));
        item.detail = count(extras.count(), "level");
        item.group = "After the course".into();
        item.about = "More boards to play. They do not count towards the course's stars.".into();
        item.preview = Some(first.level.clone());
        items.push(item);
    }
    items
}

fn course_item(entry: &'static CourseLevel, cx: &Context) -> Item {
    let level = &*entry.level;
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
    facts.extend(feats(tally));

    let mut item = Item::new(&level.title, move |cx| cx.open(course::deal(entry)));
    item.detail = format!("{:<4}", tally.grade());
    item.group = entry.chapter.title.clone();
    item.about = facts.join(" · ");
    item.preview = Some(level.clone());
    item
}

/// The best time on a level, and what its mark means.
fn feats(tally: Tally) -> Vec<String> {
    let mut feats = Vec::from_iter(tally.best_ms.map(|ms| format!("best {}", clock(ms))));
    if tally.is_first_sight {
        feats.push(format!("{} solved at first sight", Grade::FIRST_SIGHT));
    }
    feats
}

/// A file with more levels gets only the item that goes on with it.
const MOST_LISTED_LEVELS: usize = 50;

/// Files of one level come first, and then each set under its own heading.
fn own_items(files: &[Arc<OwnFile>], cx: &Context) -> Vec<Item> {
    let mut singles = vec![open_item(cx)];
    let mut sets = Vec::new();
    for file in files {
        match file.levels(&cx.progress.own) {
            Ok([level]) => singles.push(single_item(file, level, cx)),
            Ok(levels) => sets.extend(set_items(file, levels, cx)),
            Err(why_not) => {
                let mut item = file_item(file, file.name());
                item.about = why_not.into();
                singles.push(item);
            }
        }
    }
    singles.extend(sets);
    singles
}

fn open_item(cx: &Context) -> Item {
    let folder = printable(&cx.levels_folder.to_string_lossy());
    let mut item = Item::new("Open a file or a code…", |cx| {
        cx.prompt(Topic::FileToOpen, "File or share code", String::new())
    });
    item.about = format!(
        "Type a file name or a share code. You can also paste a board or a code on any screen.\n\n\
         The files that you have played are listed here, and so are those in this folder:\n{folder}"
    );
    item
}

/// An item that reads the file afresh, and plays its first unsolved level.
fn file_item(file: &OwnFile, label: String) -> Item {
    let path = file.path.clone();
    let mut item = Item::new(label, move |cx| cx.open(Destination::File(path)));
    item.group = "Your levels".into();
    item
}

fn single_item(file: &OwnFile, level: &Level, cx: &Context) -> Item {
    let label = match level.title.as_str() {
        "" => file.name(),
        title => title.into(),
    };
    let mut item = file_item(file, label);
    describe(&mut item, file, level, cx);
    item
}

fn set_items(file: &Arc<OwnFile>, levels: &[Level], cx: &Context) -> Vec<Item> {
    let set = cx.progress.own.of_set(levels);
    let next = cx.progress.own.first_unsolved(levels);
    let label = match next {
        Some(0) => "Start".into(),
        Some(case) => format!("Go on at level {}", case + 1),
        None => "Play again".into(),
    };
    let mut first = file_item(file, label);
    first.detail = set.stars_earned();
    first.about = format!(
        "{} · {} of {} solved",
        file.name(),
        set.solved,
        count(set.levels, "level")
    );
    first.preview = levels.get(next.unwrap_or(0)).cloned();

    let mut items = vec![first];
    if levels.len() <= MOST_LISTED_LEVELS {
        for (case, level) in levels.iter().enumerate() {
            items.push(level_item(file, case, level, cx));
        }
    }
    for item in &mut items {
        item.group = file.name();
    }
    items
}

fn level_item(file: &Arc<OwnFile>, case: usize, level: &Level, cx: &Context) -> Item {
    let title = match level.title.as_str() {
        "" => level.kind.profile().title,
        title => title,
    };
    let picked = file.clone();
    let mut item = Item::new(format!("{}. {title}", case + 1), move |cx| {
        if let Ok(levels) = picked.levels(&cx.progress.own) {
            cx.open(modes::deal_from_source(
                picked.origin(),
                levels.into(),
                case,
            ));
        }
    });
    describe(&mut item, file, level, cx);
    item
}

/// Gives an item the stars, the facts and the picture of a level.
fn describe(item: &mut Item, file: &OwnFile, level: &Level, cx: &Context) {
    let tally = cx.progress.own.record(&Fingerprint::of(level)).tally;
    let mut facts = vec![file.name(), level.board.size().to_string()];
    facts.extend(terms::describe(level.kind, level.terms));
    if tally.games > 0 {
        facts.push(count(tally.games, "game"));
    }
    facts.extend(feats(tally));
    item.detail = format!("{:<4}", tally.grade());
    item.about = facts.join(" · ");
    item.preview = Some(level.clone());
}
