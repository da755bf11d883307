//! What takes the keys away from the top screen for a moment.

mod busy;
mod help;
mod prompt;

use std::time::Duration;

use ratatui::layout::Rect;

use crate::{
    render::Tone,
    tui::{
        context::Topic,
        input::{Command, Gesture, Key, Offer, Target, offer},
        widgets::{Column, Page},
    },
};

pub use busy::Busy;

pub use help::{CommandList, Help};
pub use prompt::{Confirm, Prompt};

const COMMAND_LIST_WIDTH: u16 = 32;
const MOST_TEXT_WIDTH: u16 = 70;

/// The first three stand in a panel beside the board, and the others in the row above the footer.
pub enum Modal {
    Help(Help),
    Commands(CommandList),
    Error(String),
    Prompt(Prompt),
    Confirm(Confirm),
    Busy(Busy),
}

/// The frame of a modal that stands beside the board.
pub struct Panel {
    pub title: &'static str,
    pub width: u16,
}

impl Modal {
    /// The commands that it takes itself.
    pub fn offers(&self) -> Vec<Offer> {
        match self {
            Self::Help(help) => help.offers(),
            Self::Commands(_) => CommandList::offers(),
            Self::Error(_) => vec![
                Offer::new(Command::Dismiss, "close").in_footer(),
                Offer::hidden([Command::Accept]),
            ],
            Self::Prompt(_) => Prompt::offers(),
            Self::Confirm(_) => Confirm::offers(),
            Self::Busy(busy) => busy.offers(),
        }
    }

    /// `screens` are the offers of the screen below.
    pub fn press(&mut self, key: Key, screens: &[Offer]) -> Reaction {
        if let Some(command) = offer::command_for(key, &self.offers()) {
            return self.run(command, screens);
        }
        match self {
            Self::Prompt(prompt) => prompt.edit(key),
            Self::Busy(busy) => busy.remember(key),
            Self::Confirm(_) => {}
            // A panel gives way to any other key.
            _ => return Reaction::Run(offer::command_for(key, screens)),
        }
        Reaction::Stay
    }

    pub fn point(&mut self, gesture: Gesture, target: Target, screens: &[Offer]) -> Reaction {
        match (gesture, target, &mut *self) {
            (Gesture::Wheel(dir), _, Self::Help(_) | Self::Commands(_)) => {
                self.run(Command::Move(dir), screens)
            }
            (Gesture::Press, Target::Item(index), Self::Commands(_)) => {
                CommandList::pick(index, screens)
            }
            (Gesture::Press, Target::Command(command), _) => self.run(command, screens),
            _ => Reaction::Stay,
        }
    }

    fn run(&mut self, command: Command, screens: &[Offer]) -> Reaction {
        match self {
            Self::Help(help) => help.run(command),
            Self::Commands(list) => list.run(command, screens),
            Self::Error(_) => Reaction::CLOSE,
            Self::Prompt(prompt) => prompt.run(command),
            Self::Confirm(confirm) => confirm.run(command),
            Self::Busy(busy) => busy.run(command),
        }
    }

    /// A short wait shows no sign of itself.
    pub fn is_visible(&self, now: Duration) -> bool {
        match self {
            Self::Busy(busy) => busy.is_noticeable(now),
            _ => true,
        }
    }

    pub fn panel(&self, window_width: u16) -> Option<Panel> {
        let width = (window_width * 5 / 8).min(MOST_TEXT_WIDTH);
        match self {
            Self::Help(_) => Some(Panel {
                title: "Help",
                width,
            }),
            Self::Commands(_) => Some(Panel {
                title: "Commands",
                width: COMMAND_LIST_WIDTH,
            }),
            Self::Error(_) => Some(Panel {
                title: "That did not work",
                width,
            }),
            _ => None,
        }
    }

    /// `about` and `screens` are the help text and the offers of the screen below.
    pub fn draw_panel(&mut self, page: &mut Page, area: Rect, about: &str, screens: &[Offer]) {
        match self {
            Self::Help(help) => help.draw(page, area, about, screens),
            Self::Commands(list) => list.draw(page, area, screens),
            Self::Error(message) => draw_error(page, area, message),
            _ => {}
        }
    }

    /// Draws a modal that lives in the row above the footer, and tells whether it has.
    pub fn draw_line(&self, page: &mut Page, area: Rect, now: Duration) -> bool {
        match self {
            Self::Prompt(prompt) => prompt.draw(page, area),
            Self::Confirm(confirm) => confirm.draw(page, area),
            Self::Busy(busy) if busy.is_noticeable(now) => busy.draw(page, area, now),
            _ => return false,
        }
        true
    }
}

fn draw_error(page: &mut Page, area: Rect, message: &str) {
    let mut lines = message.lines();
    let mut column = Column::new(page, area);
    column.say(lines.next().unwrap_or_default(), Tone::Bad);
    column.gap();
    // An excerpt is not wrapped, so that its caret stays in line.
    for line in lines {
        column.line(line, Tone::Text);
    }
}

/// What becomes of an input that a modal has heard.
pub enum Reaction {
    Stay,
    /// The modal closes, and this command runs.
    Run(Option<Command>),
    /// The modal closes with the text of a prompt, or with a yes.
    Answer(Topic, String),
}

impl Reaction {
    pub const CLOSE: Self = Self::Run(None);
}
