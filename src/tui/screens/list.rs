//! A list to pick from, with a preview beside it.

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Margin, Rect,
    },
    widgets::ListState,
};

use super::Screen;
use crate::{
    engine::{puzzle::Level, scene::Scene},
    grid::Dir,
    render::Tone,
    tui::{
        context::Context,
        input::{Command, Gesture, Offer, Target},
        widgets::{Column, ListRow, Page, draw_list, preview, wrapped_index},
    },
};

const MOST_WIDTH: u16 = 140;
const MOST_HEIGHT: u16 = 38;
const LEAST_PREVIEW_HEIGHT: u16 = 7;
const MOST_ITEM_WIDTH: u16 = 40;

/// One thing to pick.
pub struct Item {
    pub label: String,
    /// Stands at the right end of the row.
    pub detail: String,
    /// The heading that it is listed under.
    pub group: String,
    pub about: String,
    pub preview: Option<Level>,
    /// Whether it is the selected one until the player selects another.
    pub is_suggested: bool,
    pick: Box<dyn FnOnce(&mut Context)>,
}

impl Item {
    pub fn new(label: impl Into<String>, pick: impl FnOnce(&mut Context) + 'static) -> Self {
        Self {
            label: label.into(),
            detail: String::new(),
            group: String::new(),
            about: String::new(),
            preview: None,
            is_suggested: false,
            pick: Box::new(pick),
        }
    }
}

/// Makes the items of a tab, afresh each time so that they show the latest progress.
type Items = Box<dyn Fn(usize, &Context) -> Vec<Item> + Send>;

/// The screen of every list.
pub struct List {
    title: &'static str,
    tabs: Vec<&'static str>,
    tab: usize,
    items: Items,
    /// `None` leaves it to the items' suggestion.
    selected: Option<usize>,
    /// How far it is scrolled.
    state: ListState,
}

impl List {
    pub fn new(
        title: &'static str,
        items: impl Fn(usize, &Context) -> Vec<Item> + Send + 'static,
    ) -> Self {
        Self {
            title,
            tabs: Vec::new(),
            tab: 0,
            items: Box::new(items),
            selected: None,
            state: ListState::default(),
        }
    }

    pub fn with_tabs(self, tabs: Vec<&'static str>, tab: usize) -> Self {
        Self { tabs, tab, ..self }
    }

    fn items(&self, cx: &Context) -> Vec<Item> {
        (self.items)(self.tab, cx)
    }

    fn selected(&self, items: &[Item]) -> usize {
        let suggested = || items.iter().position(|item| item.is_suggested);
        self.selected.or_else(suggested).unwrap_or(0)
    }

    fn pick(&mut self, cx: &mut Context) {
        let items = self.items(cx);
        let selected = self.selected(&items);
        // Playing moves the suggestion on, and the list should follow it.
        if items.get(selected).is_some_and(|item| item.is_suggested) {
            self.selected = None;
        }
        if let Some(item) = items.into_iter().nth(selected) {
            (item.pick)(cx);
        }
    }

    fn step(&mut self, by: isize, cx: &Context) {
        let items = self.items(cx);
        self.selected = Some(wrapped_index(self.selected(&items), by, items.len()));
    }

    /// Where both tabs list the same things, the selection stays.
    fn switch_to(&mut self, tab: usize, cx: &Context) {
        let labels = |items: Vec<Item>| items.into_iter().map(|item| item.label);
        let before = labels(self.items(cx));
        self.tab = tab;
        self.state = ListState::default();
        if !before.eq(labels(self.items(cx))) {
            self.selected = None;
        }
    }

    fn draw_items(&mut self, page: &mut Page, area: Rect, items: &[Item]) {
        let mut rows = Vec::new();
        let mut group = "";
        for item in items {
            let starts_group = item.group != group && !item.group.is_empty();
            group = &item.group;
            rows.push(ListRow {
                heading: starts_group.then(|| group.into()),
                name: format!(" {}", item.label),
                detail: format!("{} ", item.detail),
                detail_ink: Tone::Gold,
            });
        }
        self.state.select(Some(self.selected(items)));
        draw_list(page, area, &rows, &mut self.state);
    }
}

impl Screen for List {
    fn title(&self) -> String {
        self.title.into()
    }

    fn offers(&self) -> Vec<Offer> {
        let mut offers = vec![Offer::up_down("choose").in_footer()];
        if !self.tabs.is_empty() {
            offers.push(Offer::left_right("switch").in_footer());
            offers.push(Offer::hidden([Command::Next]));
        }
        offers.push(Offer::new(Command::Accept, "open").in_footer());
        offers.push(Offer::new(Command::First, "first"));
        offers.push(Offer::new(Command::Last, "last"));
        offers
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Move(dir @ (Dir::Up | Dir::Down)) => self.step(dir.sign(), cx),
            Command::Move(dir) => {
                self.switch_to(wrapped_index(self.tab, dir.sign(), self.tabs.len()), cx)
            }
            Command::Next => self.switch_to(wrapped_index(self.tab, 1, self.tabs.len()), cx),
            Command::Accept => self.pick(cx),
            Command::First => self.selected = Some(0),
            Command::Last => self.selected = self.items(cx).len().checked_sub(1),
            _ => {}
        }
    }

    fn draw(&mut self, page: &mut Page, area: Rect, cx: &Context) {
        let items = self.items(cx);
        let area = area
            .centered(Length(MOST_WIDTH), Length(MOST_HEIGHT))
            .inner(Margin::new(1, 0));
        let [_, area] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        let mut column = Column::new(page, area);
        if !self.tabs.is_empty() {
            column.tabs(&self.tabs, self.tab);
            column.gap();
        }
        let list_width = (area.width * 2 / 5).min(MOST_ITEM_WIDTH);
        let [left, right] = Layout::horizontal([Length(list_width), Fill(1)])
            .spacing(3)
            .areas(column.area);
        self.draw_items(page, left, &items);

        let Some(item) = items.get(self.selected(&items)) else {
            return;
        };
        let mut column = Column::new(page, right);
        column.say(&item.about, Tone::Text);
        column.gap();
        if let Some(level) = &item.preview
            && column.area.height >= LEAST_PREVIEW_HEIGHT
        {
            preview(column.page, column.area, &Scene::opening(level));
        }
    }

    fn point(&mut self, gesture: Gesture, target: Target, cx: &mut Context) {
        match (gesture, target) {
            (Gesture::Wheel(dir), _) => self.step(dir.sign(), cx),
            (Gesture::Press, Target::Tab(tab)) => self.switch_to(tab, cx),
            // The first click shows the preview.
            (Gesture::Press, Target::Item(index)) if index == self.selected(&self.items(cx)) => {
                self.pick(cx)
            }
            (Gesture::Press, Target::Item(index)) => self.selected = Some(index),
            _ => {}
        }
    }
}
