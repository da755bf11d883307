//! Asks the contest's own question before the first move.

use crate::{
    engine::{puzzle::Level, scene::Scene},
    grid::Dir,
    modes::ScoredGame,
    render::Tone,
    tui::{
        context::{Context, Destination},
        input::{Command, Gesture, Offer, Target},
        screens::board::Activity,
        widgets::{AnswerForm, Column, Minimap, Pen, draw_legend},
    },
};

/// The board, beside a form for its answer.
pub struct Calling {
    scored: ScoredGame,
    form: AnswerForm,
}

impl Calling {
    pub fn new(scored: ScoredGame) -> Self {
        Self {
            form: AnswerForm::like(scored.kind(), scored.solved().answer()),
            scored,
        }
    }
}

impl Activity for Calling {
    fn level(&self) -> &Level {
        self.scored.level()
    }

    fn title(&self) -> String {
        self.scored.label()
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
        let mut scored = Box::new(self.scored.clone());
        scored.call = Some(call.to_string());
        cx.save(scored.keep());
        cx.replace(Destination::Play(scored));
    }

    fn draw_heading(&self, top: &mut Column) {
        let question = self.scored.kind().profile().question;
        top.centred_line(&format!("Call it: {question}."), Tone::Text);
    }

    fn scene(&self, _: &Context) -> Scene<'_> {
        Scene::opening(self.level())
    }

    fn draw_panel(&self, panel: &mut Column, _: Minimap, _: &Context) {
        panel.say("Your call", Pen::bold(Tone::Text));
        panel.gap();
        self.form.draw(panel);
        panel.aside(
            "Work it out in your head. Then prove it on the board.",
            Tone::Dim,
        );
        draw_legend(panel, self.scored.kind(), None);
    }

    fn click(&mut self, gesture: Gesture, target: Target, _: &mut Context) {
        self.form.point(gesture, target);
    }

    fn turn_wheel(&mut self, dir: Dir, target: Target, _: &mut Context) -> bool {
        self.form.point(Gesture::Wheel(dir), target);
        true
    }
}
