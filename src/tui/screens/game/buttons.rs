//! The foot of the panel after a game: what Enter does next, and the way to every other command.

use crate::{
    grid::Dir,
    render::Tone,
    tui::{
        area::{cut_last_rows, row, short},
        input::{Command, Offer, Target},
        widgets::{Column, Pen, wrap},
    },
};

const MORE: &str = "More commands";

/// Which button Enter presses. No arrow opens the list of commands by itself, since a player who has
/// just finished a game may still be pressing arrows.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Button {
    #[default]
    Next,
    More,
}

impl Button {
    /// These go before a screen's own offers, since they may take over Enter.
    pub fn offers(self) -> Vec<Offer> {
        match self {
            Self::Next => Vec::new(),
            Self::More => vec![
                Offer::command_list(Command::ListCommands),
                Offer::group([Command::Move(Dir::Down)], "back").in_footer(),
                Offer::hidden([Command::Dismiss, Command::Move(Dir::Up)]),
            ],
        }
    }

    /// The arrow that leads to the other commands.
    pub fn more_offer() -> Offer {
        Offer::group([Command::Move(Dir::Up)], "more commands").in_footer_as("more")
    }

    /// Follows a command, and tells whether that was all it asked for.
    pub fn run(&mut self, command: Command) -> bool {
        *self = match command {
            Command::Move(Dir::Up) => Self::More,
            _ => Self::Next,
        };
        matches!(
            command,
            Command::Move(Dir::Up | Dir::Down) | Command::Dismiss
        )
    }

    /// Takes the last rows of a panel. `next` says what the first button does.
    pub fn draw(self, column: &mut Column, next: &str) {
        let lines = wrap(next, column.area.width.saturating_sub(2));
        let more_rows = u16::from(self == Self::More);
        let (rest, foot) = cut_last_rows(column.area, short(lines.len()) + 2 + more_rows);
        column.area = rest;

        let mut foot = Column::new(column.page, foot);
        let mut edge = Tone::Accent;
        let mut pen = Pen::lit();
        if self == Self::More {
            let area = foot.take(1);
            foot.page.fill(area, Tone::Token);
            foot.page.write_centred(area, MORE, Pen::lit());
            foot.page
                .target(area, Target::Command(Command::ListCommands));
            edge = Tone::Faint;
            pen = Tone::Dim.into();
        }
        let Column { page, area } = foot;
        page.frame(area, edge);
        if self == Self::Next {
            page.write_centred(area, &format!(" {} ", Command::Accept), pen);
            page.target(area, Target::Command(Command::Accept));
            pen = Pen::bold(Tone::Text);
        }
        for (index, line) in (1..).zip(&lines) {
            page.write_centred(row(area, index), line, pen);
        }
    }
}
