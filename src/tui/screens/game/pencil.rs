//! Noting a number, a yes or a no in the cells of a game.

use std::time::Duration;

use ratatui::layout::Rect;

use crate::{
    engine::{play::PencilMark, scene::Mark},
    grid::Pos,
    render::Tone,
    tui::{
        area::cut_rows,
        context::{Context, Destination, GameInView},
        input::{Command, Gesture, Offer, Target},
        screens::{Screen, moves},
        widgets::{Column, MarkInput, Page, Pen, Viewport},
    },
};

/// The board, with a cursor on it and the token at rest.
pub struct PencilScreen {
    shown: GameInView,
    cursor: Pos,
    input: MarkInput,
}

impl PencilScreen {
    pub fn new(shown: GameInView) -> Self {
        Self {
            cursor: shown.scored.game.now().at,
            shown,
            input: MarkInput::default(),
        }
    }

    fn mark(&self) -> Option<PencilMark> {
        self.shown.scored.game.pencil.get(&self.cursor).copied()
    }

    fn note(&mut self, mark: Option<PencilMark>, cx: &mut Context) {
        let marks = &mut self.shown.scored.game.pencil;
        match mark {
            Some(mark) => marks.insert(self.cursor, mark),
            None => marks.remove(&self.cursor),
        };
        cx.save(self.shown.scored.keep());
    }

    fn go_to(&mut self, pos: Pos) {
        self.cursor = pos;
        self.input.start_afresh();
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

impl Screen for PencilScreen {
    fn title(&self) -> String {
        self.shown.scored.label()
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
            Command::Move(dir) => {
                let size = self.shown.scored.level().board.size();
                self.go_to(size.step(self.cursor, dir).unwrap_or(self.cursor));
            }
            Command::Type(_) | Command::Yes | Command::No | Command::Erase => {
                let mark = self.input.apply(command, self.mark());
                self.note(mark, cx);
            }
            Command::ClearText => {
                self.input.start_afresh();
                self.shown.scored.game.pencil.clear();
                self.note(None, cx);
            }
            _ => cx.replace(Destination::Play(Box::new(self.shown.clone()))),
        }
    }

    fn about(&self) -> &str {
        self.shown.scored.kind().profile().rules
    }

    fn draw(&self, page: &mut Page, area: Rect, cx: &Context) {
        let GameInView { scored, view } = &self.shown;
        let (top, body) = cut_rows(area, 1);
        page.write_centred(top, &scored.kind().aim(scored.solved()), Tone::Text);
        let (board, panel) = view.split(body, Viewport::PANEL_WIDTH);
        self.draw_board(page, board, cx);

        let mut column = Column::new(page, panel);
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
        column.legend(scored.kind());
    }

    fn draw_board(&self, page: &mut Page, area: Rect, _: &Context) {
        let mut scene = moves::scene(&self.shown.scored.game);
        scene.marks.insert(self.cursor, Mark::Current);
        self.shown.view.draw(page, area, &scene, self.cursor);
    }

    fn point(&mut self, gesture: Gesture, target: Target, cx: &mut Context) {
        let Target::Cell(pos) = target else {
            return;
        };
        match gesture {
            Gesture::Press if pos == self.cursor => {
                self.input.start_afresh();
                self.note(after_click(self.mark()), cx);
            }
            Gesture::Press | Gesture::Drag => self.go_to(pos),
            Gesture::Wheel(dir) => {
                self.go_to(pos);
                let mark = self.input.count(self.mark(), -dir.sign());
                self.note(Some(mark), cx);
            }
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Duration> {
        self.shown.scored.time = self.shown.scored.time.saturating_add(cx.passed);
        None
    }
}
