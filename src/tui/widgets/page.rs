//! What screens draw on: ratatui's buffer, the theme that styles it, and what is where for the mouse.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect, Size,
    },
    style::Style,
    text::{Span, Text},
    widgets::{Block, BorderType, LineGauge, Padding, Widget},
};

use super::{Theme, short, text::shortened, width};
use crate::{
    render::{self, Art, Canvas, Extent, Picture, Sprite, Tile, Tone},
    tui::input::{Target, Targets},
};

/// A space at which a paragraph is not wrapped.
pub const NO_BREAK_SPACE: char = '\u{a0}';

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

/// An area shared equally among so many columns.
pub fn equal_columns(area: Rect, count: usize) -> Vec<Rect> {
    area.layout_vec(&Layout::horizontal(vec![Fill(1); count]))
}

/// One frame, while it is drawn.
pub struct Page<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: &'a Theme,
    /// Whether animation is off, which also keeps the bytes of a step few.
    pub is_still: bool,
    /// The tile of the board that a Key explains, so that both look alike. Without one there is no Key.
    pub keyed_tile: Option<Tile>,
    targets: Targets,
}

impl<'a> Page<'a> {
    pub fn new(buffer: &'a mut Buffer, theme: &'a Theme) -> Self {
        let mut page = Self {
            buffer,
            theme,
            is_still: false,
            keyed_tile: None,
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

    pub fn render(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area.intersection(self.area()), self.buffer);
    }

    pub fn style(&self, pen: impl Into<Pen>) -> Style {
        let pen = pen.into();
        let style = self.theme.style(pen.ink, pen.ground);
        if pen.bold { style.bold() } else { style }
    }

    pub fn span(&self, text: impl Into<String>, pen: impl Into<Pen>) -> Span<'static> {
        Span::styled(text.into(), self.style(pen))
    }

    pub fn fill(&mut self, area: Rect, ground: Tone) {
        let style = self.theme.style(Tone::Text, ground);
        self.render(Block::new().style(style), area);
    }

    /// Writes on the first row of an area, as much as fits.
    pub fn write(&mut self, area: Rect, text: &str, pen: impl Into<Pen>) {
        self.render(self.span(shortened(text, area.width), pen), area);
    }

    pub fn write_centred(&mut self, area: Rect, text: &str, pen: impl Into<Pen>) {
        let span = self.span(shortened(text, area.width), pen);
        self.render(span.into_centered_line(), area);
    }

    /// Writes at the right end of a row, and gives what is left of that row.
    pub fn write_right(&mut self, area: Rect, text: &str, pen: impl Into<Pen>) -> Rect {
        let [rest, right] = Layout::horizontal([Fill(1), Length(width(text))]).areas(area);
        self.write(right, text, pen);
        rest
    }

    /// A label, and then a bar that is filled to a share from 0 to 1. Only 0 shows as empty.
    pub fn gauge(&mut self, area: Rect, label: &str, share: f64, ink: Tone) {
        let bar_width = area.width.saturating_sub(width(label) + 1);
        let least = if share > 0.0 {
            1.5 / f64::from(bar_width)
        } else {
            0.0
        };
        let gauge = LineGauge::default()
            .label(self.span(label, ink))
            .ratio(share.max(least).min(1.0))
            .filled_symbol("█")
            .filled_style(self.style(ink))
            .unfilled_symbol("░")
            .unfilled_style(self.style(Tone::Faint));
        self.render(gauge, area);
    }

    pub fn frame(&self, ink: Tone) -> Block<'static> {
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.style(ink))
    }

    /// Draws a faint frame with a title, and gives the area for its content.
    pub fn titled_frame(&mut self, area: Rect, title: &str, pen: impl Into<Pen>) -> Rect {
        let title = vec![
            self.span("─", Tone::Faint),
            self.span(format!(" {title} "), pen),
        ];
        let block = self
            .frame(Tone::Faint)
            .title(title)
            .padding(Padding::horizontal(1));
        let inside = block.inner(area);
        self.render(block, area);
        inside
    }

    /// Draws the frame of something to choose, with its name on the top edge and its score on the bottom.
    /// Gives the area inside it.
    pub fn choice_frame(&mut self, area: Rect, name: &str, score: &str, is_chosen: bool) -> Rect {
        let (ink, name_pen) = if is_chosen {
            (Tone::Accent, Pen::lit())
        } else {
            (Tone::Faint, Pen::bold(Tone::Text))
        };
        let mut block = self.frame(ink).title(
            self.span(format!(" {name} "), name_pen)
                .into_centered_line(),
        );
        if !score.is_empty() {
            block = block.title_bottom(
                self.span(format!(" {score} "), Tone::Gold)
                    .into_centered_line(),
            );
        }
        let inside = block.inner(area);
        self.render(block, area);
        inside
    }

    /// Draws what `render` has painted.
    pub fn canvas(&mut self, area: Rect, canvas: &Canvas) {
        self.theme.draw_canvas(canvas, area, self.buffer);
    }

    /// Draws block art in the middle of an area.
    pub fn sprite(&mut self, area: Rect, sprite: &Sprite) {
        let mut canvas = Canvas::new(sprite.width(), sprite.height());
        sprite.draw(&mut canvas, 0, 0);
        let place = area.centered(
            Length(short(sprite.width())),
            Length(short(sprite.height())),
        );
        self.canvas(place, &canvas);
    }

    /// Draws a picture in the middle of an area, as large as fits.
    pub fn picture(&mut self, area: Rect, picture: Picture) {
        let Some(size) = self.picture_size(picture, area.width, area.height) else {
            return;
        };
        if self.theme.is_ascii {
            let place = area.centered(Length(size.width), Length(size.height));
            let text = Text::styled(picture.in_ascii(), self.style(picture.ink()));
            self.render(text, place);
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
        for cell in &mut self.buffer.content {
            let symbol = cell.symbol().chars().next().unwrap_or(' ');
            if symbol == NO_BREAK_SPACE {
                cell.set_char(' ');
            } else if self.theme.is_ascii && !cell.symbol().is_ascii() {
                cell.set_char(render::ascii(symbol));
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
