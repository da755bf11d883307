//! What the menu has besides the puzzles. The modes bring their own entries.

use std::sync::LazyLock;

use crate::{
    engine::puzzle::Kind,
    modes::{self, MenuEntry, MenuGroup},
    tui::context::Destination,
};

/// A row of buttons.
pub struct Group {
    pub name: &'static str,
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
    let mut learning = of_modes(MenuGroup::Study);
    learning.push(MenuItem {
        name: "Statistics",
        about: "Your ratings, times and streak, and what to do next.",
        open: Box::new(Destination::Statistics),
    });
    let showing = vec![
        MenuItem {
            name: "Demos",
            about: "Watch each method work, step by step, or race two.",
            open: Box::new(|_| Destination::DemoList),
        },
        MenuItem {
            name: "Editor",
            about: "Draw a board and see its solution follow.",
            open: Box::new(Destination::EditorList),
        },
    ];
    [
        Group {
            name: "Play",
            items: of_modes(MenuGroup::Play),
        },
        Group {
            name: "Learn",
            items: learning,
        },
        Group {
            name: "Show",
            items: showing,
        },
    ]
});

/// It belongs to no group, and stands apart at the end of the last row.
pub static SETTINGS: LazyLock<MenuItem> = LazyLock::new(|| MenuItem {
    name: "Settings",
    about: "Theme, animation, mouse, clock, and what a miss shows.",
    open: Box::new(|_| Destination::Settings),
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
