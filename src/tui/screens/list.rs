//! A list to pick from, with a preview beside it.

use ratatui::layout::{Margin, Rect};

use super::Screen;
use crate::{
    engine::{puzzle::Level, scene::Scene},
    grid::Dir,
    render::Tone,
    tui::{
        area::{centred, cut_columns, cut_rows, row, skip_columns, skip_rows},
        context::Context,
        input::{Command, Gesture, Offer, Target},
        widgets::{Column, ItemRow, Page, Pen, preview, wrapped_index},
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
    /// How far it was scrolled when it was last drawn.
    first_row: usize,
}

/// A row of the list, with the index of its item.
#[derive(Clone, Copy, PartialEq)]
enum Row {
    /// The heading above that item.
    Heading(usize),
    Item(usize),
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
            first_row: 0,
        }
    }

    pub fn with_tabs(self, tabs: Vec<&'static str>, tab: usize) -> Self {
        Self { tabs, tab, ..self }
    }

    pub fn starting_at(self, selected: usize) -> Self {
        Self {
            selected: Some(selected),
            ..self
        }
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
        if items.iter().any(|item| item.is_suggested) {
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
        if !before.eq(labels(self.items(cx))) {
            self.selected = None;
        }
    }

    /// Scrolls as little as keeps a row in view on each side of the selected one.
    fn scroll(&mut self, rows: &[Row], selected: usize, height: usize) -> usize {
        let selected = rows
            .iter()
            .position(|&row| row == Row::Item(selected))
            .unwrap_or(0);
        let least = (selected + 2).saturating_sub(height);
        let most = selected
            .saturating_sub(1)
            .min(rows.len().saturating_sub(height));
        let first = self.first_row.max(least).min(most);
        self.first_row = first;
        first
    }

    fn draw_items(&mut self, page: &mut Page, area: Rect, items: &[Item]) {
        let mut rows = Vec::new();
        let mut group = "";
        for (index, item) in items.iter().enumerate() {
            if item.group != group && !item.group.is_empty() {
                rows.push(Row::Heading(index));
            }
            group = &item.group;
            rows.push(Row::Item(index));
        }

        let selected = self.selected(items);
        let first = self.scroll(&rows, selected, area.height.into());
        for (line, &content) in (0..area.height).zip(&rows[first..]) {
            match content {
                Row::Heading(index) => {
                    page.write(row(area, line), &items[index].group, Pen::bold(Tone::Dim));
                }
                Row::Item(index) => {
                    let item = ItemRow {
                        index,
                        name: &format!(" {}", items[index].label),
                        detail: &format!("{} ", items[index].detail),
                        detail_ink: Tone::Gold,
                        is_chosen: index == selected,
                    };
                    page.item(row(area, line), item);
                }
            }
        }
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
        let area = centred(area, MOST_WIDTH, MOST_HEIGHT).inner(Margin::new(1, 0));
        let (left, right) = cut_columns(
            skip_rows(area, 1),
            (area.width * 2 / 5).min(MOST_ITEM_WIDTH),
        );
        let (tabs, left) = cut_rows(left, if self.tabs.is_empty() { 0 } else { 2 });
        Column::new(page, tabs).tabs(&self.tabs, self.tab);
        self.draw_items(page, left, &items);

        let Some(item) = items.get(self.selected(&items)) else {
            return;
        };
        let mut column = Column::new(page, skip_columns(right, 3));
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
