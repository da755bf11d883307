//! One table for each screen drives dispatch, the footer, the help and the list of commands.

use std::marker::PhantomData;

use super::{
    context::Context,
    input::Key,
    screen::{Action, Screen, on},
};
use crate::grid::Dir;

pub struct Binding {
    pub key: Key,
    /// How the key is written. Empty for another key to a command that is shown already.
    pub label: String,
    pub what: String,
    /// What the footer calls it, if it is there.
    pub brief: Option<String>,
    /// Whether it makes sense to pick from a list, as a move does not.
    pub is_command: bool,
    pub action: Action,
}

/// Where two bindings have one key, the earlier wins.
pub struct Keys<S>(Vec<Binding>, PhantomData<S>);

impl<S: Screen> Keys<S> {
    pub fn new() -> Self {
        Self(Vec::new(), PhantomData)
    }

    pub fn bind(
        &mut self,
        key: impl Into<Key>,
        what: impl Into<String>,
        act: impl FnOnce(&mut S, &mut Context) + Send + 'static,
    ) -> &mut Self {
        let (key, what) = (key.into(), what.into());
        let label = if what.is_empty() {
            String::new()
        } else {
            key.to_string()
        };
        self.0.push(Binding {
            key,
            is_command: !what.is_empty(),
            label,
            what,
            brief: None,
            action: on(act),
        });
        self
    }

    /// Several keys shown as one, each with its own argument.
    pub fn group<T: Send + 'static>(
        &mut self,
        label: &str,
        what: &str,
        keys: impl IntoIterator<Item = (Key, T)>,
        act: impl FnOnce(&mut S, T, &mut Context) + Copy + Send + 'static,
    ) -> &mut Self {
        for (key, argument) in keys {
            self.bind(key, "", move |screen, cx| act(screen, argument, cx));
        }
        self.edit(|last| (last.label, last.what) = (label.into(), what.into()))
    }

    pub fn arrows(
        &mut self,
        label: &str,
        what: &str,
        act: impl FnOnce(&mut S, Dir, &mut Context) + Copy + Send + 'static,
    ) -> &mut Self {
        self.group(
            label,
            what,
            Dir::ALL.iter().map(|&dir| (dir.into(), dir)),
            act,
        )
    }

    /// Left and Right as -1 and 1.
    pub fn across(
        &mut self,
        what: &str,
        act: impl FnOnce(&mut S, isize, &mut Context) + Copy + Send + 'static,
    ) -> &mut Self {
        self.group(
            "←→",
            what,
            [(Dir::Left.into(), -1), (Dir::Right.into(), 1)],
            act,
        )
    }

    /// Up and Down as -1 and 1.
    pub fn along(
        &mut self,
        what: &str,
        act: impl FnOnce(&mut S, isize, &mut Context) + Copy + Send + 'static,
    ) -> &mut Self {
        self.group(
            "↑↓",
            what,
            [(Dir::Up.into(), -1), (Dir::Down.into(), 1)],
            act,
        )
    }

    /// Opens the list of commands, through which arrows and Enter reach them all.
    pub fn more(&mut self, key: impl Into<Key>) -> &mut Self {
        self.bind(key, "list the commands", |_, cx| cx.list_commands())
            .edit(|last| last.is_command = false)
            .briefly("more")
    }

    /// Puts the last binding in the footer, as far as there is room.
    pub fn footer(&mut self) -> &mut Self {
        self.edit(|last| last.brief = Some(last.what.clone()))
    }

    /// The same, under a shorter name.
    pub fn briefly(&mut self, brief: &str) -> &mut Self {
        self.edit(|last| last.brief = Some(brief.into()))
    }

    fn edit(&mut self, change: impl FnOnce(&mut Binding)) -> &mut Self {
        self.0.last_mut().map(change);
        self
    }

    pub fn done(self) -> Vec<Binding> {
        self.0
    }
}

/// An index moved round a list of `count` items.
pub fn turn(index: usize, by: isize, count: usize) -> usize {
    (index as isize + by).rem_euclid(count.max(1) as isize) as usize
}

/// The choice `by` places on from the current one.
pub fn cycle<T: Copy + PartialEq>(choices: &[T], current: T, by: isize) -> T {
    choices[turn(
        choices
            .iter()
            .position(|&choice| choice == current)
            .unwrap_or(0),
        by,
        choices.len(),
    )]
}
