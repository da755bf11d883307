//! The end of a storm: the score, the personal best, and each miss to review.

use ratatui::layout::{Constraint::Length, Flex, Layout, Margin, Rect};

use super::{Screen, game::moves};
use crate::{
    format::words::count,
    modes::{
        ScoredGame, Upcoming,
        storm::{self, Storm},
    },
    render::{Extent, Picture, Sprite, Tone},
    tui::{
        context::{Context, Destination, FinishedGame},
        input::{Command, Gesture, Offer, Target},
        widgets::{Column, Page, Pen, equal_columns, preview, sample, short, width, wrapped_index},
    },
};

const MOST_WIDTH: u16 = 156;
const MOST_HEIGHT: u16 = 42;
const STAR_WIDTH: u16 = 5;

/// The score above a row of the misses, with another storm after them.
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
            return cx.replace(Upcoming::Storm(self.storm.puzzle));
        };

        cx.open(Destination::Result(Box::new(FinishedGame {
            review: miss.game.review(),
            scored: miss.clone(),
            note: None,
            shows_values: false,
        })));
    }

    fn draw_score(&self, column: &mut Column) {
        let storm = &self.storm;
        let is_best = storm.solved > self.earlier_best;
        let cause = if storm.lives() == 0 {
            "No lives left"
        } else if storm.time_left.is_zero() {
            "Time is up"
        } else {
            "You stopped"
        };
        column.centred_line(&format!("{cause}   {}", storm.life_signs()), Tone::Dim);

        let room = Extent {
            width: column.area.width.into(),
            height: (column.area.height / 4).into(),
        };
        let print = Sprite::large_print(&storm.solved.to_string(), Tone::Gold);
        if let Some(print) = print.and_then(|print| print.grown_to(room))
            && !column.page.theme.is_ascii
        {
            let area = column.take(short(print.height()));
            column.page.sprite(area, &print);
            if is_best {
                let reach = short(print.width()) + 2 * (STAR_WIDTH + 3);
                let band = area.centered_horizontally(Length(reach));
                let sparks: [Rect; 2] = Layout::horizontal([STAR_WIDTH; 2])
                    .flex(Flex::SpaceBetween)
                    .areas(band);
                for spark in sparks {
                    column.page.picture(spark, Picture::Spark);
                }
            }
        }
        column.centred_line(
            &format!("{} solved", count(storm.solved, "board")),
            Pen::bold(Tone::Text),
        );
        if is_best {
            column.centred_line("✦ A new personal best! ✦", Pen::bold(Tone::Gold));
        } else {
            column.centred_line(&format!("Your best is {}.", self.earlier_best), Tone::Gold);
        }
    }

    /// Each missed board as it was played, side by side.
    fn draw_misses(&self, page: &mut Page, area: Rect) {
        let misses = &self.storm.misses;
        let places = equal_columns(area, misses.len());
        for (index, miss) in misses.iter().enumerate() {
            let card = places[index].inner(Margin::new(1, 0));
            let score = miss.game.summary().scores();
            let score = score.unwrap_or_else(|| miss.game.headline().into());
            let name = miss.mode.title(miss.level());
            let inside = page.choice_frame(card, &name, &score, index == self.selected);
            preview(page, inside, &moves::scene(&miss.game));
            page.target(card, Target::Item(index));
        }
    }

    /// With no miss to show, the puzzles that were played.
    fn draw_clean_sheet(&self, page: &mut Page, area: Rect) {
        let kinds = storm::puzzles_of(self.storm.puzzle);
        for (&kind, place) in kinds.iter().zip(equal_columns(area, kinds.len())) {
            let card = place.inner(Margin::new(1, 0));
            let inside = page.choice_frame(card, kind.profile().title, "no misses", false);
            sample(page, inside, kind);
        }
    }

    fn draw_button(&self, page: &mut Page, area: Rect) {
        let index = self.storm.misses.len();
        let pen = if index == self.selected {
            Pen::lit()
        } else {
            Pen::bold(Tone::Text).on(Tone::Card)
        };
        let label = "   Another storm   ";
        let button = area.centered(Length(width(label)), Length(1));
        page.write(button, label, pen);
        page.target(button, Target::Item(index));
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
            offers.insert(0, Offer::arrows("choose").in_footer());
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

    fn draw(&mut self, page: &mut Page, area: Rect, _: &Context) {
        let area = area.centered(Length(MOST_WIDTH), Length(MOST_HEIGHT));
        let mut column = Column::new(page, area);
        column.gap();
        self.draw_score(&mut column);
        column.gap();
        let cards = column.take_all_but(1);
        let button = column.take(1);
        if self.storm.misses.is_empty() {
            self.draw_clean_sheet(page, cards);
        } else {
            self.draw_misses(page, cards);
        }
        self.draw_button(page, button);
    }

    fn point(&mut self, gesture: Gesture, target: Target, cx: &mut Context) {
        if let (Gesture::Press, Target::Item(index)) = (gesture, target) {
            self.selected = index;
            self.open_selected(cx);
        }
    }
}
