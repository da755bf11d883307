//! One method's side of a demo.

use std::sync::Arc;

use ratatui::layout::Rect;

use crate::{
    engine::{Demo, Frame, Listing, Mark, Method, SolvedLevel},
    grid::Pos,
    render::Tone,
    tui::{
        page::{Page, Pen, short},
        widgets::{Column, Viewport, wrap},
    },
};

pub struct Lane {
    pub demo: Demo,
    pub view: Viewport,
    /// The cell that a question is about.
    pub asked: Option<Pos>,
    /// The frame last drawn. Only drawing makes one, so a held key skips those in between.
    shown: (usize, Frame),
}

impl Lane {
    pub fn new(solved: Arc<SolvedLevel>, method: &'static Method) -> Self {
        let (view, demo) = (Viewport::new(&solved.level), Demo::new(solved, method));
        Self {
            shown: (0, demo.frame(0)),
            demo,
            view,
            asked: None,
        }
    }

    pub fn frame(&mut self, index: usize) -> &Frame {
        let index = index.min(self.demo.last);
        if self.shown.0 != index {
            self.shown = (index, self.demo.frame(index));
        }
        &self.shown.1
    }

    /// With a panel, what is left of that holds a minimap.
    pub fn draw_board(&mut self, page: &mut Page, area: Rect, index: usize, panel: Option<Rect>) {
        let end = self.demo.solved.board().size().last();
        let focus = self
            .asked
            .or(self.frame(index).step.at)
            .or((index >= self.demo.last).then_some(end));
        let mut scene = self.shown.1.scene(&self.demo.solved);
        scene
            .marks
            .extend(self.asked.map(|cell| (cell, Mark::Look)));
        self.view
            .draw(page, area, &scene, focus.unwrap_or(Pos::START));
        scene.token = focus;
        panel.inspect(|&panel| self.view.minimap(&mut Column::new(page, panel), &scene));
    }

    pub fn warn(&self, column: &mut Column) {
        if self.demo.method.is_tempting() {
            column.line("✗ Tempting, and wrong", Pen::bold(Tone::Bad));
        }
    }

    pub fn pseudocode(&self, column: &mut Column) {
        for (index, line) in self.demo.method.pseudocode.iter().enumerate() {
            let is_live = self.shown.1.step.line == Some(crate::engine::CodeLine(index));
            let text = format!(
                "{}{line:<1$}",
                if is_live { '▶' } else { ' ' },
                usize::from(column.area.width.saturating_sub(1))
            );
            column.line(
                &text,
                Pen::item(if is_live { Tone::Text } else { Tone::Dim }, is_live),
            );
        }
    }

    pub fn counters(&self, column: &mut Column) {
        let counters: Vec<_> = self
            .shown
            .1
            .step
            .counters
            .iter()
            .map(
                |crate::engine::Reading {
                     name,
                     value: number,
                 }| format!("{name}\u{a0}{number}").replace(' ', "\u{a0}"),
            )
            .collect();
        for line in wrap(&counters.join("  "), column.area.width) {
            column.line(&line.replace('\u{a0}', " "), Pen::bold(Tone::Accent));
        }
    }

    pub fn listings(&self, column: &mut Column, most_rows: u16) {
        let listings = &self.shown.1.step.listings;
        for (index, listing) in listings.iter().enumerate() {
            // Where there is room for only one, it is the first.
            let share = (column.area.height / short(listings.len() - index))
                .max(2)
                .min(column.area.height);
            let rows = share.saturating_sub(1).min(most_rows);
            if rows > 0 {
                column.line(listing.name, Tone::Dim);
                let items = abridged(listing, |text| column.height_of(text) <= rows);
                column.say(&items, Tone::Value);
            }
        }
    }

    /// The step in words, or the answer at the end.
    pub fn sentence(&self, column: &mut Column) {
        if let Some(answer) = self.shown.1.answer {
            column.line(&format!("Answer {answer}"), Pen::bold(Tone::Gold));
        }
        // In a tight place, whole sentences go rather than half of one.
        let text = &self.shown.1.step.sentence;
        let shorter = text.rmatch_indices(". ").map(|(end, _)| &text[..=end]);
        let fitting = [text.as_str()]
            .into_iter()
            .chain(shorter)
            .find(|text| column.height_of(text) <= column.area.height);
        column.say(fitting.unwrap_or(text), Tone::Text);
    }
}

/// As many items from both ends as fit.
fn abridged(Listing { items, .. }: &Listing, fits: impl Fn(&str) -> bool) -> String {
    let ends = |kept: usize| {
        format!(
            "{} … {}",
            items[..kept.div_ceil(2)].join(" "),
            items[items.len() - kept / 2..].join(" ")
        )
    };
    let whole = if items.is_empty() {
        "(empty)".into()
    } else {
        items.join(" ")
    };
    [whole]
        .into_iter()
        .chain((1..items.len()).rev().map(ends))
        .find(|text| fits(text))
        .unwrap_or("…".into())
}
