//! The short lists: which puzzle to play in a mode, to edit, or to watch a method of.

use super::list::{Item, List};
use crate::{
    engine::{Kind, Level, Method},
    format::words::count,
    modes::{TwistDeal, practice, storm},
    puzzles,
    tui::{
        command::Command,
        context::Context,
        destination::{DemoSetup, Destination, OpenedSource},
    },
};

/// The tab of Practice in which the answer is asked for before the first move.
const CALLING_TAB: usize = 1;

/// A list with an item for each puzzle, starting on this one.
fn of_puzzles(
    title: &'static str,
    first: Kind,
    item: impl Fn(Kind, &Context) -> Item + Send + 'static,
) -> List {
    let items = move |_, cx: &Context| puzzles::ALL.map(|kind| item(kind, cx)).into();
    List::new(title, items).starting_at(puzzles::index_of(first))
}

/// An item that is named after a puzzle, and shows a sample of it.
fn puzzle_item(kind: Kind, pick: impl FnOnce(&mut Context) + 'static) -> Item {
    let mut item = Item::new(kind.profile().title, pick);
    item.preview = Some(Level::preview(kind));
    item
}

pub fn practice(first: Kind) -> List {
    let items = move |tab, cx: &Context| {
        let item = |kind| practice_item(kind, tab == CALLING_TAB, cx);
        puzzles::ALL.map(item).into()
    };
    List::new("Practice", items)
        .with_tabs(vec!["Just play", "Call it first"], 0)
        .starting_at(puzzles::index_of(first))
}

fn practice_item(kind: Kind, calling: bool, cx: &Context) -> Item {
    let mut item = puzzle_item(kind, move |cx| {
        let deal = practice::deal(kind, calling, cx.player());
        cx.open(cx.entrance(deal));
    });
    let practice = &cx.progress.record(kind).practice;
    item.detail = format!("rating {}", practice.rating());
    item.about = if calling {
        format!(
            "Before your first move, say {}. Then prove it on the board.",
            kind.profile().question
        )
    } else {
        "An endless run of boards that follows your rating. Only a first try is rated, and help is a miss."
            .into()
    };
    item.about += &format!("\n\nYour tier is {}.", practice.tier());
    let due = practice.due(cx.today).count();
    if due > 0 {
        item.about += &format!(" First, {} that you missed.", count(due, "board"));
    }
    item
}

pub fn twists(first: Kind) -> List {
    of_puzzles("Twists", first, |kind, _| {
        let mut item = puzzle_item(kind, move |cx| {
            let seed = cx.dice.seed();
            cx.open(Destination::Twist(TwistDeal::ToGenerate(kind, seed)));
        });
        item.about = "Change a cell or two so that the board's answer meets a target. \
                      These are new each time; each course has a chapter of them too."
            .into();
        item
    })
}

pub fn storms() -> List {
    List::new("Storm", |_, cx| {
        let mut items = vec![storm_item(None, cx)];
        items.extend(puzzles::ALL.map(|kind| storm_item(Some(kind), cx)));
        items
    })
}

fn storm_item(puzzle: Option<Kind>, cx: &Context) -> Item {
    let name = puzzle.map_or("All puzzles", |kind| kind.profile().title);
    let mut item = Item::new(name, move |cx| cx.open(Destination::Storm(puzzle)));
    item.detail = format!("best {}", storm::personal_best(puzzle, &cx.progress));
    item.about = storm::RULES.into();
    item.preview = puzzle.map(Level::preview);
    item
}

pub fn editor(first: Kind) -> List {
    of_puzzles("Editor", first, |kind, _| {
        let mut item = puzzle_item(kind, move |cx| {
            cx.open(Destination::Editor {
                level: Level::preview(kind),
                file: None,
            })
        });
        item.about = format!(
            "Start from a small board. To change a level that you have open, press {} there.",
            Command::Edit
        );
        item
    })
}

/// Every method, each on a board that suits it.
pub fn demos() -> List {
    List::new("Demos", |_, _| {
        let mut items = Vec::new();
        for kind in puzzles::ALL {
            items.extend(
                kind.profile()
                    .methods
                    .iter()
                    .map(|method| demo_item(kind, method)),
            );
        }
        items
    })
}

fn demo_item(kind: Kind, method: &'static Method) -> Item {
    let mut item = Item::new(method.name, move |cx| {
        cx.open(Destination::Demo(DemoSetup::lesson(kind, vec![method])))
    });
    item.group = kind.profile().title.into();
    item.about = method.lesson.into();
    if method.is_tempting() {
        item.detail = "wrong".into();
    }
    item
}

/// Asks which puzzle a source is for, where its cells do not settle that.
pub fn which_puzzle(source: OpenedSource) -> List {
    List::new("Which puzzle is this board for?", move |_, _| {
        (0..source.readings.len())
            .map(|index| reading_item(&source, index))
            .collect()
    })
}

fn reading_item(source: &OpenedSource, index: usize) -> Item {
    let mut chosen = source.clone();
    chosen.readings = vec![chosen.readings.swap_remove(index)];
    let level = chosen.readings[0].levels[source.case].clone();
    let mut item = Item::new(level.kind.profile().title, move |cx| {
        cx.replace(Destination::Source(chosen))
    });
    item.about = level.kind.profile().pitch.into();
    item.preview = Some(level);
    item
}
