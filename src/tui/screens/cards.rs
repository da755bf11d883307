//! The cards between two boards: a chapter's first and last words, a finale, the day's results.

use std::mem;

use ratatui::layout::{Constraint::Length, Margin, Rect};

use super::Screen;
use crate::{
    modes::{Card, Next},
    render::Tone,
    tui::{
        context::{Context, Place},
        input::{Command, Gesture, Offer, Target},
        widgets::{Column, Page, Pen, sample, text_height},
    },
};

const WIDTH: u16 = 72;
const TEXT_WIDTH: u16 = 56;
const HEIGHT: u16 = 19;
const LARGE_HEIGHT: u16 = 30;
const LEAST_PICTURE_HEIGHT: u16 = 5;

/// Shows each card in turn, and then goes on.
pub struct CardScreen {
    next: Next,
}

impl CardScreen {
    pub fn new(next: Next) -> Self {
        Self { next }
    }

    fn card(&self) -> Option<&Card> {
        self.next.cards.first()
    }

    fn turn(&mut self, cx: &mut Context) {
        if self.next.cards.len() > 1 {
            self.next.cards.remove(0);
            return;
        }
        // The last card stays in view while the board is made.
        let board = Next {
            upcoming: mem::take(&mut self.next.upcoming),
            ..Next::default()
        };
        cx.follow(board, Place::Instead);
    }
}

impl Screen for CardScreen {
    fn title(&self) -> String {
        self.card()
            .map_or("", |card| card.puzzle.profile().title)
            .into()
    }

    fn offers(&self) -> Vec<Offer> {
        vec![
            Offer::new(Command::Accept, "go on").in_footer(),
            Offer::hidden([Command::NextLevel]),
        ]
    }

    fn run(&mut self, _: Command, cx: &mut Context) {
        self.turn(cx);
    }

    fn about(&self) -> &str {
        self.card().map_or("", |card| card.puzzle.profile().rules)
    }

    fn draw(&mut self, page: &mut Page, area: Rect, _: &Context) {
        let Some(card) = self.card() else {
            return;
        };
        let height = if area.height > LARGE_HEIGHT {
            LARGE_HEIGHT
        } else {
            HEIGHT
        };
        let outline = area.centered(Length(WIDTH), Length(height));
        let ink = if card.is_festive {
            Tone::Gold
        } else {
            Tone::Accent
        };
        page.render(page.frame(ink), outline);
        let title = if card.is_festive {
            format!("✦ {} ✦", card.title)
        } else {
            card.title.clone()
        };

        let inside = outline.inner(Margin::new(2, 2));
        let text_rows = text_height(&card.text, inside.width.min(TEXT_WIDTH));
        let mut column = Column::new(page, inside);
        column.centred_line(&title, Pen::bold(ink));
        // Below the picture: a gap, the text, a gap and the score.
        let picture = column.take_all_but(text_rows + 2).inner(Margin::new(0, 1));
        if picture.height >= LEAST_PICTURE_HEIGHT {
            sample(column.page, picture, card.puzzle);
        }
        let text = column
            .take(text_rows)
            .centered_horizontally(Length(TEXT_WIDTH));
        Column::new(column.page, text).centred_text(&card.text, Tone::Text);
        column.gap();
        column.centred_line(&card.score, Tone::Gold);
    }

    fn point(&mut self, gesture: Gesture, _: Target, cx: &mut Context) {
        if gesture == Gesture::Press {
            self.turn(cx);
        }
    }
}
