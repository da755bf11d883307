//! What the menu has besides the puzzles. The modes bring their own entries.

use std::sync::LazyLock;

use crate::{
    engine::puzzle::Kind,
    modes::{self, MenuEntry, MenuGroup},
    render::Tone,
    tui::context::Destination,
};

/// A row of buttons.
pub struct Group {
    pub name: &'static str,
    pub ink: Tone,
    pub items: Vec<MenuItem>,
}

/// A button of the menu.
pub struct MenuItem {
    pub name: &'static str,
    pub about: &'static str,
    /// Gets the puzzle whose card was highlighted last.
    pub open: Box<dyn Fn(Kind) -> Destination + Send + Sync>,
}

pub static GROUPS: LazyLock<[Group; 3]> = LazyLock::new(|| {
    let mut study = of_modes(MenuGroup::Study);
    study.push(MenuItem {
        name: "Demos",
        about: "Watch each method work, step by step, or race two.",
        open: Box::new(|_| Destination::DemoList),
    });
    study.push(MenuItem {
        name: "Editor",
        about: "Draw a board and see its solution follow.",
        open: Box::new(Destination::EditorList),
    });

    let mut more = of_modes(MenuGroup::More);
    more.push(MenuItem {
        name: "Statistics",
        about: "Your ratings, times and streak, and what to do next.",
        open: Box::new(Destination::Statistics),
    });
    more.push(MenuItem {
        name: "Settings",
        about: "Theme, animation, mouse, clock, and what a miss shows.",
        open: Box::new(|_| Destination::Settings),
    });
    [
        Group {
            name: "Play",
            ink: Tone::Text,
            items: of_modes(MenuGroup::Play),
        },
        Group {
            name: "Study",
            ink: Tone::Text,
            items: study,
        },
        Group {
            name: "",
            ink: Tone::Dim,
            items: more,
        },
    ]
});

fn of_modes(group: MenuGroup) -> Vec<MenuItem> {
    let entries = modes::MENU.iter().filter(|entry| entry.group == group);
    let item = |entry: &'static MenuEntry| MenuItem {
        name: entry.name,
        about: entry.about,
        open: Box::new(|puzzle| (entry.open)(puzzle).into()),
    };
    entries.map(item).collect()
}
