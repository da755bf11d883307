//! Reading the problem, as a judge would pose it.

use ratatui::layout::Rect;

use super::common;
use crate::{
    format::write,
    judge::Problem,
    modes::tutorial,
    render::Tone,
    store::tutorial::TutorialStep,
    tui::{
        context::Context,
        input::{Command, Offer},
        screens::Screen,
        widgets::{Page, Pen},
    },
};

/// The statement, its limits, and the step's board as an example.
pub struct StatementScreen {
    step: TutorialStep,
    statement: String,
    limits: String,
    example: String,
}

impl StatementScreen {
    pub fn new(step: TutorialStep, problem: &Problem) -> Self {
        let board = step.level().board;
        let alphabet = step.kind.profile().alphabet;
        let argument = write::brackets(&board, alphabet);
        let function = &problem.signature.name;
        let answer = step.kind.answer(&board);
        Self {
            step,
            statement: problem.function_statement(),
            limits: problem.function_limits(alphabet),
            example: format!("{function}({}) is {answer}.", argument.trim_end()),
        }
    }
}

impl Screen for StatementScreen {
    fn title(&self) -> String {
        common::title(self.step)
    }

    fn corner(&self, _: &Context) -> String {
        self.step.place()
    }

    fn offers(&self) -> Vec<Offer> {
        let mut offers = vec![Offer::new(Command::Accept, "go on").in_footer()];
        offers.extend(common::skip_offers());
        offers
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        if command == Command::Accept {
            cx.save([tutorial::done(self.step)]);
        }
        common::go_on(self.step, cx);
    }

    fn about(&self) -> &str {
        &self.statement
    }

    fn draw(&mut self, page: &mut Page, area: Rect, _: &Context) {
        let mut sheet = common::sheet(page, area);
        let (title, body) = self.statement.split_once("\n\n").unwrap_or_default();
        sheet.line(title, Pen::bold(Tone::Accent));
        sheet.aside(body, Tone::Text);
        sheet.say(&self.example, Tone::Gold);
        sheet.aside(&self.limits, Tone::Dim);
    }
}
