//! Asks the contest's own question before the first move.

use ratatui::layout::Rect;

use super::Screen;
use crate::{
    engine::scene::Scene,
    grid::Pos,
    render::Tone,
    tui::{
        area::cut_rows,
        context::{Context, Destination, GameInView},
        input::{Command, Gesture, Offer, Target},
        widgets::{AnswerForm, Column, Page, Pen, Viewport},
    },
};

/// The board, beside a form for its answer.
pub struct CallScreen {
    game: GameInView,
    form: AnswerForm,
}

impl CallScreen {
    pub fn new(game: GameInView) -> Self {
        Self {
            form: AnswerForm::like(game.scored.solved().answer()),
            game,
        }
    }
}

impl Screen for CallScreen {
    fn title(&self) -> String {
        self.game.scored.label()
    }

    fn offers(&self) -> Vec<Offer> {
        let mut offers = self.form.offers();
        offers.push(Offer::new(Command::Accept, "call it").in_footer());
        offers
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        if command != Command::Accept {
            return self.form.run(command);
        }
        let Some(call) = self.form.submit(cx) else {
            return;
        };
        let mut game = Box::new(self.game.clone());
        game.scored.call = Some(call.to_string());
        cx.save(game.scored.keep());
        cx.replace(Destination::Play(game));
    }

    fn about(&self) -> &str {
        self.game.scored.kind().profile().rules
    }

    fn draw(&self, page: &mut Page, area: Rect, cx: &Context) {
        let kind = self.game.scored.kind();
        let (top, body) = cut_rows(area, 1);
        page.write_centred(
            top,
            &format!("Call it: {}.", kind.profile().question),
            Tone::Text,
        );
        let (board, panel) = self.game.view.split(body, Viewport::PANEL_WIDTH);
        self.draw_board(page, board, cx);

        let mut column = Column::new(page, panel);
        column.say("Your call", Pen::bold(Tone::Text));
        column.gap();
        self.form.draw(&mut column);
        column.aside(
            "Work it out in your head. Then prove it on the board.",
            Tone::Dim,
        );
        column.legend(kind);
    }

    fn draw_board(&self, page: &mut Page, area: Rect, _: &Context) {
        let scene = Scene::opening(self.game.scored.level());
        self.game.view.draw(page, area, &scene, Pos::START);
    }

    fn point(&mut self, gesture: Gesture, target: Target, _: &mut Context) {
        self.form.point(gesture, target);
    }
}
