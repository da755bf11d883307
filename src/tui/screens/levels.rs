//! The browser: the three courses, and the player's own files.

use std::sync::Arc;

use super::{
    list::{Item, List},
    own_levels, terms,
};
use crate::{
    engine::puzzle::Kind,
    format::words::{clock, count, list},
    modes::course,
    puzzles,
    store::{
        OwnFile,
        campaign::{self, CourseLevel},
    },
    tui::context::Context,
};

/// The index of the level that the player has got to in a puzzle's course.
pub fn place_in_course(puzzle: Kind, cx: &Context) -> usize {
    let next = course::first_unmastered(puzzle, &cx.progress);
    let is_next = |level: &CourseLevel| next.is_some_and(|next| next.id == level.id);
    campaign::course(puzzle).position(is_next).unwrap_or(0)
}

/// It starts at the level with the index `place` in the puzzle's course.
pub fn browser(puzzle: Kind, place: usize, own_files: Vec<OwnFile>) -> List {
    let own_files: Vec<_> = own_files.into_iter().map(Arc::new).collect();
    let items = move |tab: usize, cx: &Context| match puzzles::ALL.get(tab) {
        Some(&kind) => campaign::course(kind)
            .map(|level| course_item(level, cx))
            .collect(),
        None => own_levels::items(&own_files, cx),
    };
    let mut tabs = Vec::from(puzzles::ALL.map(|kind| kind.profile().title));
    tabs.push("Yours");
    List::new("Levels", items)
        .with_tabs(tabs, puzzles::index_of(puzzle))
        .starting_at(place)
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
    if let Some(ms) = tally.best_ms {
        facts.push(format!("best {}", clock(ms)));
    }

    let mut item = Item::new(&level.title, move |cx| cx.open(course::deal(entry)));
    item.detail = tally.stars.to_string();
    item.group = entry.chapter.title.clone();
    item.about = facts.join(" · ");
    item.preview = Some(level.clone());
    item
}
