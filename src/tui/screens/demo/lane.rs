//! One method's side of a demo.

use std::{ops::RangeInclusive, sync::Arc};

use ratatui::layout::Rect;

use super::quiz::Question;
use crate::{
    engine::{
        puzzle::SolvedLevel,
        teach::{CodeLine, Demo, Frame, Method, Work},
    },
    grid::Pos,
    render::{self, Extent, Tone},
    tui::{
        context::{Context, Task},
        widgets::{Column, NO_BREAK_SPACE, Page, Pen, Viewport, short},
    },
};

/// The longest line of pseudocode and its marker.
pub const CODE_WIDTH: u16 = 39;
/// Up to this many cells and steps, a frame takes only milliseconds.
const MOST_QUICK_CELLS: usize = 20_000;
const MOST_QUICK_STEPS: usize = 200_000;

/// A frame, and which one it is.
struct NumberedFrame {
    index: usize,
    frame: Frame,
}

/// A demo, with the frame that is shown of it.
pub struct Lane {
    pub demo: Arc<Demo>,
    pub view: Viewport,
    /// The rows that the method's structure can use, if it has one.
    pub structure_rows: Option<RangeInclusive<usize>>,
    pub listing_count: u16,
    shown: NumberedFrame,
    next: Task<NumberedFrame>,
}

impl Lane {
    pub fn new(solved: Arc<SolvedLevel>, method: &'static Method) -> Self {
        let view = Viewport::new(&solved.level);
        let demo = Arc::new(Demo::new(solved, method));
        let shown = NumberedFrame {
            index: 0,
            frame: demo.frame(0),
        };
        let step = &shown.frame.step;
        Self {
            demo,
            view,
            structure_rows: step.structure.as_ref().map(render::structure_rows),
            listing_count: short(step.listings.len()),
            shown,
            next: Task::default(),
        }
    }

    /// Whether a frame can be made on the drawing thread.
    fn is_quick(&self) -> bool {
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
        if index == self.shown.index || self.next.is_running() {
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
            self.next = cx.spawn(move |_| make());
        }
    }

    pub fn is_at_end(&self) -> bool {
        self.shown.frame.answer.is_some()
    }

    /// Whether the method is a wrong one and has ended. Until then a class is still guessing.
    pub fn is_exposed(&self) -> bool {
        self.is_at_end() && self.demo.method.is_tempting()
    }

    /// Whether a tempting method gets the right answer on this board.
    pub fn is_lucky(&self) -> bool {
        self.demo.method.is_tempting() && !self.demo.is_cut_short() && !self.demo.is_defeated()
    }

    /// The work done by the frame that is shown.
    pub fn work(&self) -> Work {
        self.demo.work_by_frame[self.shown.index]
    }

    /// The cell to keep in view.
    fn focus(&self) -> Option<Pos> {
        let end = self.is_at_end().then(|| self.demo.solved.board().last());
        self.shown.frame.step.at.or(end)
    }

    pub fn draw_board(&mut self, page: &mut Page, area: Rect, question: Option<&Question>) {
        let frame = &self.shown.frame;
        let asked = question.and_then(Question::cell);
        let scene = match question {
            Some(_) => frame.question_scene(&self.demo.solved, asked),
            None => frame.scene(&self.demo.solved),
        };
        let focus = asked.or(self.focus()).unwrap_or(Pos::START);
        self.view.draw(page, area, &scene, focus);
    }

    pub fn draw_minimap(&self, column: &mut Column) {
        let mut scene = self.shown.frame.scene(&self.demo.solved);
        scene.token = self.focus();
        self.view.minimap(&scene).draw(column);
    }

    /// In too few rows, it scrolls to the live line.
    pub fn draw_pseudocode(&self, page: &mut Page, area: Rect) {
        let live = self.shown.frame.step.line;
        let rows_to_live = live.map_or(0, |CodeLine(index)| index + 1);
        let skipped = rows_to_live.saturating_sub(area.height.into());
        let lines = self.demo.method.pseudocode.iter().enumerate();
        for (row, (index, line)) in area.rows().zip(lines.skip(skipped)) {
            if live == Some(CodeLine(index)) {
                draw_as_live(page, row, line);
            } else {
                page.write(row, &format!(" {line}"), Tone::Dim);
            }
        }
    }

    pub fn draw_live_line(&self, page: &mut Page, area: Rect) {
        if let Some(CodeLine(index)) = self.shown.frame.step.line {
            draw_as_live(page, area, self.demo.method.pseudocode[index].trim_start());
        }
    }

    pub fn draw_structure(&self, page: &mut Page, area: Rect) {
        if let Some(structure) = &self.shown.frame.step.structure {
            let room = Extent {
                width: area.width.into(),
                height: area.height.into(),
            };
            page.canvas(area, &render::structure(structure, room));
        }
    }

    pub fn draw_counters(&self, column: &mut Column) {
        let mut counters = Vec::new();
        for counter in &self.shown.frame.step.counters {
            // A counter's name and number stay on one line.
            let text = format!("{} {}", counter.name, counter.value);
            counters.push(text.replace(' ', &NO_BREAK_SPACE.to_string()));
        }
        column.say(&counters.join("  "), Pen::bold(Tone::Accent));
    }

    /// Each takes a row for its name and one for its items.
    pub fn draw_listings(&self, column: &mut Column) {
        for listing in &self.shown.frame.step.listings {
            if column.area.height < 2 {
                return;
            }
            column.line(listing.name, Tone::Dim);
            match &listing.items[..] {
                [] => column.line("none yet", Tone::Dim),
                items => column.line(&items.join(" "), Tone::Value),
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

fn draw_as_live(page: &mut Page, area: Rect, line: &str) {
    let width = usize::from(area.width.saturating_sub(1));
    page.write(
        area,
        &format!("▶{line:<width$}"),
        Pen::item(Tone::Text, true),
    );
}
