//! The list of a tutorial's steps, a tab for each puzzle.

use crate::{
    engine::puzzle::Kind,
    modes::tutorial,
    store::tutorial::{Tutorial, TutorialStep},
    tui::{
        context::{Context, Place},
        screens::list::{Item, List},
    },
};

pub fn step_list(first: Kind) -> List {
    let kinds = Tutorial::puzzles();
    let tabs = kinds.iter().map(|kind| kind.profile().title).collect();
    let first_tab = kinds.iter().position(|&kind| kind == first).unwrap_or(0);
    let items = move |tab: usize, cx: &Context| {
        let steps = TutorialStep::all(kinds[tab]);
        steps.map(|step| step_item(step, cx)).collect()
    };
    List::new("Learn", items).with_tabs(tabs, first_tab)
}

fn step_item(step: TutorialStep, cx: &Context) -> Item {
    let text = step.text();
    let record = &cx.progress.record(step.kind).tutorial;
    let mut item = Item::new(&text.title, move |cx| {
        cx.follow(tutorial::open(step), Place::Above)
    });
    item.group = text.stage.clone();
    item.about = text.summary().into();
    item.preview = Some(step.level());
    item.is_suggested = record.next_step(step.kind) == Some(step);
    if item.is_suggested {
        item.detail = "next".into();
    } else if record.is_done(step) {
        item.detail = "done".into();
    } else if record.has_skipped(step) {
        item.detail = "skipped".into();
    }
    item
}
