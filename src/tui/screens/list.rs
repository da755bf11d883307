//! A list to pick from, with a preview beside it.

use ratatui::layout::{Margin, Rect};

use crate::{
    engine::{Level, Scene},
    render::Tone,
    tui::{
        context::Context,
        input::{Gesture, Key},
        keys::{Binding, Keys, turn},
        page::{Page, Pen, Target, centred, cut_columns, cut_rows, row},
        screen::Screen,
        widgets::{Column, preview},
    },
};

pub struct Item {
    pub label: String,
    /// Stands at the right end of the row.
    pub detail: String,
    /// The heading that it is listed under.
    pub group: String,
    pub about: String,
    pub preview: Option<Level>,
    pub pick: Box<dyn FnOnce(&mut Context)>,
}

impl Item {
    pub fn new(label: impl Into<String>, pick: impl FnOnce(&mut Context) + 'static) -> Self {
        Self {
            label: label.into(),
            detail: String::new(),
            group: String::new(),
            about: String::new(),
            preview: None,
            pick: Box::new(pick),
        }
    }
}

/// The items of a tab, made afresh so that they show the latest progress.
type Items = Box<dyn Fn(usize, &Context) -> Vec<Item> + Send>;

pub struct List {
    title: &'static str,
    tabs: Vec<&'static str>,
    tab: usize,
    items: Items,
    selected: usize,
    first_row: usize,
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
            selected: 0,
            first_row: 0,
        }
    }

    pub fn with_tabs(self, tabs: Vec<&'static str>, tab: usize) -> Self {
        Self { tabs, tab, ..self }
    }

    pub fn starting_at(self, selected: usize) -> Self {
        Self { selected, ..self }
    }

    fn items(&self, cx: &Context) -> Vec<Item> {
        (self.items)(self.tab, cx)
    }

    fn pick(&mut self, cx: &mut Context) {
        if let Some(item) = self.items(cx).into_iter().nth(self.selected) {
            (item.pick)(cx);
        }
    }

    fn step(&mut self, by: isize, cx: &mut Context) {
        self.selected = turn(self.selected, by, self.items(cx).len());
    }

    fn switch(&mut self, by: isize, _: &mut Context) {
        (self.tab, self.selected) = (turn(self.tab, by, self.tabs.len()), 0);
    }

    fn draw_items(&mut self, page: &mut Page, area: Rect, items: &[Item]) {
        // A row is an item, or the heading above one.
        let mut rows = Vec::new();
        for (index, item) in items.iter().enumerate() {
            let opens_group = !item.group.is_empty()
                && items[..index]
                    .last()
                    .is_none_or(|above| above.group != item.group);
            rows.extend(
                opens_group
                    .then_some((index, true))
                    .into_iter()
                    .chain([(index, false)]),
            );
        }
        let (at, height) = (
            rows.iter()
                .rposition(|&(index, _)| index == self.selected)
                .unwrap_or(0),
            usize::from(area.height),
        );
        self.first_row = self
            .first_row
            .max((at + 2).saturating_sub(height))
            .min(at.saturating_sub(1))
            .min(rows.len().saturating_sub(height));
        for (line, &(index, is_heading)) in (0..area.height).zip(&rows[self.first_row..]) {
            let (area, item, is_chosen) = (row(area, line), &items[index], index == self.selected);
            if is_heading {
                page.write(area, &item.group, Pen::bold(Tone::Dim));
                continue;
            }
            page.item(
                area,
                index,
                &format!(" {}", item.label),
                (&format!("{} ", item.detail), Tone::Gold),
                is_chosen,
            );
        }
    }
}

impl Screen for List {
    fn heading(&self, _: &Context) -> [String; 2] {
        [self.title.into(), String::new()]
    }

    fn keys(&self, _: &Context) -> Vec<Binding> {
        let mut keys = Keys::<Self>::new();
        keys.along("choose", Self::step).footer();
        if !self.tabs.is_empty() {
            keys.across("switch", Self::switch)
                .footer()
                .bind(Key::Tab, "", |list, cx| list.switch(1, cx));
        }
        keys.bind(Key::Enter, "open", Self::pick).footer();
        keys.bind(Key::Home, "first", |list, _| list.selected = 0);
        keys.bind(Key::End, "last", |list, cx| {
            list.selected = turn(0, -1, list.items(cx).len())
        });
        keys.done()
    }

    fn draw(&mut self, page: &mut Page, area: Rect, cx: &Context) {
        let (items, area) = (
            self.items(cx),
            centred(area, 140, 38).inner(Margin::new(1, 0)),
        );
        let (left, right) = cut_columns(cut_rows(area, 1).1, (area.width * 2 / 5).min(40));
        let (tabs, left) = cut_rows(left, if self.tabs.is_empty() { 0 } else { 2 });
        Column::new(page, tabs).tabs(&self.tabs, self.tab);
        self.draw_items(page, left, &items);
        let Some(item) = items.get(self.selected) else {
            return;
        };
        let mut column = Column::new(page, cut_columns(right, 3).1);
        column.say(&item.about, Tone::Text).gap();
        if let Some(level) = &item.preview {
            preview(column.page, column.area, &Scene::opening(level));
        }
    }

    fn point(&mut self, gesture: Gesture, target: Target, cx: &mut Context) {
        match (gesture, target) {
            (Gesture::Wheel(dir), _) => self.step(dir.sign(), cx),
            (Gesture::Press, Target::Tab(tab)) => (self.tab, self.selected) = (tab, 0),
            // The first click shows the preview.
            (Gesture::Press, Target::Item(index)) if index == self.selected => self.pick(cx),
            (Gesture::Press, Target::Item(index)) => self.selected = index,
            _ => {}
        }
    }
}
