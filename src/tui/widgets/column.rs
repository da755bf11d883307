//! Widgets set one under another, where each takes the height that its content needs.

use ratatui::{
    layout::{
        Alignment,
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    widgets::{ListState, Tabs},
};

use super::{ListRow, Page, Pen, draw_list, short, text_height, width, wrapped};
use crate::{
    engine::{puzzle::Kind, scene::Stroke},
    render::Tone,
    tui::input::Target,
};

/// The rest of an area, from the top down. Whatever finds no room is left out.
pub struct Column<'p, 'a> {
    pub page: &'p mut Page<'a>,
    /// What is still free.
    pub area: Rect,
    /// Whether a centred line that is too long takes more rows, and is not cut.
    pub wraps_lines: bool,
}

/// A row of a form.
pub struct Field {
    pub name: String,
    pub value: String,
}

impl Field {
    pub fn new(name: impl Into<String>, value: impl ToString) -> Self {
        Self {
            name: name.into(),
            value: value.to_string(),
        }
    }
}

impl<'p, 'a> Column<'p, 'a> {
    /// A name and its value are never further apart than this.
    pub const PAIR_WIDTH: u16 = 40;

    pub fn new(page: &'p mut Page<'a>, area: Rect) -> Self {
        Self {
            page,
            area,
            wraps_lines: false,
        }
    }

    /// Gives the next rows away.
    pub fn take(&mut self, height: u16) -> Rect {
        let [taken, rest] = Layout::vertical([Length(height), Fill(1)]).areas(self.area);
        self.area = rest;
        taken
    }

    /// The same, but only their first columns.
    pub fn take_narrow(&mut self, height: u16, width: u16) -> Rect {
        let [left] = Layout::horizontal([width]).areas(self.take(height));
        left
    }

    /// Gives away all but the last rows.
    pub fn take_all_but(&mut self, height: u16) -> Rect {
        self.take(self.area.height.saturating_sub(height))
    }

    pub fn gap(&mut self) {
        self.take(1);
    }

    /// One row, cut if it is too long.
    pub fn line(&mut self, text: &str, pen: impl Into<Pen>) {
        let area = self.take(1);
        self.page.write(area, text, pen);
    }

    pub fn centred_line(&mut self, text: &str, pen: impl Into<Pen>) {
        if self.wraps_lines {
            return self.centred_text(text, pen);
        }
        let area = self.take(1);
        self.page.write_centred(area, text, pen);
    }

    /// The rows that a paragraph needs.
    pub fn height_of(&self, text: &str) -> u16 {
        text_height(text, self.area.width)
    }

    /// A paragraph. If it does not fit, its last row says so.
    pub fn say(&mut self, text: &str, pen: impl Into<Pen>) {
        self.paragraph(text, pen.into(), Alignment::Left);
    }

    /// The same, with each row in the middle.
    pub fn centred_text(&mut self, text: &str, pen: impl Into<Pen>) {
        self.paragraph(text, pen.into(), Alignment::Center);
    }

    fn paragraph(&mut self, text: &str, pen: Pen, alignment: Alignment) {
        let height = self.height_of(text);
        let area = self.take(height);
        let paragraph = wrapped(text)
            .style(self.page.style(pen))
            .alignment(alignment);
        self.page.render(paragraph, area);
        if area.height < height
            && let Some(last_row) = area.rows().next_back()
        {
            self.page.write_right(last_row, "…", pen);
        }
    }

    /// A paragraph after a gap, or nothing if there is no room for all of it.
    pub fn aside(&mut self, text: &str, pen: impl Into<Pen>) {
        if !text.is_empty() && self.height_of(text) < self.area.height {
            self.gap();
            self.say(text, pen);
        }
    }

    /// A name on the left, and its value on the right.
    pub fn pair(&mut self, name: &str, value: &str) {
        self.pair_in(name, value, Tone::Text);
    }

    pub fn pair_in(&mut self, name: &str, value: &str, ink: Tone) {
        let area = self.take_narrow(1, Self::PAIR_WIDTH);
        let area = self.page.write_right(area, value, Pen::bold(ink));
        self.page.write(area, name, Tone::Dim);
    }

    /// The mouse finds each as a [`Target::Tab`].
    pub fn tabs(&mut self, names: &[&str], selected: usize) {
        let area = self.take(1);
        let labels: Vec<_> = names.iter().map(|name| format!(" {name} ")).collect();
        let places = Layout::horizontal(labels.iter().map(|label| width(label))).split(area);
        for (index, &place) in places.iter().enumerate() {
            self.page.target(place, Target::Tab(index));
        }
        let tabs = Tabs::new(labels)
            .select(selected)
            .divider("")
            .padding("", "")
            .style(self.page.style(Tone::Dim))
            .highlight_style(self.page.style(Pen::lit()));
        self.page.render(tabs, area);
    }

    /// A list that is short enough never to scroll.
    pub fn list(&mut self, rows: &[ListRow], chosen: usize) {
        let area = self.take(short(rows.len()));
        let mut state = ListState::default().with_selected(Some(chosen));
        draw_list(self.page, area, rows, &mut state);
    }

    /// Named values, of which Left and Right change the selected one.
    pub fn form(&mut self, fields: &[Field], selected: usize) {
        let mut rows = Vec::new();
        for (index, Field { name, value }) in fields.iter().enumerate() {
            let value = if index == selected {
                format!("‹ {value} › ")
            } else {
                format!("{value}   ")
            };
            rows.push(ListRow::new(format!(" {name}"), value));
        }
        self.list(&rows, selected);
    }

    /// Gives away so many rows inside a frame with a title.
    pub fn framed(&mut self, title: &str, height: u16) -> Column<'_, 'a> {
        let area = self.take(height + 2);
        let inside = self.page.titled_frame(area, title, Tone::Accent);
        Column::new(self.page, inside)
    }

    /// A sample of what is on the board, and what it means.
    pub fn key(&mut self, sample: &str, pen: impl Into<Pen>, meaning: &str) {
        let indent = width(sample) + 1;
        let height = text_height(meaning, self.area.width.saturating_sub(indent));
        if height > self.area.height {
            return;
        }
        let [left, right] = Layout::horizontal([Length(indent), Fill(1)]).areas(self.take(height));
        self.page.write(left, sample, pen);
        Column::new(self.page, right).say(meaning, Tone::Dim);
    }

    /// The same for a route. Cards with numbers are filled along it, and other cells have a line.
    pub fn route_key(&mut self, kind: Kind, stroke: Stroke, meaning: &str) {
        let has_numbers = kind.profile().has_numbered_cards();
        let arrow = if self.page.theme.is_ascii {
            " : "
        } else {
            " → "
        };
        match (stroke, has_numbers) {
            (Stroke::Best, true) => self.key(" ▶ ", Pen::bold(Tone::Text).on(Tone::Route), meaning),
            (Stroke::Best, false) => self.key("━━━", Tone::Best, meaning),
            (_, true) => self.key(arrow, Pen::from(Tone::Trail).on(Tone::Walked), meaning),
            (_, false) => self.key("═══", Tone::Trail, meaning),
        }
    }
}
