//! Cutting rectangles of the screen. No cut ever reaches outside its rectangle.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

/// Narrows a length to the terminal's numbers.
pub fn short(length: usize) -> u16 {
    length.try_into().unwrap_or(u16::MAX)
}

/// The columns that a text takes.
pub fn width(text: &str) -> u16 {
    short(text.width())
}

/// Row `index` of an area; empty if the area has no such row.
pub fn row(area: Rect, index: u16) -> Rect {
    first_rows(skip_rows(area, index), 1)
}

pub fn first_rows(area: Rect, height: u16) -> Rect {
    Rect {
        height: height.min(area.height),
        ..area
    }
}

pub fn skip_rows(area: Rect, height: u16) -> Rect {
    let height = height.min(area.height);
    Rect {
        y: area.y + height,
        height: area.height - height,
        ..area
    }
}

pub fn first_columns(area: Rect, width: u16) -> Rect {
    Rect {
        width: width.min(area.width),
        ..area
    }
}

pub fn skip_columns(area: Rect, width: u16) -> Rect {
    let width = width.min(area.width);
    Rect {
        x: area.x + width,
        width: area.width - width,
        ..area
    }
}

/// The first `height` rows, and the rest.
pub fn cut_rows(area: Rect, height: u16) -> (Rect, Rect) {
    (first_rows(area, height), skip_rows(area, height))
}

/// All but the last `height` rows, and those.
pub fn cut_last_rows(area: Rect, height: u16) -> (Rect, Rect) {
    cut_rows(area, area.height.saturating_sub(height))
}

/// The first `width` columns, and the rest.
pub fn cut_columns(area: Rect, width: u16) -> (Rect, Rect) {
    (first_columns(area, width), skip_columns(area, width))
}

/// All but the last `width` columns, and those.
pub fn cut_last_columns(area: Rect, width: u16) -> (Rect, Rect) {
    cut_columns(area, area.width.saturating_sub(width))
}

/// Part `index` of an area that is shared equally among `count` from left to right.
pub fn share(area: Rect, index: usize, count: usize) -> Rect {
    let width = area.width / short(count);
    first_columns(skip_columns(area, short(index) * width), width)
}

pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let width = width.min(area.width);
    let height = height.min(area.height);
    Rect {
        x: area.x + (area.width - width) / 2,
        y: area.y + (area.height - height) / 2,
        width,
        height,
    }
}
