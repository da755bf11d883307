//! Every method, each on a board that suits it.

use super::DemoScreen;
use crate::{
    engine::{Kind, Level, Method},
    grid::Board,
    puzzles,
    tui::{
        context::{Context, Place},
        screens::list::{Item, List},
    },
};

/// A board that defeats a tempting method among these, or else one small enough to follow.
fn board_for(kind: Kind, methods: &[&Method]) -> Level {
    let defeat = methods.iter().find_map(|method| method.counterexample());
    Level::new(
        kind,
        defeat.unwrap_or_else(|| Board::literal(kind.profile().example)),
    )
}

pub fn lesson(kind: Kind, methods: Vec<&'static Method>, cx: &mut Context) {
    DemoScreen::open(board_for(kind, &methods), methods, Place::Above, cx);
}

pub fn catalogue() -> List {
    let item = |kind: Kind, method: &'static Method| Item {
        detail: if method.is_tempting() {
            "wrong".into()
        } else {
            String::new()
        },
        group: kind.profile().title.into(),
        about: method.lesson.into(),
        ..Item::new(method.name, move |cx| lesson(kind, vec![method], cx))
    };
    List::new("Demos", move |_, _| {
        puzzles::ALL
            .into_iter()
            .flat_map(|kind| {
                kind.profile()
                    .methods
                    .iter()
                    .map(move |method| item(kind, method))
            })
            .collect()
    })
}
