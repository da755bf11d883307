//! Entering a number, a yes or a no for a cell.

use crate::{
    engine::play::PencilMark,
    tui::input::{Command, Offer},
};

/// Turns keys into the mark of one cell.
#[derive(Default)]
pub struct MarkInput {
    /// The number being typed. In a cell just reached, typing starts a new one.
    typed: String,
}

impl MarkInput {
    pub fn number_offers() -> [Offer; 2] {
        [
            Offer::digits().in_footer_as("number"),
            Offer::hidden([Command::Type('-')]),
        ]
    }

    pub fn yes_no_offers() -> [Offer; 2] {
        [
            Offer::new(Command::Yes, "yes").in_footer(),
            Offer::new(Command::No, "no").in_footer(),
        ]
    }

    /// The next digit begins a new number.
    pub fn start_afresh(&mut self) {
        self.typed.clear();
    }

    /// What a command makes of a mark.
    pub fn apply(&mut self, command: Command, mark: Option<PencilMark>) -> Option<PencilMark> {
        if let Command::Type(symbol) = command {
            return self.type_in(symbol).or(mark);
        }
        self.start_afresh();
        match command {
            Command::Yes => Some(PencilMark::Yes),
            Command::No => Some(PencilMark::No),
            Command::Erase => None,
            _ => mark,
        }
    }

    /// A number counted up or down. Any other mark becomes 0.
    pub fn count(&mut self, mark: Option<PencilMark>, by: isize) -> PencilMark {
        self.start_afresh();
        PencilMark::Number(match mark {
            Some(PencilMark::Number(number)) => number.saturating_add(by as i64),
            _ => 0,
        })
    }

    fn type_in(&mut self, symbol: char) -> Option<PencilMark> {
        if symbol == '-' {
            self.start_afresh();
        }
        self.typed.push(symbol);
        self.typed.parse().ok().map(PencilMark::Number)
    }
}
