//! The first screen: a card for each puzzle, what to do next, and everything else in three groups.

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Margin, Rect,
    },
    text::Text,
};

use super::{Screen, advice};
use crate::{
    engine::puzzle::Kind,
    format::printable,
    grid::Dir,
    modes::{Advice, Upcoming, course},
    puzzles,
    render::Tone,
    store::Progress,
    tui::{
        context::{Context, Place},
        input::{Command, Gesture, Offer, Target},
        widgets::{Column, Page, Pen, sample, short, width, wrapped_index},
    },
};
use items::{GROUPS, MenuItem, SETTINGS};

mod items;

const MOST_SIZE: Rect = Rect::new(0, 0, 150, 39);
/// From this height on there is room for the title, and from the next for air between the rows.
const TITLE_HEIGHT: u16 = 21;
const AIRY_HEIGHT: u16 = 33;
const ROW_NAME_WIDTH: u16 = 9;
const BUTTON_WIDTH: u16 = 12;
const BUTTONS_IN_A_ROW: u16 = 5;
const ROW_WIDTH: u16 = ROW_NAME_WIDTH + BUTTONS_IN_A_ROW * BUTTON_WIDTH;

/// Something on the menu that can be chosen.
#[derive(Clone, Copy, PartialEq)]
enum Entry {
    /// By its index among the puzzles.
    Puzzle(usize),
    Continue,
    Advice,
    Item {
        group: usize,
        index: usize,
    },
    Settings,
}

/// The screen at the bottom of the stack.
#[derive(Default)]
pub struct Menu {
    /// Until a key is pressed, the likeliest entry is the chosen one.
    chosen: Option<Entry>,
    /// The card that was highlighted last.
    puzzle: usize,
}

impl Entry {
    fn item(self) -> Option<&'static MenuItem> {
        match self {
            Self::Item { group, index } => Some(&GROUPS[group].items[index]),
            Self::Settings => Some(&SETTINGS),
            Self::Puzzle(_) | Self::Continue | Self::Advice => None,
        }
    }

    /// What stands before a row that begins with it.
    fn row_name(self) -> &'static str {
        match self {
            Self::Continue => "Continue",
            Self::Advice => "Next",
            Self::Item { group, .. } => GROUPS[group].name,
            Self::Puzzle(_) | Self::Settings => "",
        }
    }
}

/// The entries, as they are laid out. The cards are the first row.
fn rows(cx: &Context) -> Vec<Vec<Entry>> {
    let mut rows: Vec<Vec<_>> = vec![(0..puzzles::FIRST_THREE.len()).map(Entry::Puzzle).collect()];
    if !cx.unfinished.is_empty() {
        rows.push(vec![Entry::Continue]);
    }
    rows.push(vec![Entry::Advice]);
    for (group, content) in GROUPS.iter().enumerate() {
        let indices = 0..content.items.len();
        rows.push(indices.map(|index| Entry::Item { group, index }).collect());
    }
    if let Some(last) = rows.last_mut() {
        last.push(Entry::Settings);
    }
    rows
}

/// Where each of a row's entries goes. Buttons line up in columns where there is room for that.
fn places(entries: &[Entry], line: Rect) -> Vec<Rect> {
    let is_roomy = line.width >= BUTTONS_IN_A_ROW * BUTTON_WIDTH;
    let least = if is_roomy { BUTTON_WIDTH } else { 0 };
    let constraint = |entry: &Entry| match entry.item() {
        Some(item) => Length(least.max(width(item.name) + 2)),
        None => Fill(1),
    };
    let mut places = line.layout_vec(&Layout::horizontal(entries.iter().map(constraint)));
    if let (Some(Entry::Settings), Some(place)) = (entries.last(), places.last_mut()) {
        place.x = line.right() - place.width;
    }
    places
}

impl Menu {
    fn chosen(&self, cx: &Context) -> Entry {
        match self.chosen.unwrap_or(Entry::Continue) {
            Entry::Continue if cx.unfinished.is_empty() => Entry::Puzzle(self.puzzle),
            entry => entry,
        }
    }

    fn choose(&mut self, entry: Entry) {
        self.chosen = Some(entry);
        if let Entry::Puzzle(puzzle) = entry {
            self.puzzle = puzzle;
        }
    }

    fn advice(&self, cx: &Context) -> Advice {
        Advice::best(puzzles::FIRST_THREE[self.puzzle], &cx.progress, cx.today)
    }

    fn step(&mut self, dir: Dir, cx: &Context) {
        let rows = rows(cx);
        let chosen = self.chosen(cx);
        let row = rows.iter().position(|row| row.contains(&chosen));
        let row = row.unwrap_or(0);
        let new_row = wrapped_index(row, dir.row_change(), rows.len());
        let col = match (chosen, new_row) {
            (_, 0) => self.puzzle,
            (Entry::Puzzle(_), _) => 0,
            _ => rows[row].iter().position(|&it| it == chosen).unwrap_or(0),
        };
        let entries = &rows[new_row];
        let col = col.min(entries.len() - 1);
        self.choose(entries[wrapped_index(col, dir.col_change(), entries.len())]);
    }

    fn open_chosen(&self, cx: &mut Context) {
        let puzzle = puzzles::FIRST_THREE[self.puzzle];
        match self.chosen(cx) {
            Entry::Puzzle(_) => {
                let next = course::where_left_off(puzzle, cx.player());
                cx.follow(next, Place::Above);
            }
            Entry::Continue => {
                if let Some(game) = cx.unfinished.first().cloned() {
                    cx.open(Upcoming::Resume(game));
                }
            }
            Entry::Advice => advice::follow(self.advice(cx), cx),
            entry => {
                if let Some(item) = entry.item() {
                    cx.open((item.open)(puzzle));
                }
            }
        }
    }

    fn draw_entry(&self, page: &mut Page, area: Rect, entry: Entry, cx: &Context) {
        let is_chosen = entry == self.chosen(cx);
        let name = entry.item().map_or("", |item| item.name);
        match entry {
            Entry::Puzzle(index) => {
                draw_card(
                    page,
                    area,
                    puzzles::FIRST_THREE[index],
                    is_chosen,
                    &cx.progress,
                );
            }
            Entry::Continue => {
                let label = cx
                    .unfinished
                    .first()
                    .map_or("", |resume| &resume.game.label);
                draw_button(page, area, &printable(label), Tone::Gold, is_chosen);
            }
            Entry::Advice => {
                draw_button(
                    page,
                    area,
                    &self.advice(cx).to_string(),
                    Tone::Gold,
                    is_chosen,
                );
            }
            Entry::Item { .. } => draw_button(page, area, name, Tone::Text, is_chosen),
            Entry::Settings => draw_button(page, area, name, Tone::Dim, is_chosen),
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
         Make par, the best score that there is, and the best solution is drawn over yours. Miss \
         it, and you can try again or ask to see where you went wrong.\n\n\
         The tutorial leads from playing a puzzle to a program that solves it."
    }

    fn caption(&self, cx: &Context) -> String {
        match self.chosen(cx) {
            Entry::Puzzle(_) => format!("{} plays this puzzle's next level.", Command::Accept),
            Entry::Continue => "Pick up your unfinished game where you left it.".into(),
            Entry::Advice => "What would help you most just now.".into(),
            entry => entry.item().map_or("", |item| item.about).into(),
        }
    }

    fn draw(&mut self, page: &mut Page, area: Rect, cx: &Context) {
        let area = area.inner(Margin::new(1, 0));
        let mut column = Column::new(
            page,
            area.centered(Length(MOST_SIZE.width), Length(MOST_SIZE.height)),
        );
        let height = column.area.height;
        let row_height = 1 + u16::from(height >= AIRY_HEIGHT);
        if height >= TITLE_HEIGHT {
            column.gap();
            draw_title(&mut column);
            column.take(row_height - 1);
        }

        let rows = rows(cx);
        // The cards keep their size whether or not there is a game to continue.
        let most_rows = short(GROUPS.len()) + 2;
        let mut index = 0;
        for entries in &rows {
            let line = if let Entry::Puzzle(_) = entries[0] {
                let cards = column.take_all_but(most_rows * row_height + 1);
                column.gap();
                cards
            } else {
                let line = column.take(1).centered_horizontally(Length(ROW_WIDTH));
                column.take(row_height - 1);
                let [name, line] =
                    Layout::horizontal([Length(ROW_NAME_WIDTH), Fill(1)]).areas(line);
                let pen = Pen::bold(Tone::Accent);
                column.page.write(name, entries[0].row_name(), pen);
                line
            };
            for (&entry, area) in entries.iter().zip(places(entries, line)) {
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

const TITLE: &str = include_str!("../../../../assets/title.txt");
const PLAIN_TITLE: &str = include_str!("../../../../assets/title-ascii.txt");
/// A lower card has no room for its board.
const LEAST_PICTURE_HEIGHT: u16 = 5;

fn draw_title(column: &mut Column) {
    let title = if column.page.theme.is_ascii {
        PLAIN_TITLE
    } else {
        TITLE
    };
    let title_width = title.lines().map(width).max().unwrap_or(0);
    let area = column
        .take(short(title.lines().count()))
        .centered_horizontally(Length(title_width));
    column
        .page
        .render(Text::styled(title, column.page.style(Tone::Accent)), area);
}

fn draw_button(page: &mut Page, area: Rect, text: &str, ink: Tone, is_chosen: bool) {
    let pen = if is_chosen { Pen::lit() } else { ink.into() };
    page.write(area, &format!(" {text} "), pen);
}

fn draw_card(page: &mut Page, area: Rect, kind: Kind, is_chosen: bool, progress: &Progress) {
    let profile = kind.profile();
    let stars = format!("★ {}/{}", progress.stars(kind), Progress::most_stars(kind));
    let inside = page.choice_frame(area, profile.title, &stars, is_chosen);

    let [picture, words] = Layout::vertical([Fill(1), Length(2)]).areas(inside);
    if picture.height >= LEAST_PICTURE_HEIGHT {
        sample(page, picture, kind);
    }
    let ink = if is_chosen { Tone::Text } else { Tone::Dim };
    let words = words.inner(Margin::new(1, 0));
    Column::new(page, words).centred_text(profile.pitch, ink);
}
