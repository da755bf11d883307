//! Text set from the top of an area down.

use ratatui::layout::Rect;

use crate::{
    engine::{Kind, Piece},
    render::{Tone, glyph},
    tui::page::{Page, Pen, Target, cut_columns, cut_rows, short, width},
};

pub fn wrap(text: &str, width: u16) -> Vec<String> {
    let options = textwrap::Options::new(width.max(1).into())
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    if text.is_empty() {
        Vec::new()
    } else {
        textwrap::wrap(text, options)
            .into_iter()
            .map(String::from)
            .collect()
    }
}

pub struct Column<'p, 'a> {
    pub page: &'p mut Page<'a>,
    /// What is still free.
    pub area: Rect,
}

impl<'p, 'a> Column<'p, 'a> {
    pub const PAIR_WIDTH: u16 = 32;

    pub fn new(page: &'p mut Page<'a>, area: Rect) -> Self {
        Self { page, area }
    }

    pub fn take(&mut self, height: u16) -> Rect {
        let (taken, rest) = cut_rows(self.area, height);
        self.area = rest;
        taken
    }

    pub fn gap(&mut self) -> &mut Self {
        self.take(1);
        self
    }

    pub fn line(&mut self, text: &str, pen: impl Into<Pen>) {
        let area = self.take(1);
        self.page.write(area, text, pen);
    }

    pub fn height_of(&self, text: &str) -> u16 {
        short(wrap(text, self.area.width).len())
    }

    /// A paragraph. If it does not fit, its last line says so.
    pub fn say(&mut self, text: &str, pen: impl Into<Pen>) -> &mut Self {
        let (mut lines, pen, room) = (
            wrap(text, self.area.width),
            pen.into(),
            usize::from(self.area.height),
        );
        if lines.len() > room && room > 0 {
            lines[room - 1].push('…');
        }
        lines
            .iter()
            .take(room)
            .for_each(|line| self.line(line, pen));
        self
    }

    /// A paragraph after a gap, or nothing if there is no room for all of it.
    pub fn aside(&mut self, text: &str, pen: impl Into<Pen>) -> &mut Self {
        if !text.is_empty() && self.height_of(text) < self.area.height {
            self.gap().say(text, pen)
        } else {
            self
        }
    }

    pub fn pair(&mut self, name: &str, value: &str) -> &mut Self {
        let area = self.take(1);
        let area = self.page.write_right(
            cut_columns(area, Self::PAIR_WIDTH).0,
            value,
            Pen::bold(Tone::Text),
        );
        self.page.write(area, name, Tone::Dim);
        self
    }

    pub fn tabs(&mut self, names: &[&str], selected: usize) -> &mut Self {
        let mut area = self.take(1);
        for (index, name) in names.iter().enumerate() {
            self.page
                .hit(cut_columns(area, width(name) + 2).0, Target::Tab(index));
            let pen = if index == selected {
                Pen::lit()
            } else {
                Tone::Dim.into()
            };
            area = self.page.write(area, &format!(" {name} "), pen);
        }
        self
    }

    /// Named values, of which Left and Right turn the selected one.
    pub fn form(&mut self, rows: &[(&str, String)], selected: usize) -> &mut Self {
        for (index, (name, value)) in rows.iter().enumerate() {
            let (area, is_chosen) = (self.take(1), index == selected);
            let value = if is_chosen {
                format!("‹ {value} › ")
            } else {
                format!("{value}   ")
            };
            self.page.item(
                area,
                index,
                &format!(" {name}"),
                (&value, Tone::Accent),
                is_chosen,
            );
        }
        self
    }

    /// What the pieces are, if there is room for them all.
    pub fn legend(&mut self, kind: Kind) -> &mut Self {
        let legend = kind.profile().legend;
        if usize::from(self.area.height) > legend.len() {
            self.gap();
            legend
                .iter()
                .for_each(|&(piece, meaning)| self.piece(piece, meaning));
        }
        self
    }

    fn piece(&mut self, piece: Piece, meaning: &str) {
        let area = self.take(1);
        let area = self.page.write(
            area,
            &format!(" {} ", glyph(piece)),
            Pen::bold(Tone::ink(piece)).on(Tone::ground(piece)),
        );
        self.page.write(cut_columns(area, 1).1, meaning, Tone::Dim);
    }
}
