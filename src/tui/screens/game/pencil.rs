//! Noting a number, a yes or a no in the cells of a game.

use std::time::Duration;

use super::moves;
use crate::{
    engine::{play::PencilMark, puzzle::Level, scene::Scene},
    grid::{Dir, Pos},
    modes::ScoredGame,
    render::Tone,
    tui::{
        context::{Context, Destination},
        input::{Command, Gesture, Offer, Target},
        screens::board::Activity,
        widgets::{Column, MarkInput, Minimap, Pen, draw_legend},
    },
};

/// The board, with a cursor on it and the token at rest.
pub struct Pencil {
    scored: ScoredGame,
    cursor: Pos,
    input: MarkInput,
}

impl Pencil {
    pub fn new(scored: ScoredGame) -> Self {
        Self {
            cursor: scored.game.now().at,
            scored,
            input: MarkInput::default(),
        }
    }

    fn mark(&self) -> Option<PencilMark> {
        self.scored.game.pencil.get(&self.cursor).copied()
    }

    fn note(&mut self, mark: Option<PencilMark>, cx: &mut Context) {
        let marks = &mut self.scored.game.pencil;
        match mark {
            Some(mark) => marks.insert(self.cursor, mark),
            None => marks.remove(&self.cursor),
        };
        cx.save(self.scored.keep());
    }
}

/// What a click turns a mark into.
fn after_click(mark: Option<PencilMark>) -> Option<PencilMark> {
    match mark {
        None => Some(PencilMark::Yes),
        Some(PencilMark::Yes) => Some(PencilMark::No),
        Some(PencilMark::No | PencilMark::Number(_)) => None,
    }
}

impl Activity for Pencil {
    fn level(&self) -> &Level {
        self.scored.level()
    }

    fn cursor(&mut self) -> Option<&mut Pos> {
        Some(&mut self.cursor)
    }

    fn clock(&mut self) -> Option<&mut Duration> {
        Some(&mut self.scored.time)
    }

    fn title(&self) -> String {
        self.scored.label()
    }

    fn offers(&self) -> Vec<Offer> {
        let mut offers = vec![Offer::arrows("cell").in_footer()];
        offers.extend(MarkInput::number_offers());
        offers.extend(MarkInput::yes_no_offers());
        offers.extend([
            Offer::new(Command::Accept, "done").in_footer(),
            Offer::new(Command::Erase, "erase").in_footer(),
            Offer::new(Command::ClearText, "erase all marks"),
            Offer::hidden([Command::Pencil, Command::Dismiss]),
        ]);
        offers
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Move(_) => self.input.start_afresh(),
            Command::Type(_) | Command::Yes | Command::No | Command::Erase => {
                let mark = self.input.apply(command, self.mark());
                self.note(mark, cx);
            }
            Command::ClearText => {
                self.input.start_afresh();
                self.scored.game.pencil.clear();
                self.note(None, cx);
            }
            _ => cx.replace(Destination::Play(Box::new(self.scored.clone()))),
        }
    }

    fn draw_heading(&self, top: &mut Column) {
        moves::draw_aim(top, &self.scored.game);
    }

    fn scene(&self, _: &Context) -> Scene<'_> {
        moves::scene(&self.scored.game)
    }

    fn draw_panel(&self, column: &mut Column, _: Minimap, _: &Context) {
        column.line("Pencil", Pen::bold(Tone::Accent));
        let mark = self.mark().map(|mark| mark.to_string());
        column.pair(&format!("Cell {}", self.cursor), &mark.unwrap_or_default());
        column.aside(
            "Note a number, a yes or a no. Marks are saved, and are not help.",
            Tone::Text,
        );
        column.aside(
            "Click a cell again for yes or no; the wheel counts.",
            Tone::Dim,
        );
        draw_legend(column, self.scored.kind(), None);
    }

    fn click(&mut self, gesture: Gesture, target: Target, cx: &mut Context) {
        self.input.start_afresh();
        if gesture == Gesture::Press && target == Target::Cell(self.cursor) {
            self.note(after_click(self.mark()), cx);
        }
    }

    fn turn_wheel(&mut self, dir: Dir, target: Target, cx: &mut Context) -> bool {
        let Target::Cell(pos) = target else {
            return false;
        };
        self.cursor = pos;
        let mark = self.input.count(self.mark(), -dir.sign());
        self.note(Some(mark), cx);
        true
    }
}
