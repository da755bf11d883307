//! Asks the contest's own question before the first move.

use ratatui::layout::Rect;

use crate::{
    engine::{Answer, Goal, Scene},
    format::words::{capitalised, yes_no},
    grid::{Dir, Pos},
    render::Tone,
    tui::{
        area::cut_rows,
        command::Command,
        context::Context,
        destination::{Destination, GameInView},
        offer::Offer,
        page::{Page, Pen},
        pointer::{Gesture, Target},
        screen::Screen,
        widgets::{Column, Field, Viewport, wrapped_index},
    },
};

/// A typed answer keeps its last six digits.
const TYPING_MODULUS: i64 = 1_000_000;

/// The board, beside a form for its answer.
pub struct CallScreen {
    game: GameInView,
    call: Answer,
    selected: usize,
}

impl CallScreen {
    pub fn new(game: GameInView) -> Self {
        let call = match game.scored.solved().answer() {
            Answer::Least(_) => Answer::Least(0),
            Answer::Forces(_) => Answer::Forces([false; 3]),
        };
        Self {
            game,
            call,
            selected: 0,
        }
    }

    fn change(&mut self, by: isize) {
        match &mut self.call {
            Answer::Least(number) => *number = (*number + by as i64).max(0),
            Answer::Forces(forces) => forces[self.selected] = !forces[self.selected],
        }
    }

    fn fields(&self) -> Vec<Field> {
        match self.call {
            Answer::Least(number) => vec![Field::new("Answer", number)],
            Answer::Forces(forces) => {
                let field = |goal: Goal| {
                    Field::new(capitalised(goal.noun()), yes_no(forces[goal as usize]))
                };
                Goal::ALL.map(field).into()
            }
        }
    }
}

impl Screen for CallScreen {
    fn title(&self) -> String {
        self.game.scored.label()
    }

    fn offers(&self) -> Vec<Offer> {
        let mut offers = vec![Offer::left_right("change").in_footer()];
        match self.call {
            Answer::Forces(_) => offers.push(Offer::up_down("choose").in_footer()),
            Answer::Least(_) => {
                offers.push(Offer::digits().in_footer());
                offers.push(Offer::up_down("change"));
                offers.push(Offer::hidden([Command::Erase]));
            }
        }
        offers.push(Offer::new(Command::Accept, "call it").in_footer());
        offers
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match (command, self.call) {
            (Command::Move(dir @ (Dir::Left | Dir::Right)), _) => self.change(dir.sign()),
            (Command::Move(dir), Answer::Least(_)) => self.change(-dir.sign()),
            (Command::Move(dir), Answer::Forces(forces)) => {
                self.selected = wrapped_index(self.selected, dir.sign(), forces.len());
            }
            (Command::Type(digit), Answer::Least(number)) => {
                let digit = digit.to_digit(10).unwrap_or(0);
                self.call = Answer::Least((number * 10 + i64::from(digit)) % TYPING_MODULUS);
            }
            (Command::Erase, Answer::Least(number)) => self.call = Answer::Least(number / 10),
            (Command::Accept, call) => {
                let mut game = Box::new(self.game.clone());
                game.scored.call = Some(call.to_string());
                cx.replace(Destination::Play(game));
            }
            _ => {}
        }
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
        column.form(&self.fields(), self.selected);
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
        match (gesture, target) {
            (Gesture::Press, Target::Item(index)) => {
                self.selected = index;
                self.change(1);
            }
            (Gesture::Wheel(dir), _) => self.change(-dir.sign()),
            _ => {}
        }
    }
}
