//! The end of a storm: the score, the personal best, and each miss to review.

use ratatui::layout::{Margin, Rect};

use crate::{
    format::words::count,
    modes::{ScoredGame, storm::Storm},
    render::Tone,
    tui::{
        area::{centred, cut_columns, skip_columns},
        command::Command,
        context::Context,
        destination::{Destination, FinishedGame, GameInView},
        offer::Offer,
        page::{ItemRow, Page, Pen},
        pointer::{Gesture, Target},
        screen::Screen,
        screens::moves,
        widgets::{Column, preview, wrapped_index},
    },
};

const MOST_WIDTH: u16 = 120;
const MOST_HEIGHT: u16 = 30;
const LIST_WIDTH: u16 = 32;

/// A list of the misses, with another storm at its end.
pub struct StormResultScreen {
    storm: Storm,
    earlier_best: u32,
    selected: usize,
}

impl StormResultScreen {
    pub fn new(storm: Storm, earlier_best: u32) -> Self {
        Self {
            storm,
            earlier_best,
            selected: 0,
        }
    }

    fn miss(&self) -> Option<&ScoredGame> {
        self.storm.misses.get(self.selected)
    }

    fn open_selected(&self, cx: &mut Context) {
        let Some(miss) = self.miss() else {
            return cx.replace(Destination::Storm(self.storm.puzzle));
        };

        cx.open(Destination::Result(Box::new(FinishedGame {
            review: miss.game.review(),
            game: GameInView::new(miss.clone()),
            note: None,
            shows_values: false,
        })));
    }

    fn draw_score(&self, column: &mut Column) {
        let storm = &self.storm;
        let cause = if storm.lives() == 0 {
            "No lives left"
        } else {
            "Time is up"
        };
        column.line(cause, Tone::Dim);
        column.gap();
        column.line(
            &format!("{} solved", count(storm.solved, "board")),
            Pen::bold(Tone::Text),
        );
        if storm.solved > self.earlier_best {
            column.line("✦ A new personal best! ✦", Pen::bold(Tone::Gold));
        } else {
            column.line(&format!("Your best is {}.", self.earlier_best), Tone::Gold);
        }
    }

    fn draw_item(&self, column: &mut Column, index: usize, name: &str) {
        let item = ItemRow {
            index,
            name: &format!(" {name}"),
            detail: "",
            detail_ink: Tone::Dim,
            is_chosen: index == self.selected,
        };
        let area = column.take(1);
        column.page.item(area, item);
    }
}

impl Screen for StormResultScreen {
    fn title(&self) -> String {
        "Storm".into()
    }

    fn offers(&self) -> Vec<Offer> {
        let action = if self.miss().is_some() {
            "review"
        } else {
            "play again"
        };
        let mut offers = vec![Offer::new(Command::Accept, action).in_footer()];
        if !self.storm.misses.is_empty() {
            offers.insert(0, Offer::up_down("choose").in_footer());
        }
        offers
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Move(dir) => {
                self.selected =
                    wrapped_index(self.selected, dir.sign(), self.storm.misses.len() + 1);
            }
            _ => self.open_selected(cx),
        }
    }

    fn draw(&self, page: &mut Page, area: Rect, _: &Context) {
        let area = centred(area, MOST_WIDTH, MOST_HEIGHT).inner(Margin::new(2, 2));
        let (list, picture) = cut_columns(area, LIST_WIDTH);
        if let Some(miss) = self.miss() {
            preview(page, skip_columns(picture, 2), &moves::scene(&miss.game));
        }
        let mut column = Column::new(page, list);
        self.draw_score(&mut column);
        if !self.storm.misses.is_empty() {
            column.aside("Your misses", Pen::bold(Tone::Dim));
        }
        for (index, miss) in self.storm.misses.iter().enumerate() {
            self.draw_item(&mut column, index, &miss.label());
        }
        column.gap();
        self.draw_item(&mut column, self.storm.misses.len(), "Another storm");
    }

    fn point(&mut self, gesture: Gesture, target: Target, cx: &mut Context) {
        if let (Gesture::Press, Target::Item(index)) = (gesture, target) {
            self.selected = index;
            self.open_selected(cx);
        }
    }
}
