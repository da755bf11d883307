//! What takes the keys away from the top screen for a moment.

use std::{sync::Arc, time::Duration};

use super::{
    input::Key,
    keys::{Binding, turn},
    screen::Action,
};
use crate::{engine::ProgressMeter, grid::Dir};

pub enum Modal {
    Help {
        scroll: usize,
    },
    Commands {
        selected: usize,
    },
    Trouble(String),
    Prompt {
        label: &'static str,
        text: String,
        then: Box<dyn FnOnce(String) -> Action + Send>,
    },
    Confirm {
        question: String,
        yes: bool,
        then: Action,
    },
    Busy {
        id: u64,
        label: &'static str,
        meter: Arc<ProgressMeter>,
        since: Duration,
        typed: Vec<Key>,
    },
}

/// What becomes of a key.
pub enum Reaction {
    Stay(Modal),
    Close,
    Run(Action),
    /// The modal closes, and the screen gets this key.
    Pass(Key),
}

impl Modal {
    /// Shorter work shows no sign of waiting, and keeps the keys typed meanwhile.
    pub const BLINK: Duration = Duration::from_millis(200);

    pub fn press(mut self, typed: Key, bindings: &[Binding]) -> Reaction {
        let key = typed.folded().fallback();
        let by = isize::from(key == Dir::Down.into()) - isize::from(key == Dir::Up.into());
        match (&mut self, key) {
            (Self::Busy { meter, .. }, Key::Esc | Key::Char('q')) => {
                meter.cancel();
                return if key == Key::Esc {
                    Reaction::Close
                } else {
                    Reaction::Pass(key)
                };
            }
            (Self::Busy { typed: waiting, .. }, _) => waiting.push(typed),
            (_, Key::Esc)
            | (Self::Help { .. }, Key::Enter | Key::Char('?'))
            | (Self::Trouble(_), Key::Enter) => {
                return Reaction::Close;
            }
            (Self::Prompt { .. } | Self::Confirm { .. }, _) => return self.answer(typed),
            (Self::Help { scroll }, _) if by != 0 => *scroll = scroll.saturating_add_signed(by),
            (Self::Commands { selected }, _) if by != 0 => {
                *selected = turn(*selected, by, commands(bindings).count())
            }
            (Self::Commands { selected }, Key::Enter) => {
                return commands(bindings)
                    .nth(*selected)
                    .map_or(Reaction::Close, |command| Reaction::Pass(command.key));
            }
            _ => return Reaction::Pass(typed),
        }
        Reaction::Stay(self)
    }

    fn answer(mut self, key: Key) -> Reaction {
        match (&mut self, key) {
            (Self::Prompt { text, .. }, Key::Char(letter)) => text.push(letter),
            (Self::Prompt { text, .. }, Key::Backspace) => drop(text.pop()),
            (Self::Prompt { text, .. }, Key::Ctrl('u')) => text.clear(),
            (Self::Confirm { yes, .. }, Key::Arrow(_) | Key::Tab) => *yes ^= true,
            _ => {}
        }
        match (self, key.folded()) {
            (Self::Prompt { text, then, .. }, Key::Enter) => {
                Reaction::Run(then(text.trim().into()))
            }
            (Self::Confirm { then, .. }, Key::Char('y'))
            | (
                Self::Confirm {
                    yes: true, then, ..
                },
                Key::Enter,
            ) => Reaction::Run(then),
            (Self::Confirm { .. }, Key::Char('n') | Key::Enter) => Reaction::Close,
            (modal, _) => Reaction::Stay(modal),
        }
    }

    /// What the footer says meanwhile.
    pub fn footer(&self) -> &'static [(Key, &'static str, &'static str)] {
        match self {
            Self::Help { .. } => &[
                (Key::Arrow(Dir::Down), "↑↓", "scroll"),
                (Key::Esc, "Esc", "close"),
            ],
            Self::Commands { .. } => &[
                (Key::Arrow(Dir::Down), "↑↓", "choose"),
                (Key::Enter, "Enter", "do it"),
                (Key::Esc, "Esc", "close"),
            ],
            Self::Trouble(_) => &[(Key::Esc, "Esc", "close")],
            Self::Prompt { .. } => &[
                (Key::Enter, "Enter", "accept"),
                (Key::Ctrl('u'), "Ctrl-U", "clear"),
                (Key::Esc, "Esc", "cancel"),
            ],
            Self::Confirm { .. } => &[
                (Key::Char('y'), "y", "yes"),
                (Key::Char('n'), "n", "no"),
                (Key::Tab, "←→", "choose"),
                (Key::Enter, "Enter", "accept"),
            ],
            Self::Busy { .. } => &[(Key::Esc, "Esc", "cancel")],
        }
    }
}

pub fn commands(bindings: &[Binding]) -> impl Iterator<Item = &Binding> {
    bindings.iter().filter(|binding| binding.is_command)
}
