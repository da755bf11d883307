//! What screens draw on. It clips everything, and remembers what is where for the mouse.

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
};
use unicode_width::UnicodeWidthStr;

use super::{input::Key, theme::Theme};
use crate::{
    grid::Pos,
    render::{self, Art, Canvas, Tone},
};

/// What the mouse is on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Nothing,
    Key(Key),
    Item(usize),
    Tab(usize),
    Cell(Pos),
    /// A cell on a small map of the board.
    Map(Pos),
    /// How far along the timeline, from 0 to 1.
    Timeline(f64),
}

type Region = (Rect, Box<dyn Fn(usize, usize) -> Target>);

#[derive(Default)]
pub struct Hits(Vec<Region>);

impl Hits {
    pub fn at(&self, x: u16, y: u16) -> Option<Target> {
        let (area, target) = self
            .0
            .iter()
            .rfind(|(area, _)| area.contains(Position::new(x, y)))?;
        Some(target((x - area.x).into(), (y - area.y).into()))
    }
}

#[derive(Clone, Copy)]
pub struct Pen {
    pub ink: Tone,
    pub ground: Tone,
    pub bold: bool,
}

impl From<Tone> for Pen {
    fn from(ink: Tone) -> Self {
        Self {
            ink,
            ground: Tone::Paper,
            bold: false,
        }
    }
}

impl Pen {
    pub fn bold(ink: Tone) -> Self {
        Self {
            bold: true,
            ..ink.into()
        }
    }

    pub fn on(self, ground: Tone) -> Self {
        Self { ground, ..self }
    }

    /// For the chosen tab or button.
    pub fn lit() -> Self {
        Self::bold(Tone::Text).on(Tone::Token)
    }

    /// For an item of a list.
    pub fn item(ink: Tone, is_chosen: bool) -> Self {
        if is_chosen {
            Self::bold(ink).on(Tone::Chosen)
        } else {
            ink.into()
        }
    }
}

pub struct Page<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: &'a Theme,
    hits: Hits,
}

/// Narrows a length to the terminal's numbers.
pub fn short(length: usize) -> u16 {
    length.try_into().unwrap_or(u16::MAX)
}

pub fn width(text: &str) -> u16 {
    short(text.width())
}

/// Row `index` of an area; empty if the area has no such row.
pub fn row(area: Rect, index: u16) -> Rect {
    Rect {
        y: area.y + index.min(area.height),
        height: u16::from(index < area.height),
        ..area
    }
}

/// An area cut into its first `height` rows and the rest.
pub fn cut_rows(area: Rect, height: u16) -> (Rect, Rect) {
    let height = height.min(area.height);
    (
        Rect { height, ..area },
        Rect {
            y: area.y + height,
            height: area.height - height,
            ..area
        },
    )
}

pub fn cut_columns(area: Rect, width: u16) -> (Rect, Rect) {
    let width = width.min(area.width);
    (
        Rect { width, ..area },
        Rect {
            x: area.x + width,
            width: area.width - width,
            ..area
        },
    )
}

pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(
        area.x + (area.width - width) / 2,
        area.y + (area.height - height) / 2,
        width,
        height,
    )
}

impl<'a> Page<'a> {
    pub fn new(buffer: &'a mut Buffer, theme: &'a Theme) -> Self {
        let mut page = Self {
            buffer,
            theme,
            hits: Hits::default(),
        };
        page.fill(page.area(), Tone::Paper);
        page.hit(page.area(), Target::Nothing);
        page
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    pub fn art(&self) -> Art {
        match self.area() {
            _ if self.theme.is_ascii => Art::None,
            Rect {
                width: 100..,
                height: 30..,
                ..
            } => Art::All,
            _ => Art::Still,
        }
    }

    pub fn fill(&mut self, area: Rect, ground: Tone) {
        self.buffer
            .set_style(area, self.theme.style(Tone::Text, ground));
    }

    /// Writes on the first row of an area, and gives what is left of that row.
    pub fn write(&mut self, area: Rect, text: &str, pen: impl Into<Pen>) -> Rect {
        let (area, pen) = (row(area, 0).intersection(self.area()), pen.into());
        if !area.is_empty() {
            let style = self.theme.style(pen.ink, pen.ground);
            let (style, is_cut) = (
                if pen.bold { style.bold() } else { style },
                width(text) > area.width,
            );
            let (x, y) = self.buffer.set_stringn(
                area.x,
                area.y,
                text,
                usize::from(area.width - u16::from(is_cut)),
                style,
            );
            if is_cut {
                self.buffer.set_stringn(x, y, "…", 1, style);
            }
        }
        cut_columns(area, width(text)).1
    }

    pub fn write_centred(&mut self, area: Rect, text: &str, pen: impl Into<Pen>) {
        self.write(centred(row(area, 0), width(text), 1), text, pen);
    }

    /// Gives what is left of the row.
    pub fn write_right(&mut self, area: Rect, text: &str, pen: impl Into<Pen>) -> Rect {
        let (rest, right) = cut_columns(area, area.width.saturating_sub(width(text)));
        self.write(right, text, pen);
        rest
    }

    /// Item `index` of a list as one row: its name, and a detail at the right end.
    pub fn item(
        &mut self,
        area: Rect,
        index: usize,
        name: &str,
        (detail, ink): (&str, Tone),
        is_chosen: bool,
    ) {
        self.fill(area, if is_chosen { Tone::Chosen } else { Tone::Paper });
        let rest = self.write_right(area, detail, Pen::item(ink, is_chosen));
        self.write(rest, name, Pen::item(Tone::Text, is_chosen));
        self.hit(area, Target::Item(index));
    }

    pub fn frame(&mut self, area: Rect, ink: Tone) {
        let inside = usize::from(area.width.saturating_sub(2));
        for index in 0..area.height {
            let [left, middle, right] = match index {
                0 => ["╭", "─", "╮"],
                _ if index + 1 == area.height => ["╰", "─", "╯"],
                _ => ["│", " ", "│"],
            };
            self.write(
                row(area, index),
                &format!("{left}{}{right}", middle.repeat(inside)),
                ink,
            );
        }
    }

    pub fn canvas(&mut self, area: Rect, canvas: &Canvas) {
        let area = area.intersection(self.area());
        for (y, dots) in (area.top()..area.bottom()).zip(canvas.rows()) {
            for (x, dot) in (area.left()..area.right()).zip(dots) {
                let (symbol, style) = self.theme.dot(*dot);
                self.buffer[(x, y)].set_char(symbol).set_style(style);
            }
        }
    }

    pub fn hit(&mut self, area: Rect, target: Target) {
        self.hit_with(area, move |_, _| target);
    }

    /// `target` gets the place within the area.
    pub fn hit_with(&mut self, area: Rect, target: impl Fn(usize, usize) -> Target + 'static) {
        self.hits.0.push((area, Box::new(target)));
    }

    pub fn finish(self) -> Hits {
        for cell in self
            .buffer
            .content
            .iter_mut()
            .filter(|cell| self.theme.is_ascii && !cell.symbol().is_ascii())
        {
            cell.set_char(cell.symbol().chars().next().map_or(' ', render::ascii));
        }
        self.hits
    }
}
