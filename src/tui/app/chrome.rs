//! What surrounds every screen: the heading, the message, the footer, and any modal.

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::Line,
};

use super::modal::Modal;
use crate::{
    render::Tone,
    tui::{
        context::Context,
        input::{Offer, Target},
        screens::{LEAST_WIDTH, Screen},
        widgets::{Column, Page, Pen, key_names, text_height, width},
    },
};

const NAME: &str = " magrid";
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
            let mut column = Column::new(page, area.centered_vertically(Length(2)));
            column.centred_line("too small", Pen::bold(Tone::Text));
            column.centred_line(&format!("needs {LEAST_WIDTH}x{LEAST_HEIGHT}"), Tone::Dim);
            return;
        }
        let [top, rest, bottom] = Layout::vertical([Length(1), Fill(1), Length(1)]).areas(area);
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
        let [name, title] = Layout::horizontal([Length(width(NAME)), Fill(1)]).areas(area);
        page.write(name, NAME, Pen::bold(Tone::Accent).on(Tone::Card));
        page.write(
            title,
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
        let height = text_height(&text, area.width - 1).clamp(1, MOST_MESSAGE_ROWS);
        let [body, rows] = Layout::vertical([Fill(1), Length(height)]).areas(area);
        let [_, rows] = Layout::horizontal([Length(1), Fill(1)]).areas(rows);
        let is_taken = self
            .modal
            .as_deref()
            .is_some_and(|modal| modal.draw_line(page, rows, self.cx.now));
        if !is_taken {
            Column::new(page, rows).centred_text(&text, tone);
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
        let [board, aside] = Layout::horizontal([Fill(1), Length(panel.width)]).areas(area);
        screen.draw_board(page, board, self.cx);
        let inside = page.titled_frame(aside, panel.title, Pen::bold(Tone::Accent));
        modal.draw_panel(page, inside, screen.about(), self.offers);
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
                    keys: key_names(page.theme, &offer.keys),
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
        let [_, area] = Layout::horizontal([Length(1), Fill(1)]).areas(area);
        let places = Layout::horizontal(entries.iter().map(FooterEntry::width))
            .spacing(FOOTER_GAP)
            .split(area);
        for (entry, &place) in entries.iter().zip(places.iter()) {
            let line = Line::from(vec![
                page.span(&entry.keys, Pen::bold(Tone::Accent).on(Tone::Card)),
                page.span(
                    format!(" {}", entry.meaning),
                    Pen::from(Tone::Dim).on(Tone::Card),
                ),
            ]);
            page.render(line, place);
            page.target(place, Target::Command(entry.offer.main_command()));
        }
    }
}
