//! One method's side of a demo.

use std::sync::Arc;

use ratatui::layout::Rect;

use crate::{
    engine::{CodeLine, Demo, Frame, Mark, Method, Scene, SolvedLevel},
    grid::Pos,
    render::Tone,
    tui::{
        area::short,
        background::Background,
        context::Context,
        page::{Page, Pen},
        request::Request,
        widgets::{Column, Viewport, wrap},
    },
};

/// Up to this many cells and steps, a frame takes only milliseconds.
const MOST_QUICK_CELLS: usize = 20_000;
const MOST_QUICK_STEPS: usize = 200_000;
/// Keeps a counter's name and number on one line.
const NO_BREAK_SPACE: &str = "\u{a0}";

/// A frame, and which one it is.
struct NumberedFrame {
    index: usize,
    frame: Frame,
}

/// A demo, with the frame that is shown of it.
pub struct Lane {
    pub demo: Arc<Demo>,
    pub view: Viewport,
    shown: NumberedFrame,
    next: Background<NumberedFrame>,
}

impl Lane {
    pub fn new(solved: Arc<SolvedLevel>, method: &'static Method) -> Self {
        let view = Viewport::new(&solved.level);
        let demo = Arc::new(Demo::new(solved, method));
        let shown = NumberedFrame {
            index: 0,
            frame: demo.frame(0),
        };
        Self {
            demo,
            view,
            shown,
            next: Background::default(),
        }
    }

    /// Whether a frame can be made on the drawing thread.
    pub fn is_quick(&self) -> bool {
        self.demo.solved.board().size().cells() <= MOST_QUICK_CELLS
            && self.demo.last <= MOST_QUICK_STEPS
    }

    /// Catches up with the demo's step. On a large board the old frame stays until the new one is
    /// ready, and a held key skips those in between.
    pub fn show(&mut self, index: usize, cx: &mut Context) {
        if let Some(ready) = self.next.take() {
            self.shown = ready;
        }
        let index = index.min(self.demo.last);
        if index == self.shown.index || self.next.is_busy() {
            return;
        }
        let demo = self.demo.clone();
        let make = move || NumberedFrame {
            index,
            frame: demo.frame(index),
        };
        if self.is_quick() {
            self.shown = make();
        } else {
            cx.request(Request::Background(self.next.start(make)));
        }
    }

    pub fn is_at_end(&self) -> bool {
        self.shown.frame.answer.is_some()
    }

    /// The cell to keep in view.
    fn focus(&self, asked: Option<Pos>) -> Option<Pos> {
        let end = self.is_at_end().then(|| self.demo.solved.board().last());
        asked.or(self.shown.frame.step.at).or(end)
    }

    fn scene(&self, asked: Option<Pos>) -> Scene<'_> {
        let mut scene = self.shown.frame.scene(&self.demo.solved);
        if let Some(cell) = asked {
            scene.marks.insert(cell, Mark::Look);
        }
        scene
    }

    /// `asked` is the cell that a question is about.
    pub fn draw_board(&self, page: &mut Page, area: Rect, asked: Option<Pos>) {
        let focus = self.focus(asked).unwrap_or(Pos::START);
        self.view.draw(page, area, &self.scene(asked), focus);
    }

    pub fn draw_minimap(&self, column: &mut Column, asked: Option<Pos>) {
        let mut scene = self.scene(asked);
        scene.token = self.focus(asked);
        self.view.draw_minimap(column, &scene);
    }

    pub fn draw_pseudocode(&self, column: &mut Column) {
        let width = usize::from(column.area.width.saturating_sub(1));
        for (index, line) in self.demo.method.pseudocode.iter().enumerate() {
            if self.shown.frame.step.line == Some(CodeLine(index)) {
                column.line(&format!("▶{line:<width$}"), Pen::item(Tone::Text, true));
            } else {
                column.line(&format!(" {line:<width$}"), Tone::Dim);
            }
        }
    }

    pub fn draw_counters(&self, column: &mut Column) {
        let mut counters = Vec::new();
        for counter in &self.shown.frame.step.counters {
            counters
                .push(format!("{} {}", counter.name, counter.value).replace(' ', NO_BREAK_SPACE));
        }
        for line in wrap(&counters.join("  "), column.area.width) {
            column.line(&line.replace(NO_BREAK_SPACE, " "), Pen::bold(Tone::Accent));
        }
    }

    /// The method's structures share the room. Where there is enough for only one, it is the first.
    pub fn draw_listings(&self, column: &mut Column, most_rows: u16) {
        let listings = &self.shown.frame.step.listings;
        for (index, listing) in listings.iter().enumerate() {
            let room = column.area.height;
            let share = (room / short(listings.len() - index)).max(2).min(room);
            let rows = share.saturating_sub(1).min(most_rows);
            if rows > 0 {
                column.line(listing.name, Tone::Dim);
                let items = abridged(&listing.items, |text| column.height_of(text) <= rows);
                column.say(&items, Tone::Value);
            }
        }
    }

    /// The step in words, or the answer at the end.
    pub fn draw_sentence(&self, column: &mut Column) {
        if let Some(answer) = self.shown.frame.answer {
            column.line(&format!("Answer {answer}"), Pen::bold(Tone::Gold));
        }
        // In a tight place, whole sentences go rather than half of one.
        let text = self.shown.frame.step.sentence.as_str();
        let shorter = text.rmatch_indices(". ").map(|(end, _)| &text[..=end]);
        let mut longest_first = [text].into_iter().chain(shorter);
        let fitting = longest_first.find(|text| column.height_of(text) <= column.area.height);
        column.say(fitting.unwrap_or(text), Tone::Text);
    }
}

/// As many items from both ends as fit.
fn abridged(items: &[String], fits: impl Fn(&str) -> bool) -> String {
    let whole = if items.is_empty() {
        "(empty)".into()
    } else {
        items.join(" ")
    };
    if fits(&whole) {
        return whole;
    }
    for kept in (1..items.len()).rev() {
        let front = items[..kept.div_ceil(2)].join(" ");
        let back = items[items.len() - kept / 2..].join(" ");
        let text = format!("{front} … {back}");
        if fits(&text) {
            return text;
        }
    }
    "…".into()
}
