//! The first screen: a card for each puzzle, and a button for everything else.

use ratatui::layout::{Margin, Rect};

use crate::{
    engine::Kind,
    format::printable,
    grid::Dir,
    modes::course,
    puzzles,
    render::Tone,
    store::Progress,
    tui::{
        area::{centred, cut_last_rows, row, share, width},
        command::Command,
        context::Context,
        destination::Destination,
        offer::Offer,
        page::{Page, Pen},
        pointer::{Gesture, Target},
        request::{FileRequest, Place, Request},
        screen::Screen,
        widgets::{Column, sample, wrap, wrapped_index},
    },
};

const TITLE: &str = include_str!("../../../assets/title.txt");
const PLAIN_TITLE: &str = include_str!("../../../assets/title-ascii.txt");
const BUTTONS_IN_A_ROW: usize = 4;
const BUTTON_WIDTH: u16 = 18;
const USUAL_SIZE: Rect = Rect::new(0, 0, 78, 21);
const LARGE_SIZE: Rect = Rect::new(0, 0, 138, 35);
/// A lower card has no room for its board.
const LEAST_PICTURE_HEIGHT: u16 = 5;

/// A button of the menu.
struct MenuItem {
    name: &'static str,
    about: &'static str,
    /// Gets the puzzle whose card was highlighted last.
    open: fn(Kind, &mut Context),
}

const ITEMS: &[MenuItem] = &[
    MenuItem {
        name: "Levels",
        about: "Browse the campaign and your own levels, or open a file or a code.",
        open: |puzzle, cx| {
            let folder = cx.levels_folder.clone();
            cx.request(Request::Files(FileRequest::ListLevels { folder, puzzle }));
        },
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
        about: "Generate a board of any tier and size.",
        open: |puzzle, cx| cx.open(Destination::NewBoard(puzzle)),
    },
    MenuItem {
        name: "Practice",
        about: "Rated boards that adapt to you.",
        open: |puzzle, cx| cx.open(Destination::PracticeList(puzzle)),
    },
    MenuItem {
        name: "Tutorial",
        about: "Work out a method that solves every board, and write it as a program.",
        open: |puzzle, cx| cx.open(Destination::TutorialList(puzzle)),
    },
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
    MenuItem {
        name: "Statistics",
        about: "Your ratings, times and streak.",
        open: |puzzle, cx| cx.open(Destination::Statistics(puzzle)),
    },
    MenuItem {
        name: "Settings",
        about: "Theme, animation, mouse, clock, and what a miss shows.",
        open: |_, cx| cx.open(Destination::Settings),
    },
];

/// Something on the menu that can be chosen.
#[derive(Clone, Copy, PartialEq)]
enum Entry {
    /// By its index among the puzzles.
    Puzzle(usize),
    Continue,
    /// By its index in [`ITEMS`].
    Item(usize),
}

/// The screen at the bottom of the stack.
#[derive(Default)]
pub struct Menu {
    /// Until a key is pressed, the likeliest entry is the chosen one.
    chosen: Option<Entry>,
    /// The card that was highlighted last.
    puzzle: usize,
}

/// The entries, as they are laid out.
fn rows(cx: &Context) -> Vec<Vec<Entry>> {
    let mut rows = vec![(0..puzzles::ALL.len()).map(Entry::Puzzle).collect()];
    if cx.resume.is_some() {
        rows.push(vec![Entry::Continue]);
    }
    let items: Vec<_> = (0..ITEMS.len()).map(Entry::Item).collect();
    rows.extend(items.chunks(BUTTONS_IN_A_ROW).map(Vec::from));
    rows
}

impl Menu {
    fn chosen(&self, cx: &Context) -> Entry {
        match self.chosen.unwrap_or(Entry::Continue) {
            Entry::Continue if cx.resume.is_none() => Entry::Puzzle(self.puzzle),
            entry => entry,
        }
    }

    fn choose(&mut self, entry: Entry) {
        self.chosen = Some(entry);
        if let Entry::Puzzle(puzzle) = entry {
            self.puzzle = puzzle;
        }
    }

    fn step(&mut self, dir: Dir, cx: &Context) {
        let rows = rows(cx);
        let chosen = self.chosen(cx);
        let row = rows
            .iter()
            .position(|row| row.contains(&chosen))
            .unwrap_or(0);
        let col = match chosen {
            Entry::Continue => self.puzzle,
            _ => rows[row]
                .iter()
                .position(|&entry| entry == chosen)
                .unwrap_or(0),
        };
        let new_row = &rows[wrapped_index(row, dir.row_change(), rows.len())];
        let col = col.min(new_row.len() - 1);
        self.choose(new_row[wrapped_index(col, dir.col_change(), new_row.len())]);
    }

    fn open_chosen(&self, cx: &mut Context) {
        match self.chosen(cx) {
            Entry::Puzzle(puzzle) => {
                let next = course::where_left_off(puzzles::ALL[puzzle], cx.player());
                cx.follow(next, Place::Above);
            }
            Entry::Continue => match cx.resume.clone() {
                Some(game) if game.level.is_some() => cx.open(Destination::Resume(game)),
                Some(game) => cx.request(Request::Files(FileRequest::Resume(game))),
                None => {}
            },
            Entry::Item(index) => (ITEMS[index].open)(puzzles::ALL[self.puzzle], cx),
        }
    }

    fn draw_entry(&self, page: &mut Page, area: Rect, entry: Entry, cx: &Context) {
        let is_chosen = entry == self.chosen(cx);
        match entry {
            Entry::Puzzle(puzzle) => draw_card(page, area, puzzles::ALL[puzzle], is_chosen, cx),
            Entry::Continue => {
                let label = cx
                    .resume
                    .as_ref()
                    .map(|resume| printable(&resume.game.label));
                let text = format!("Continue: {}", label.unwrap_or_default());
                draw_button(page, area, &text, Tone::Gold, is_chosen);
            }
            Entry::Item(index) => draw_button(page, area, ITEMS[index].name, Tone::Text, is_chosen),
        }
    }
}

impl Screen for Menu {
    fn title(&self) -> String {
        "three puzzles, one best answer".into()
    }

    fn offers(&self) -> Vec<Offer> {
        vec![
            Offer::arrows("choose").in_footer(),
            Offer::new(Command::Accept, "open").in_footer(),
        ]
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Move(dir) => self.step(dir, cx),
            Command::Accept => self.open_chosen(cx),
            _ => {}
        }
    }

    fn about(&self) -> &str {
        "Pick a puzzle to play its course from the first level that you have not mastered. \
         Each level teaches one idea.\n\n\
         Make par and the best solution is drawn over yours. Miss it, and you can try again or ask \
         to see where you went wrong."
    }

    fn caption(&self, cx: &Context) -> String {
        match self.chosen(cx) {
            Entry::Puzzle(_) => format!(
                "{} plays the next level of this puzzle's course.",
                Command::Accept
            ),
            Entry::Continue => "Pick up your unfinished game where you left it.".into(),
            Entry::Item(index) => ITEMS[index].about.into(),
        }
    }

    fn draw(&self, page: &mut Page, area: Rect, cx: &Context) {
        let is_large = area.width >= LARGE_SIZE.width && area.height > LARGE_SIZE.height;
        let size = if is_large { LARGE_SIZE } else { USUAL_SIZE };
        let mut column = Column::new(page, centred(area, size.width, size.height));
        if column.area.height >= USUAL_SIZE.height {
            draw_title(&mut column);
        }

        let mut index = 0;
        for entries in rows(cx) {
            let follows_a_gap = match entries[0] {
                Entry::Continue => true,
                Entry::Item(0) => is_large || cx.resume.is_none(),
                _ => false,
            };
            if follows_a_gap {
                column.gap();
            }
            let line = match entries[0] {
                Entry::Puzzle(_) => column.take_all_but(if is_large { 7 } else { 6 }),
                Entry::Continue => column.take(1),
                Entry::Item(_) => {
                    centred(column.take(1), BUTTON_WIDTH * BUTTONS_IN_A_ROW as u16, 1)
                }
            };
            let places = match entries[0] {
                Entry::Item(_) => BUTTONS_IN_A_ROW,
                _ => entries.len(),
            };
            for (place, &entry) in entries.iter().enumerate() {
                let area = share(line, place, places);
                self.draw_entry(column.page, area, entry, cx);
                column.page.target(area, Target::Item(index));
                index += 1;
            }
        }
    }

    fn point(&mut self, gesture: Gesture, target: Target, cx: &mut Context) {
        if let (Gesture::Press, Target::Item(index)) = (gesture, target)
            && let Some(&entry) = rows(cx).concat().get(index)
        {
            self.choose(entry);
            self.open_chosen(cx);
        }
    }
}

fn draw_title(column: &mut Column) {
    let title = if column.page.theme.is_ascii {
        PLAIN_TITLE
    } else {
        TITLE
    };
    let title_width = title.lines().map(width).max().unwrap_or(0);
    column.gap();
    for line in title.lines() {
        let area = centred(column.take(1), title_width, 1);
        column.page.write(area, line, Tone::Accent);
    }
}

fn draw_button(page: &mut Page, area: Rect, text: &str, ink: Tone, is_chosen: bool) {
    let pen = if is_chosen {
        Pen::lit()
    } else {
        Pen::from(ink).on(Tone::Card)
    };
    let inside = usize::from(area.width.min(BUTTON_WIDTH).saturating_sub(4));
    page.write_centred(area, &format!(" {text:^inside$} "), pen);
}

fn draw_card(page: &mut Page, area: Rect, kind: Kind, is_chosen: bool, cx: &Context) {
    let profile = kind.profile();
    let stars = format!(
        "★ {}/{}",
        cx.progress.stars(kind),
        Progress::most_stars(kind)
    );
    page.choice_frame(area, profile.title, &stars, is_chosen);

    let (picture, words) = cut_last_rows(area.inner(Margin::new(1, 1)), 2);
    if picture.height >= LEAST_PICTURE_HEIGHT {
        sample(page, picture, kind);
    }
    let ink = if is_chosen { Tone::Text } else { Tone::Dim };
    for (index, line) in (0..).zip(wrap(profile.pitch, words.width.saturating_sub(1))) {
        page.write_centred(row(words, index), &line, ink);
    }
}
