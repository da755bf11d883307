//! The list of methods to watch.

use super::list::{Item, List};
use crate::{
    engine::{
        puzzle::{Kind, Level},
        teach::Method,
    },
    puzzles,
    tui::context::{DemoSetup, Destination},
};

/// Every method, each on a board that suits it. Which of them work is left for their demos to tell.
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
    item.about = method.idea().into();
    item.preview = Some(Level::for_lesson(kind, &[method]));
    item
}
