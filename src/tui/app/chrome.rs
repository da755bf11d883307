//! What surrounds every screen: the heading, the message, the footer, and any modal.

use ratatui::layout::{Margin, Rect};

use super::modal::Modal;
use crate::{
    render::Tone,
    tui::{
        area::{
            centred, cut_last_columns, cut_last_rows, cut_rows, first_columns, row, short,
            skip_columns, width,
        },
        context::Context,
        input::{Offer, Target},
        screens::{LEAST_WIDTH, Screen},
        widgets::{Page, Pen, key_names, wrap},
    },
};

const LEAST_HEIGHT: u16 = 16;
const MOST_MESSAGE_ROWS: u16 = 4;
/// Help and quit come last in the footer, and stay however narrow the window is.
const FOOTER_ENTRIES_KEPT: usize = 2;
const FOOTER_GAP: u16 = 2;

/// All that is needed to draw a frame.
pub struct Chrome<'a> {
    pub offers: &'a [Offer],
    pub modal: Option<&'a mut Modal>,
    pub cx: &'a Context,
}

/// A key and its meaning, as the footer has them.
struct FooterEntry<'a> {
    offer: &'a Offer,
    keys: String,
    meaning: &'a str,
}

impl FooterEntry<'_> {
    fn width(&self) -> u16 {
        width(&self.keys) + 1 + width(self.meaning)
    }
}

impl Chrome<'_> {
    pub fn draw(&mut self, page: &mut Page, screen: Option<&mut Box<dyn Screen>>) {
        let area = page.area();
        if area.width < LEAST_WIDTH || area.height < LEAST_HEIGHT {
            let area = centred(area, area.width, 2);
            page.write_centred(area, "too small", Pen::bold(Tone::Text));
            page.write_centred(
                row(area, 1),
                &format!("needs {LEAST_WIDTH}x{LEAST_HEIGHT}"),
                Tone::Dim,
            );
            return;
        }
        let (top, rest) = cut_rows(area, 1);
        let (rest, bottom) = cut_last_rows(rest, 1);
        let caption = screen.as_ref().map(|screen| screen.caption(self.cx));
        let body = self.draw_message(page, rest, caption.unwrap_or_default());
        if let Some(screen) = screen {
            self.draw_heading(page, top, screen.as_ref());
            self.draw_body(page, body, screen.as_mut());
            // Last, since the help knows only once it is drawn whether it can scroll.
            self.draw_footer(page, bottom);
        }
    }

    fn draw_heading(&self, page: &mut Page, area: Rect, screen: &dyn Screen) {
        page.fill(area, Tone::Card);
        let corner = format!(" {} ", screen.corner(self.cx));
        let area = page.write_right(area, &corner, Pen::from(Tone::Gold).on(Tone::Card));
        let area = page.write(area, " magrid", Pen::bold(Tone::Accent).on(Tone::Card));
        page.write(
            area,
            &format!(" · {}", screen.title()),
            Pen::from(Tone::Text).on(Tone::Card),
        );
    }

    /// Takes the last rows of an area, and gives the rest.
    fn draw_message(&self, page: &mut Page, area: Rect, caption: String) -> Rect {
        let (text, tone) = match &self.cx.message {
            Some(message) => (message.text.clone(), message.tone),
            None => (caption, Tone::Dim),
        };
        let lines = wrap(&text, area.width - 1);
        let (body, rows) = cut_last_rows(area, short(lines.len()).clamp(1, MOST_MESSAGE_ROWS));
        let rows = skip_columns(rows, 1);
        let is_taken = self
            .modal
            .as_deref()
            .is_some_and(|modal| modal.draw_line(page, rows, self.cx.now));
        if !is_taken {
            for (index, line) in (0..).zip(&lines) {
                page.write_centred(row(rows, index), line, tone);
            }
        }
        body
    }

    /// A modal that needs room stands beside the board, and never over it.
    fn draw_body(&mut self, page: &mut Page, area: Rect, screen: &mut dyn Screen) {
        let panel = self
            .modal
            .as_ref()
            .and_then(|modal| modal.panel(area.width));
        let (Some(modal), Some(panel)) = (&mut self.modal, panel) else {
            return screen.draw(page, area, self.cx);
        };
        let (board, aside) = cut_last_columns(area, panel.width);
        screen.draw_board(page, board, self.cx);
        page.frame(aside, Tone::Faint);
        modal.draw_panel(
            page,
            aside.inner(Margin::new(2, 1)),
            screen.about(),
            self.offers,
        );
        page.write(
            skip_columns(aside, 2),
            &format!(" {} ", panel.title),
            Pen::bold(Tone::Accent),
        );
    }

    fn draw_footer(&self, page: &mut Page, area: Rect) {
        let modal_offers = self
            .modal
            .as_deref()
            .filter(|modal| modal.is_visible(self.cx.now))
            .map(Modal::offers);
        let mut entries = Vec::new();
        for offer in modal_offers.as_deref().unwrap_or(self.offers) {
            if let Some(meaning) = &offer.footer {
                entries.push(FooterEntry {
                    offer,
                    keys: key_names(page, &offer.keys),
                    meaning,
                });
            }
        }
        let needed = |entries: &[FooterEntry]| {
            entries
                .iter()
                .map(|entry| entry.width() + FOOTER_GAP)
                .sum::<u16>()
                - 1
        };
        while entries.len() > FOOTER_ENTRIES_KEPT && needed(&entries) > area.width {
            entries.remove(entries.len() - FOOTER_ENTRIES_KEPT - 1);
        }

        page.fill(area, Tone::Card);
        let mut area = skip_columns(area, 1);
        for entry in entries {
            page.target(
                first_columns(area, entry.width()),
                Target::Command(entry.offer.main_command()),
            );
            area = page.write(area, &entry.keys, Pen::bold(Tone::Accent).on(Tone::Card));
            area = page.write(
                area,
                &format!(" {}", entry.meaning),
                Pen::from(Tone::Dim).on(Tone::Card),
            );
            area = skip_columns(area, FOOTER_GAP);
        }
    }
}
