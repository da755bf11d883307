//! What screens draw on. It clips everything, and remembers what is where for the mouse.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
};

use super::Theme;
use crate::{
    render::{self, Art, Canvas, Extent, Picture, Sprite, Tone},
    tui::{
        area::{centred, cut_last_columns, row, short, skip_columns, width},
        input::{Target, Targets},
    },
};

/// How text is written.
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

/// One row of a list.
pub struct ItemRow<'a> {
    pub index: usize,
    pub name: &'a str,
    /// Stands at the right end.
    pub detail: &'a str,
    pub detail_ink: Tone,
    pub is_chosen: bool,
}

/// One frame, while it is drawn.
pub struct Page<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: &'a Theme,
    /// Whether animation is off, which also keeps the bytes of a step few.
    pub is_still: bool,
    targets: Targets,
}

impl<'a> Page<'a> {
    pub fn new(buffer: &'a mut Buffer, theme: &'a Theme) -> Self {
        let mut page = Self {
            buffer,
            theme,
            is_still: false,
            targets: Targets::default(),
        };
        page.fill(page.area(), Tone::Paper);
        page.target(page.area(), Target::Nothing);
        page
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    /// How much block art suits this terminal.
    pub fn art(&self) -> Art {
        if self.theme.is_ascii {
            Art::Ascii
        } else if self.is_still {
            Art::Still
        } else {
            Art::All
        }
    }

    pub fn fill(&mut self, area: Rect, ground: Tone) {
        self.buffer
            .set_style(area, self.theme.style(Tone::Text, ground));
    }

    /// Writes on the first row of an area, and gives what is left of that row.
    pub fn write(&mut self, area: Rect, text: &str, pen: impl Into<Pen>) -> Rect {
        let area = row(area, 0).intersection(self.area());
        if area.is_empty() {
            return area;
        }
        let pen = pen.into();
        let mut style = self.theme.style(pen.ink, pen.ground);
        if pen.bold {
            style = style.bold();
        }
        let is_cut = width(text) > area.width;
        let room = area.width - u16::from(is_cut);
        let (x, y) = self
            .buffer
            .set_stringn(area.x, area.y, text, room.into(), style);
        if is_cut {
            self.buffer.set_stringn(x, y, "…", 1, style);
        }
        skip_columns(area, width(text))
    }

    pub fn write_centred(&mut self, area: Rect, text: &str, pen: impl Into<Pen>) {
        self.write(centred(row(area, 0), width(text), 1), text, pen);
    }

    /// Writes at the right end of a row, and gives what is left of that row.
    pub fn write_right(&mut self, area: Rect, text: &str, pen: impl Into<Pen>) -> Rect {
        let (rest, right) = cut_last_columns(area, width(text));
        self.write(right, text, pen);
        rest
    }

    pub fn item(&mut self, area: Rect, item: ItemRow) {
        self.fill(
            area,
            if item.is_chosen {
                Tone::Chosen
            } else {
                Tone::Paper
            },
        );
        let rest = self.write_right(
            area,
            item.detail,
            Pen::item(item.detail_ink, item.is_chosen),
        );
        self.write(rest, item.name, Pen::item(Tone::Text, item.is_chosen));
        self.target(area, Target::Item(item.index));
    }

    /// Draws a border, and blanks what is inside it.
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

    /// The border of something to choose, with its name on the top edge and its score on the bottom.
    pub fn choice_frame(&mut self, area: Rect, name: &str, score: &str, is_chosen: bool) {
        self.frame(area, if is_chosen { Tone::Accent } else { Tone::Faint });
        let name_pen = if is_chosen {
            Pen::lit()
        } else {
            Pen::bold(Tone::Text)
        };
        self.write_centred(area, &format!(" {name} "), name_pen);
        let bottom = row(area, area.height.saturating_sub(1));
        if !score.is_empty() {
            self.write_centred(bottom, &format!(" {score} "), Tone::Gold);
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

    /// Draws block art in the middle of an area.
    pub fn sprite(&mut self, area: Rect, sprite: &Sprite) {
        let mut canvas = Canvas::new(sprite.width(), sprite.height());
        sprite.draw(&mut canvas, 0, 0);
        let place = centred(area, short(sprite.width()), short(sprite.height()));
        self.canvas(place, &canvas);
    }

    /// Draws a picture in the middle of an area, as large as fits.
    pub fn picture(&mut self, area: Rect, picture: Picture) {
        let Some(size) = self.picture_size(picture, area.width, area.height) else {
            return;
        };
        if self.theme.is_ascii {
            let place = centred(area, size.width, size.height);
            for (index, line) in (0..).zip(picture.in_ascii().lines()) {
                self.write(row(place, index), line, picture.ink());
            }
        } else if let Some(sprite) = fitted(picture, area.width, area.height) {
            self.sprite(area, &sprite);
        }
    }

    /// Draws the shadow of a picture that is missing, where there is a colour for that.
    pub fn silhouette(&mut self, area: Rect, picture: Picture) {
        let can_draw = !self.theme.is_ascii && self.theme.has_colour(Tone::Shaded);
        if let Some(sprite) = fitted(picture, area.width, area.height).filter(|_| can_draw) {
            self.sprite(area, &sprite.tinted(Tone::Shaded));
        }
    }

    /// What a picture takes of so many columns and rows, if it fits.
    pub fn picture_size(&self, picture: Picture, columns: u16, rows: u16) -> Option<Size> {
        if !self.theme.is_ascii {
            let sprite = fitted(picture, columns, rows)?;
            return Some(Size::new(short(sprite.width()), short(sprite.height())));
        }
        let lines = picture.in_ascii().lines();
        let size = Size::new(lines.clone().map(width).max()?, short(lines.count()));
        (size.width <= columns && size.height <= rows).then_some(size)
    }

    /// Says what the mouse is on within an area.
    pub fn target(&mut self, area: Rect, target: Target) {
        self.targets.add(area, move |_, _| target);
    }

    /// The same, where that depends on the column and the row within the area.
    pub fn targets(&mut self, area: Rect, target: impl Fn(usize, usize) -> Target + 'static) {
        self.targets.add(area, target);
    }

    /// Ends the frame, in the characters that the theme has.
    pub fn finish(self) -> Targets {
        if self.theme.is_ascii {
            for cell in &mut self.buffer.content {
                if !cell.symbol().is_ascii() {
                    let symbol = cell.symbol().chars().next().unwrap_or(' ');
                    cell.set_char(render::ascii(symbol));
                }
            }
        }
        self.targets
    }
}

fn fitted(picture: Picture, columns: u16, rows: u16) -> Option<Sprite> {
    let room = Extent {
        width: columns.into(),
        height: rows.into(),
    };
    Sprite::largest(Sprite::of_picture(picture), room)
}
