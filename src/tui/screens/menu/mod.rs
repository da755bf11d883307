//! The first screen: a card for each course with its sequel below, and then a few buttons.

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
    puzzles::{self, FIRST_THREE},
    render::Tone,
    store::{Progress, campaign},
    tui::{
        context::{Context, Place},
        input::{Command, Gesture, Offer, Target},
        widgets::{Column, Page, Pen, equal_columns, sample, short, width, wrapped_index},
    },
};
use items::{GROUPS, MenuItem};

mod items;

const MOST_SIZE: Rect = Rect::new(0, 0, 150, 39);
/// From this height on there is room for the title, and from the next for air between the rows.
const TITLE_HEIGHT: u16 = 21;
const AIRY_HEIGHT: u16 = 33;
const ROW_NAME_WIDTH: u16 = 9;
const BUTTON_WIDTH: u16 = 13;
/// The buttons stand in the middle, with their row's name to the left of them.
const ROW_WIDTH: u16 = 2 * ROW_NAME_WIDTH + 3 * BUTTON_WIDTH;
/// Continue and the advice.
const MOST_SUGGESTIONS: u16 = 2;

/// Something on the menu that can be chosen.
#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Card(Kind),
    /// The line under a card.
    Sequel(Kind),
    Continue,
    Advice,
    Item {
        group: usize,
        index: usize,
    },
}

/// The screen at the bottom of the stack.
pub struct Menu {
    /// Until a key is pressed, the likeliest entry is the chosen one.
    chosen: Option<Entry>,
    /// Whose card was highlighted last.
    puzzle: Kind,
}

impl Default for Menu {
    fn default() -> Self {
        Self {
            chosen: None,
            puzzle: FIRST_THREE[0],
        }
    }
}

impl Entry {
    fn item(self) -> Option<&'static MenuItem> {
        match self {
            Self::Item { group, index } => Some(&GROUPS[group].items[index]),
            _ => None,
        }
    }

    /// The puzzle on whose card it is.
    fn card(self) -> Option<Kind> {
        match self {
            Self::Card(kind) => Some(kind),
            Self::Sequel(kind) => puzzles::elder_of(kind),
            _ => None,
        }
    }

    /// What stands before a row that begins with it.
    fn row_name(self) -> &'static str {
        match self {
            Self::Continue => "Continue",
            Self::Advice => "Next",
            Self::Item { group, .. } => GROUPS[group].name,
            Self::Card(_) | Self::Sequel(_) => "",
        }
    }
}

impl Menu {
    /// The entries, as they are laid out. No row is empty.
    fn rows(&self, cx: &Context) -> Vec<Vec<Entry>> {
        let sequels = FIRST_THREE.into_iter().filter_map(puzzles::sequel_of);
        let mut rows = vec![
            FIRST_THREE.map(Entry::Card).into(),
            sequels.map(Entry::Sequel).collect(),
            Vec::from_iter(cx.unfinished.first().map(|_| Entry::Continue)),
            Vec::from_iter(self.advice(cx).map(|_| Entry::Advice)),
        ];
        for (group, content) in GROUPS.iter().enumerate() {
            let indices = 0..content.items.len();
            rows.push(indices.map(|index| Entry::Item { group, index }).collect());
        }
        rows.retain(|row| !row.is_empty());
        rows
    }

    fn chosen(&self, cx: &Context) -> Entry {
        let entry = self.chosen.unwrap_or(Entry::Continue);
        if self.rows(cx).concat().contains(&entry) {
            entry
        } else {
            Entry::Card(self.puzzle)
        }
    }

    fn choose(&mut self, entry: Entry) {
        self.chosen = Some(entry);
        self.puzzle = entry.card().unwrap_or(self.puzzle);
    }

    fn advice(&self, cx: &Context) -> Option<Advice> {
        Advice::most_pressing(self.puzzle, &cx.progress, cx.today)
    }

    /// The cards and the buttons each keep their own column.
    fn step(&mut self, dir: Dir, cx: &Context) {
        let rows = self.rows(cx);
        let chosen = self.chosen(cx);
        let row = rows.iter().position(|row| row.contains(&chosen));
        let entries = &rows[wrapped_index(row.unwrap_or(0), dir.row_change(), rows.len())];
        let on_same_card = |entry: &Entry| entry.card() == Some(self.puzzle);
        let col = match (entries.iter().position(on_same_card), chosen) {
            (Some(col), _) => col,
            (None, Entry::Item { index, .. }) => index.min(entries.len() - 1),
            (None, _) => 0,
        };
        self.choose(entries[wrapped_index(col, dir.col_change(), entries.len())]);
    }

    fn open_chosen(&self, cx: &mut Context) {
        match self.chosen(cx) {
            Entry::Card(kind) | Entry::Sequel(kind) => {
                let next = course::where_left_off(kind, cx.player());
                cx.follow(next, Place::Above);
            }
            Entry::Continue => {
                if let Some(game) = cx.unfinished.first().cloned() {
                    cx.open(Upcoming::Resume(game));
                }
            }
            Entry::Advice => {
                if let Some(advice) = self.advice(cx) {
                    advice::follow(advice, cx);
                }
            }
            Entry::Item { group, index } => cx.open((GROUPS[group].items[index].open)(self.puzzle)),
        }
    }

    fn draw_entry(&self, page: &mut Page, area: Rect, entry: Entry, cx: &Context) {
        let chosen = self.chosen(cx);
        let (text, ink) = match entry {
            Entry::Card(kind) => {
                // The card shows its sequel while that is chosen.
                let is_chosen = chosen.card() == Some(kind);
                let shown = match chosen {
                    Entry::Sequel(sequel) if is_chosen => sequel,
                    _ => kind,
                };
                return draw_card(page, area, shown, is_chosen, &cx.progress);
            }
            Entry::Sequel(kind) => (format!("Sequel: {}", kind.profile().title), Tone::Dim),
            Entry::Continue => {
                let label = cx
                    .unfinished
                    .first()
                    .map(|left| printable(&left.game.label));
                (label.unwrap_or_default(), Tone::Gold)
            }
            Entry::Advice => {
                let advice = self.advice(cx).map(|advice| advice.to_string());
                (advice.unwrap_or_default(), Tone::Gold)
            }
            Entry::Item { group, index } => {
                (GROUPS[group].items[index].name.into(), GROUPS[group].ink)
            }
        };
        let pen = if entry == chosen {
            Pen::lit()
        } else {
            ink.into()
        };
        let text = format!(" {text} ");
        match entry {
            Entry::Sequel(_) => page.write_centred(area, &text, pen),
            _ => page.write(area, &text, pen),
        };
    }

    /// Takes the rows of the window that a row of entries needs, and gives each entry its place.
    fn place_row(column: &mut Column, entries: &[Entry], spacing: &Spacing) -> Vec<Rect> {
        match entries[0] {
            Entry::Card(_) => {
                equal_columns(column.take_all_but(spacing.below_cards), entries.len())
            }
            Entry::Sequel(_) => {
                let line = column.take(1);
                // The buttons stand in the middle of what is left.
                column.take(
                    column
                        .area
                        .height
                        .saturating_sub(spacing.buttons)
                        .div_ceil(2),
                );
                equal_columns(line, entries.len())
            }
            first => {
                let line = column.take(1);
                column.take(spacing.row - 1);
                let indent = line.width.saturating_sub(ROW_WIDTH) / 2;
                let [_, name, line] =
                    Layout::horizontal([Length(indent), Length(ROW_NAME_WIDTH), Fill(1)])
                        .areas(line);
                column
                    .page
                    .write(name, first.row_name(), Pen::bold(Tone::Accent));
                let width = |entry: &Entry| entry.item().map_or(Fill(1), |_| Length(BUTTON_WIDTH));
                line.layout_vec(&Layout::horizontal(entries.iter().map(width)))
            }
        }
    }
}

/// Heights, in rows of the window.
struct Spacing {
    /// Of a row of buttons.
    row: u16,
    /// Of all the rows of buttons that there are now.
    buttons: u16,
    /// The cards keep their size whether or not there is anything to suggest.
    below_cards: u16,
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
         Each level teaches one idea, and each puzzle has a sequel with one rule changed.\n\n\
         Make par, the best score that there is, and the best solution is drawn over yours. Miss \
         it, and you can try again or ask to see where you went wrong.\n\n\
         Learn leads from playing a puzzle to a program that solves it."
    }

    fn caption(&self, cx: &Context) -> String {
        match self.chosen(cx) {
            Entry::Card(kind) | Entry::Sequel(kind) => {
                match course::next_level(kind, &cx.progress) {
                    Some(next) => {
                        let puzzle = next.level.kind.profile().title;
                        format!(
                            "{} plays {puzzle}: \"{}\".",
                            Command::Accept,
                            next.level.title
                        )
                    }
                    None => format!(
                        "The course is complete, so {} opens Practice.",
                        Command::Accept
                    ),
                }
            }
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

        let rows = self.rows(cx);
        let button_rows = rows.iter().filter(|row| row[0].card().is_none());
        let spacing = Spacing {
            row: row_height,
            buttons: short(button_rows.count()) * row_height,
            below_cards: (short(GROUPS.len()) + MOST_SUGGESTIONS + 1) * row_height,
        };
        let mut index = 0;
        for entries in &rows {
            let places = Self::place_row(&mut column, entries, &spacing);
            for (&entry, area) in entries.iter().zip(places) {
                self.draw_entry(column.page, area, entry, cx);
                column.page.target(area, Target::Item(index));
                index += 1;
            }
        }
    }

    fn point(&mut self, gesture: Gesture, target: Target, cx: &mut Context) {
        if let (Gesture::Press, Target::Item(index)) = (gesture, target)
            && let Some(&entry) = self.rows(cx).concat().get(index)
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

fn draw_card(page: &mut Page, area: Rect, kind: Kind, is_chosen: bool, progress: &Progress) {
    let profile = kind.profile();
    let stars = progress.course_stars(campaign::main_course(kind));
    let stars = format!("★ {}/{}", stars.earned, stars.most);
    let inside = page.choice_frame(area, profile.title, &stars, is_chosen);

    let [picture, words] = Layout::vertical([Fill(1), Length(2)]).areas(inside);
    if picture.height >= LEAST_PICTURE_HEIGHT {
        sample(page, picture, kind);
    }
    let ink = if is_chosen { Tone::Text } else { Tone::Dim };
    let words = words.inner(Margin::new(1, 0));
    Column::new(page, words).centred_text(profile.pitch, ink);
}
