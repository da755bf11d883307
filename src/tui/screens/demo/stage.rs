//! Where everything goes in a demo.

use ratatui::layout::{Margin, Rect};

use super::DemoScreen;
use crate::{
    format::words::grouped,
    render::Tone,
    tui::{
        page::{Page, Pen, Target, centred, cut_columns, cut_rows, short},
        widgets::Column,
    },
};

/// The longest line of pseudocode and its marker.
const PANEL_WIDTH: u16 = 35;

impl DemoScreen {
    pub(super) fn draw_stage(&mut self, page: &mut Page, area: Rect) {
        let (area, timeline) = cut_rows(area, area.height.saturating_sub(1));
        for lane in &mut self.lanes {
            lane.frame(self.index);
        }
        if self.lanes.len() > 1 {
            self.draw_race(page, area)
        } else {
            self.draw_single(page, area)
        }
        self.draw_timeline(page, centred(timeline, 140, 1).inner(Margin::new(1, 0)));
    }

    fn draw_single(&mut self, page: &mut Page, area: Rect) {
        let (body, words) = cut_rows(area, area.height.saturating_sub(4));
        let lane = &mut self.lanes[0];
        let (board, panel) = lane.view.split(body, PANEL_WIDTH);
        let mut column = Column::new(page, panel);
        lane.warn(&mut column);
        lane.pseudocode(&mut column);
        lane.counters(column.gap());
        lane.asked = self.question.as_ref().and_then(|question| question.cell);
        if self.question.is_none() || lane.asked.is_some() {
            lane.listings(column.gap(), 5);
        }
        let idea = lane.demo.method.lesson.lines().next().unwrap_or_default();
        // At the foot, and only with room to spare, so that it never jumps about.
        if panel.height >= 18 + column.height_of(idea) && !lane.view.is_scrolling() {
            column.take(column.area.height.saturating_sub(column.height_of(idea)));
            column.say(idea, Tone::Dim);
        }
        let free = column.area;
        lane.draw_board(page, board, self.index, Some(free));

        let mut column = Column::new(page, centred(words, 120, 4).inner(Margin::new(1, 0)));
        if lane.frame(self.index).answer.is_none() && self.marking.is_none() {
            column.gap();
        }
        if let Some(question) = &self.question {
            return question.draw(&mut column);
        }
        self.marking.iter().for_each(|(is_right, text)| {
            column.line(
                text,
                Pen::bold(if *is_right { Tone::Good } else { Tone::Bad }),
            )
        });
        lane.sentence(&mut column);
    }

    fn draw_race(&mut self, page: &mut Page, area: Rect) {
        let (left, right) = cut_columns(area, area.width / 2);
        for (side, area) in [left, right].into_iter().enumerate() {
            if side > 0 {
                let leader = self.lanes[0].view.clone();
                self.lanes[side].view.imitate(&leader);
            }
            let (lane, is_tall) = (&mut self.lanes[side], area.height >= 34);
            let mut column = Column::new(page, area.inner(Margin::new(1, 0)));
            let (title, demo) = (column.take(1), &lane.demo);
            let state = if self.index >= demo.last {
                format!("done in {} steps", grouped(demo.last as u64))
            } else {
                demo.phase(self.index).into()
            };
            let title = column.page.write_right(
                title,
                &state,
                if self.index >= demo.last {
                    Tone::Gold
                } else {
                    Tone::Dim
                },
            );
            let title = column
                .page
                .write(title, demo.method.name, Pen::bold(Tone::Text));
            column.page.write(
                title,
                if demo.method.is_tempting() {
                    " ✗ wrong"
                } else {
                    ""
                },
                Pen::bold(Tone::Bad),
            );
            let board =
                column.take(
                    column
                        .area
                        .height
                        .saturating_sub(if is_tall { 16 } else { 7 }),
                );
            lane.draw_board(column.page, board, self.index, None);
            lane.counters(&mut column);
            if is_tall {
                let (code, listings) =
                    cut_columns(column.gap().take(7), PANEL_WIDTH.min(area.width));
                lane.pseudocode(&mut Column::new(column.page, code));
                lane.listings(&mut Column::new(column.page, cut_columns(listings, 2).1), 5);
            } else if lane.frame(self.index).answer.is_none() {
                let listings = column.take(2);
                lane.listings(&mut Column::new(column.page, listings), 1);
            }
            lane.sentence(&mut column);
        }
    }

    fn draw_timeline(&self, page: &mut Page, area: Rect) {
        let (last, longest) = (
            self.last().max(1),
            self.lanes
                .iter()
                .map(|lane| &lane.demo)
                .max_by_key(|demo| demo.last),
        );
        let Some(demo) = longest else { return };
        let total = grouped(self.last() as u64);
        let position = format!(" {:>1$}/{total}", grouped(self.index as u64), total.len());
        let (phase, track) = cut_columns(page.write_right(area, &position, Tone::Dim), 20);
        page.write(phase, demo.phase(self.index), Tone::Accent);
        let span = usize::from(track.width.saturating_sub(1)).max(1);
        let (place, now) = (|index: usize| index * span / last, self.index * span / last);
        for x in 0..=span {
            let (symbol, ink) = match (
                x.cmp(&now),
                demo.phases.iter().any(|phase| place(phase.first_step) == x),
            ) {
                (std::cmp::Ordering::Equal, _) => ("●", Tone::Gold),
                (std::cmp::Ordering::Less, starts) => {
                    (if starts { "╋" } else { "━" }, Tone::Accent)
                }
                (_, starts) => (if starts { "┼" } else { "─" }, Tone::Faint),
            };
            page.write(cut_columns(track, short(x)).1, symbol, ink);
        }
        page.hit_with(track, move |x, _| Target::Timeline(x as f64 / span as f64));
    }
}
