//! Questions in the row above the footer: for a line of text, or for a yes or a no.

use ratatui::{
    layout::{
        Constraint::{Length, Max},
        Layout, Rect,
    },
    text::Line,
};
use tui_input::{Input, InputRequest};

use super::Reaction;
use crate::{
    format::printable,
    grid::Dir,
    render::Tone,
    tui::{
        context::Topic,
        input::{Command, Key, Offer, Target},
        widgets::{Page, Pen, width},
    },
};

/// Room for the share code of a large board.
const MOST_CHARACTERS: usize = 100_000;

/// A line of text being typed.
pub struct Prompt {
    topic: Topic,
    label: &'static str,
    input: Input,
}

impl Prompt {
    pub fn new(topic: Topic, label: &'static str, text: String) -> Self {
        Self {
            topic,
            label,
            input: Input::new(text),
        }
    }

    pub fn offers() -> Vec<Offer> {
        vec![
            Offer::new(Command::Accept, "accept").in_footer(),
            Offer::new(Command::ClearText, "clear").in_footer(),
            Offer::new(Command::Dismiss, "cancel").in_footer(),
        ]
    }

    pub fn run(&mut self, command: Command) -> Reaction {
        match command {
            Command::Accept => {
                Reaction::Answer(self.topic.clone(), self.input.value().trim().into())
            }
            Command::ClearText => {
                self.input.reset();
                Reaction::Stay
            }
            _ => Reaction::CLOSE,
        }
    }

    /// The editing keys are those of a shell.
    pub fn edit(&mut self, key: Key) {
        let request = match key {
            Key::Char(letter) if self.room() > 0 => InputRequest::InsertChar(letter),
            Key::Arrow(Dir::Left) | Key::Ctrl('b') => InputRequest::GoToPrevChar,
            Key::Arrow(Dir::Right) | Key::Ctrl('f') => InputRequest::GoToNextChar,
            Key::Word(Dir::Left) | Key::Alt('b') => InputRequest::GoToPrevWord,
            Key::Word(Dir::Right) | Key::Alt('f') => InputRequest::GoToNextWord,
            Key::Home | Key::Ctrl('a') => InputRequest::GoToStart,
            Key::End | Key::Ctrl('e') => InputRequest::GoToEnd,
            Key::Backspace => InputRequest::DeletePrevChar,
            Key::Delete | Key::Ctrl('d') => InputRequest::DeleteNextChar,
            Key::Ctrl('w') => InputRequest::DeletePrevWord,
            Key::Alt('d') => InputRequest::DeleteNextWord,
            Key::Ctrl('k') => InputRequest::DeleteTillEnd,
            _ => return,
        };
        self.input.handle(request);
    }

    pub fn paste(&mut self, text: &str) {
        let pasted: String = text.trim().chars().take(self.room()).collect();
        let (before, after) = self.around_cursor();
        let before = format!("{before}{}", printable(&pasted));
        self.input = Input::new(format!("{before}{after}")).with_cursor(before.chars().count());
    }

    fn room(&self) -> usize {
        MOST_CHARACTERS.saturating_sub(self.input.value().chars().count())
    }

    fn around_cursor(&self) -> (&str, &str) {
        let text = self.input.value();
        let cursor = text.char_indices().nth(self.input.cursor());
        text.split_at(cursor.map_or(text.len(), |(offset, _)| offset))
    }

    /// Of a long text, the part before the cursor is shown.
    pub fn draw(&self, page: &mut Page, area: Rect) {
        let label = format!("{}: ", self.label);
        let (before, after) = self.around_cursor();
        let mut after = after.chars();
        let under_cursor = after.next().unwrap_or(' ').to_string();

        let room = area
            .width
            .saturating_sub(width(&label) + width(&under_cursor) + 1);
        let endings = before
            .char_indices()
            .rev()
            .map(|(offset, _)| &before[offset..]);
        let shown = endings
            .take(room.into())
            .take_while(|ending| width(ending) <= room)
            .last();
        let line = Line::from(vec![
            page.span(label, Pen::bold(Tone::Accent)),
            page.span(shown.unwrap_or_default(), Tone::Text),
            page.span(under_cursor, Pen::from(Tone::Text).on(Tone::Token)),
            page.span(after.as_str(), Tone::Text),
        ]);
        page.render(line, area);
    }
}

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
