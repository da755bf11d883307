//! Asks the contest's own question before the first move.

use ratatui::layout::Rect;

use super::play::{PlayScreen, ScoredGame};
use crate::{
    engine::{Answer, Goal, Scene},
    format::words::{capitalised, yes_no},
    grid::Pos,
    render::Tone,
    tui::{
        context::{Context, Place},
        input::{Gesture, Key},
        keys::{Binding, Keys, turn},
        page::{Page, Pen, Target, cut_rows},
        screen::Screen,
        widgets::Column,
    },
};

pub struct CallScreen {
    scored: ScoredGame,
    call: Answer,
    selected: usize,
}

impl CallScreen {
    pub fn new(scored: ScoredGame) -> Self {
        let call = match scored.solved().answer() {
            Answer::Least(_) => Answer::Least(0),
            Answer::Forces(_) => Answer::Forces([false; 3]),
        };
        Self {
            scored,
            call,
            selected: 0,
        }
    }

    fn change(&mut self, by: isize, _: &mut Context) {
        match &mut self.call {
            Answer::Least(number) => *number = (*number + by as i64).max(0),
            Answer::Forces(forces) => forces[self.selected] ^= true,
        }
    }

    fn commit(&mut self, cx: &mut Context) {
        self.scored.called = Some(self.call.to_string());
        cx.show(
            Place::Instead,
            Box::new(PlayScreen::new(self.scored.clone())),
        );
    }
}

impl Screen for CallScreen {
    fn heading(&self, _: &Context) -> [String; 2] {
        [self.scored.label(), String::new()]
    }

    fn keys(&self, _: &Context) -> Vec<Binding> {
        let mut keys = Keys::<Self>::new();
        keys.across("change", Self::change).footer();
        match self.call {
            Answer::Forces(_) => keys
                .along("choose", |call, by, _| {
                    call.selected = turn(call.selected, by, Goal::ALL.len())
                })
                .footer(),
            Answer::Least(number) => {
                let digits = ('0'..='9')
                    .map(Key::Char)
                    .zip((0..).map(move |digit| number % 100_000 * 10 + digit));
                keys.group(
                    "0-9",
                    "type",
                    [(Key::Backspace, number / 10)].into_iter().chain(digits),
                    |call, number, _| call.call = Answer::Least(number),
                )
                .footer();
                keys.along("change", |call, by, cx| call.change(-by, cx))
            }
        };
        keys.bind(Key::Enter, "call it", Self::commit).footer();
        keys.done()
    }

    fn about(&self) -> &str {
        self.scored.kind().profile().rules
    }

    fn draw(&mut self, page: &mut Page, area: Rect, cx: &Context) {
        let (kind, (top, body)) = (self.scored.kind(), cut_rows(area, 1));
        page.write_centred(
            top,
            &format!("Call it: {}.", kind.profile().question),
            Tone::Text,
        );
        let (board, panel) = self.scored.view.split(body, 25);
        self.draw_board(page, board, cx);
        let names = Goal::ALL.map(|goal| capitalised(goal.noun()));
        let rows: Vec<_> = match self.call {
            Answer::Least(number) => vec![("Answer", number.to_string())],
            Answer::Forces(forces) => names
                .iter()
                .zip(forces)
                .map(|(name, forced)| (name.as_str(), yes_no(forced).into()))
                .collect(),
        };
        let mut column = Column::new(page, panel);
        column
            .say("Your call", Pen::bold(Tone::Text))
            .gap()
            .form(&rows, self.selected);
        column
            .aside(
                "Work it out in your head. Then prove it on the board.",
                Tone::Dim,
            )
            .legend(kind);
    }

    fn draw_board(&mut self, page: &mut Page, area: Rect, _: &Context) {
        self.scored.view.draw(
            page,
            area,
            &Scene::opening(&self.scored.game.solved.level),
            Pos::START,
        );
    }

    fn point(&mut self, gesture: Gesture, target: Target, cx: &mut Context) {
        match (gesture, target) {
            (Gesture::Press, Target::Item(index)) => {
                self.selected = index;
                self.change(1, cx);
            }
            (Gesture::Wheel(dir), _) => self.change(-dir.sign(), cx),
            _ => {}
        }
    }
}
