use ratatui::layout::{
    Constraint::{Length, Max},
    Layout, Rect,
};

use super::Reaction;
use crate::{
    grid::Dir,
    render::Tone,
    tui::{
        context::Topic,
        input::{Command, Offer, Target},
        widgets::{Page, Pen, width},
    },
};

/// A question to answer with yes or no. Since a yes loses something, it starts on no.
pub struct Confirm {
    topic: Topic,
    question: String,
    is_on_yes: bool,
}

impl Confirm {
    pub fn new(topic: Topic, question: String) -> Self {
        Self {
            topic,
            question,
            is_on_yes: false,
        }
    }

    pub fn offers() -> Vec<Offer> {
        vec![
            Offer::new(Command::Yes, "yes").in_footer(),
            Offer::new(Command::No, "no").in_footer(),
            Offer::left_right("choose").in_footer(),
            Offer::new(Command::Accept, "accept").in_footer(),
            Offer::hidden([
                Command::Dismiss,
                Command::Next,
                Command::Move(Dir::Up),
                Command::Move(Dir::Down),
            ]),
        ]
    }

    pub fn run(&mut self, command: Command) -> Reaction {
        let is_yes = match command {
            Command::Move(_) | Command::Next => {
                self.is_on_yes = !self.is_on_yes;
                return Reaction::Stay;
            }
            Command::Accept => self.is_on_yes,
            other => other == Command::Yes,
        };
        if is_yes {
            Reaction::Answer(self.topic.clone(), String::new())
        } else {
            Reaction::CLOSE
        }
    }

    pub fn draw(&self, page: &mut Page, area: Rect) {
        let question = Max(width(&self.question) + 2);
        let [words, yes, no] = Layout::horizontal([question, Length(5), Length(4)]).areas(area);
        page.write(words, &self.question, Pen::bold(Tone::Gold));
        page.write(yes, " yes ", Pen::item(Tone::Text, self.is_on_yes));
        page.write(no, " no ", Pen::item(Tone::Text, !self.is_on_yes));
        page.target(yes, Target::Command(Command::Yes));
        page.target(no, Target::Command(Command::No));
    }
}
