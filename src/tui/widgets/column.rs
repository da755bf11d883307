//! Text set from the top of an area down.

use ratatui::layout::{Margin, Rect};

use super::{ItemRow, Page, Pen, legend::draw_legend, wrap};
use crate::{
    engine::{puzzle::Kind, scene::Stroke},
    render::Tone,
    tui::{
        area::{cut_rows, first_columns, short, skip_columns, width},
        input::Target,
    },
};

/// Writes one thing under another. Whatever finds no room is left out.
pub struct Column<'p, 'a> {
    pub page: &'p mut Page<'a>,
    /// What is still free.
    pub area: Rect,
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
        Self { page, area }
    }

    /// Gives the next rows away.
    pub fn take(&mut self, height: u16) -> Rect {
        let (taken, rest) = cut_rows(self.area, height);
        self.area = rest;
        taken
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
        let area = self.take(1);
        self.page.write_centred(area, text, pen);
    }

    /// The rows that a paragraph needs.
    pub fn height_of(&self, text: &str) -> u16 {
        short(wrap(text, self.area.width).len())
    }

    /// A paragraph. If it does not fit, its last line says so.
    pub fn say(&mut self, text: &str, pen: impl Into<Pen>) {
        let pen = pen.into();
        for line in self.lines_that_fit(text) {
            self.line(&line, pen);
        }
    }

    /// The same, with each line in the middle.
    pub fn centred_text(&mut self, text: &str, pen: impl Into<Pen>) {
        let pen = pen.into();
        for line in self.lines_that_fit(text) {
            self.centred_line(&line, pen);
        }
    }

    fn lines_that_fit(&self, text: &str) -> Vec<String> {
        let room = usize::from(self.area.height);
        let mut lines = wrap(text, self.area.width);
        if lines.len() > room {
            lines.truncate(room);
            if let Some(last) = lines.last_mut() {
                last.push('…');
            }
        }
        lines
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
        let area = first_columns(self.take(1), Self::PAIR_WIDTH);
        let area = self.page.write_right(area, value, Pen::bold(ink));
        self.page.write(area, name, Tone::Dim);
    }

    pub fn tabs(&mut self, names: &[&str], selected: usize) {
        let mut area = self.take(1);
        for (index, name) in names.iter().enumerate() {
            let label = format!(" {name} ");
            let pen = if index == selected {
                Pen::lit()
            } else {
                Tone::Dim.into()
            };
            self.page
                .target(first_columns(area, width(&label)), Target::Tab(index));
            area = self.page.write(area, &label, pen);
        }
    }

    /// Named values, of which Left and Right change the selected one.
    pub fn form(&mut self, fields: &[Field], selected: usize) {
        for (index, Field { name, value }) in fields.iter().enumerate() {
            let is_chosen = index == selected;
            let value = if is_chosen {
                format!("‹ {value} › ")
            } else {
                format!("{value}   ")
            };
            let area = self.take(1);
            let name = &format!(" {name}");
            self.page.item(
                area,
                ItemRow {
                    index,
                    name,
                    detail: &value,
                    detail_ink: Tone::Accent,
                    is_chosen,
                },
            );
        }
    }

    /// Gives away so many rows inside a frame with a title.
    pub fn framed(&mut self, title: &str, height: u16) -> Column<'_, 'a> {
        let area = self.take(height + 2);
        self.page.frame(area, Tone::Faint);
        let heading = format!(" {title} ");
        self.page
            .write(skip_columns(area, 2), &heading, Tone::Accent);
        Column::new(self.page, area.inner(Margin::new(2, 1)))
    }

    /// A sample of what is on the board, and what it means.
    pub fn key(&mut self, sample: &str, pen: impl Into<Pen>, meaning: &str) {
        let indent = width(sample) + 1;
        let lines = wrap(meaning, self.area.width.saturating_sub(indent));
        if lines.len() > self.area.height.into() {
            return;
        }
        self.page.write(self.area, sample, pen);
        for line in lines {
            let area = skip_columns(self.take(1), indent);
            self.page.write(area, &line, Tone::Dim);
        }
    }

    /// The same for a route. Cards with numbers are filled along it, and other cells have a line.
    pub fn route_key(&mut self, kind: Kind, stroke: Stroke, meaning: &str) {
        let has_numbers = kind.profile().alphabet.has_numbers();
        let arrow = if self.page.theme.is_ascii {
            " : "
        } else {
            " → "
        };
        match (stroke, has_numbers) {
            (Stroke::Best, true) => self.key(" ▶ ", Pen::bold(Tone::Text).on(Tone::Route), meaning),
            (Stroke::Best, false) => self.key("━━━", Tone::Best, meaning),
            (Stroke::Trail, true) => {
                self.key(arrow, Pen::from(Tone::Trail).on(Tone::Walked), meaning)
            }
            (Stroke::Trail, false) => self.key("═══", Tone::Trail, meaning),
        }
    }

    /// What the pieces are, if there is room for them all.
    pub fn legend(&mut self, kind: Kind) {
        draw_legend(self, kind, None);
    }
}
