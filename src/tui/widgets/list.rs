//! A list to choose from, and going round one.

use ratatui::{
    layout::Rect,
    text::Line,
    widgets::{List, ListItem, ListState, StatefulWidget},
};

use super::{Page, Pen, text::shortened, width};
use crate::{render::Tone, tui::input::Target};

/// One thing to choose.
pub struct ListRow {
    /// Stands in a row of its own above it.
    pub heading: Option<String>,
    pub name: String,
    /// Stands at the right end.
    pub detail: String,
    pub detail_ink: Tone,
}

impl ListRow {
    pub fn new(name: impl Into<String>, detail: impl Into<String>) -> Self {
        Self {
            heading: None,
            name: name.into(),
            detail: detail.into(),
            detail_ink: Tone::Accent,
        }
    }

    fn item(&self, page: &Page, row_width: u16, is_chosen: bool) -> ListItem<'static> {
        let room = row_width.saturating_sub(width(&self.detail));
        let name = shortened(&self.name, room);
        let padding = " ".repeat(room.saturating_sub(width(&name)).into());
        let mut lines = Vec::new();
        if let Some(heading) = &self.heading {
            lines.push(
                page.span(shortened(heading, row_width), Pen::bold(Tone::Dim))
                    .into(),
            );
        }
        lines.push(Line::from(vec![
            page.span(name + &padding, Pen::item(Tone::Text, is_chosen)),
            page.span(&self.detail, Pen::item(self.detail_ink, is_chosen)),
        ]));
        ListItem::new(lines)
    }
}

/// Draws the rows, scrolled to the chosen one. The mouse finds each as a [`Target::Item`].
pub fn draw_list(page: &mut Page, area: Rect, rows: &[ListRow], state: &mut ListState) {
    let mut items = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        items.push(row.item(page, area.width, state.selected() == Some(index)));
    }
    StatefulWidget::render(List::new(items).scroll_padding(1), area, page.buffer, state);

    let mut lines = area.rows();
    for (index, row) in rows.iter().enumerate().skip(state.offset()) {
        let heading_rows = usize::from(row.heading.is_some());
        if let Some(line) = lines.nth(heading_rows) {
            page.target(line, Target::Item(index));
        }
    }
}

/// An index moved round a list of `count` items.
pub fn wrapped_index(index: usize, by: isize, count: usize) -> usize {
    (index as isize + by).rem_euclid(count.max(1) as isize) as usize
}

/// The choice `by` places on from the current one.
pub fn next_choice<T: Copy + PartialEq>(choices: &[T], current: T, by: isize) -> T {
    let index = choices
        .iter()
        .position(|&choice| choice == current)
        .unwrap_or(0);
    choices[wrapped_index(index, by, choices.len())]
}
