//! Drawing the menu's title, cards and buttons.

use ratatui::layout::{Margin, Rect};

use crate::{
    engine::puzzle::Kind,
    render::Tone,
    store::Progress,
    tui::{
        area::{centred, cut_last_rows, row, width},
        widgets::{Column, Page, Pen, sample, wrap},
    },
};

const TITLE: &str = include_str!("../../../../assets/title.txt");
const PLAIN_TITLE: &str = include_str!("../../../../assets/title-ascii.txt");
/// A lower card has no room for its board.
const LEAST_PICTURE_HEIGHT: u16 = 5;

pub fn draw_title(column: &mut Column) {
    let title = if column.page.theme.is_ascii {
        PLAIN_TITLE
    } else {
        TITLE
    };
    let title_width = title.lines().map(width).max().unwrap_or(0);
    for line in title.lines() {
        let area = centred(column.take(1), title_width, 1);
        column.page.write(area, line, Tone::Accent);
    }
}

pub fn draw_button(page: &mut Page, area: Rect, text: &str, ink: Tone, is_chosen: bool) {
    let pen = if is_chosen { Pen::lit() } else { ink.into() };
    page.write(area, &format!(" {text} "), pen);
}

pub fn draw_card(page: &mut Page, area: Rect, kind: Kind, is_chosen: bool, progress: &Progress) {
    let profile = kind.profile();
    let stars = format!("★ {}/{}", progress.stars(kind), Progress::most_stars(kind));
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
