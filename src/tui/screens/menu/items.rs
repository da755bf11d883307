//! What the menu has besides the puzzles, by what people come for.

use crate::{
    engine::puzzle::Kind,
    tui::context::{Context, Destination},
};

/// A row of buttons.
pub struct Group {
    pub name: &'static str,
    pub items: &'static [MenuItem],
}

/// A button of the menu.
pub struct MenuItem {
    pub name: &'static str,
    pub about: &'static str,
    /// Gets the puzzle whose card was highlighted last.
    pub open: fn(Kind, &mut Context),
}

pub const GROUPS: &[Group] = &[
    Group {
        name: "Play",
        items: &[
            MenuItem {
                name: "Levels",
                about: "Browse the courses and your own levels, or open a file or a code.",
                open: |puzzle, cx| cx.open(Destination::Levels(puzzle)),
            },
            MenuItem {
                name: "Daily",
                about: "The same three boards for everyone today.",
                open: |puzzle, cx| cx.open(Destination::Daily(puzzle)),
            },
            MenuItem {
                name: "Storm",
                about: "Three minutes and three lives: how many boards can you solve?",
                open: |_, cx| cx.open(Destination::StormList),
            },
            MenuItem {
                name: "Twists",
                about: "Change the board so that its answer meets a target.",
                open: |puzzle, cx| cx.open(Destination::TwistList(puzzle)),
            },
            MenuItem {
                name: "New board",
                about: "Generate a board of any difficulty and size.",
                open: |puzzle, cx| cx.open(Destination::NewBoard(puzzle)),
            },
        ],
    },
    Group {
        name: "Learn",
        items: &[
            MenuItem {
                name: "Tutorial",
                about: "Work out a method that solves every board, and write it as a program.",
                open: |puzzle, cx| cx.open(Destination::TutorialList(puzzle)),
            },
            MenuItem {
                name: "Practice",
                about: "Rated boards that adapt to you.",
                open: |puzzle, cx| cx.open(Destination::PracticeList(puzzle)),
            },
            MenuItem {
                name: "Statistics",
                about: "Your ratings, times and streak, and what to do next.",
                open: |puzzle, cx| cx.open(Destination::Statistics(puzzle)),
            },
        ],
    },
    Group {
        name: "Show",
        items: &[
            MenuItem {
                name: "Demos",
                about: "Watch each method work, step by step, or race two.",
                open: |_, cx| cx.open(Destination::DemoList),
            },
            MenuItem {
                name: "Editor",
                about: "Draw a board and see its solution follow.",
                open: |puzzle, cx| cx.open(Destination::EditorList(puzzle)),
            },
        ],
    },
];

/// It belongs to no group, and stands apart at the end of the last row.
pub const SETTINGS: MenuItem = MenuItem {
    name: "Settings",
    about: "Theme, animation, mouse, clock, and what a miss shows.",
    open: |_, cx| cx.open(Destination::Settings),
};
