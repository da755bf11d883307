//! The commands that a screen has at the moment. One list of them drives the keys, the footer, the
//! help and the command list.

use super::{Command, Key};
use crate::grid::Dir;

/// One command, or a few that are explained together, such as the arrows.
#[derive(Clone)]
pub struct Offer {
    pub commands: Vec<Command>,
    /// How their keys are written.
    pub keys: String,
    /// What the help says. Empty for a second way to something that is explained already.
    pub description: String,
    /// What the footer says, if it is there.
    pub footer: Option<String>,
    /// Whether it makes sense to pick from the command list, as a move does not.
    pub is_listed: bool,
}

impl Offer {
    pub fn new(command: Command, description: impl Into<String>) -> Self {
        Self {
            is_listed: true,
            ..Self::group([command], description)
        }
    }

    pub fn group(
        commands: impl IntoIterator<Item = Command>,
        description: impl Into<String>,
    ) -> Self {
        let commands: Vec<_> = commands.into_iter().collect();
        Self {
            keys: commands.iter().map(Command::to_string).collect(),
            commands,
            description: description.into(),
            footer: None,
            is_listed: false,
        }
    }

    /// Commands that work, but are shown nowhere.
    pub fn hidden(commands: impl IntoIterator<Item = Command>) -> Self {
        Self::group(commands, "")
    }

    pub fn arrows(description: &str) -> Self {
        Self::group(
            [Dir::Left, Dir::Up, Dir::Down, Dir::Right].map(Command::Move),
            description,
        )
    }

    pub fn left_right(description: &str) -> Self {
        Self::group([Dir::Left, Dir::Right].map(Command::Move), description)
    }

    pub fn up_down(description: &str) -> Self {
        Self::group([Dir::Up, Dir::Down].map(Command::Move), description)
    }

    pub fn digits() -> Self {
        Self::group(('0'..='9').map(Command::Type), "type").written_as("0-9")
    }

    /// Opens the command list, through which the arrows and Enter reach every command.
    pub fn command_list(command: Command) -> Self {
        Self::group([command], "list the commands").in_footer_as("more")
    }

    /// Writes a group's keys more briefly than one by one.
    pub fn written_as(mut self, keys: impl Into<String>) -> Self {
        self.keys = keys.into();
        self
    }

    /// Puts it in the footer, as far as there is room.
    pub fn in_footer(mut self) -> Self {
        self.footer = Some(self.description.clone());
        self
    }

    /// The same, under a shorter name.
    pub fn in_footer_as(mut self, name: &str) -> Self {
        self.footer = Some(name.into());
        self
    }

    /// What a click on it does.
    pub fn main_command(&self) -> Command {
        self.commands[self.commands.len() - 1]
    }
}

/// Where two offers have one key, the earlier wins. This drops those that no key is left for, so that
/// nothing is shown that would not work.
pub fn reachable(offers: Vec<Offer>) -> Vec<Offer> {
    let mut taken = Vec::new();
    let mut kept = Vec::new();
    for mut offer in offers {
        offer
            .commands
            .retain(|command| !taken.contains(&command.key()));
        taken.extend(offer.commands.iter().map(|command| command.key()));
        if !offer.commands.is_empty() {
            kept.push(offer);
        }
    }
    kept
}

/// The command that a key gives among these offers.
pub fn command_for(key: Key, offers: &[Offer]) -> Option<Command> {
    let find = |key: Key| {
        let mut commands = offers.iter().flat_map(|offer| &offer.commands);
        commands.find(|command| command.key() == key).copied()
    };
    let key = key.lowercase();
    find(key).or_else(|| find(key.fallback()))
}

/// The offers that the command list shows.
pub fn listed(offers: &[Offer]) -> Vec<&Offer> {
    offers.iter().filter(|offer| offer.is_listed).collect()
}
