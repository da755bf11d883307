//! The stack of screens, and the way of each input through it.

mod chrome;
mod launch;
mod modal;
mod open;

pub use launch::Launch;

use std::{mem, time::Duration};

use ratatui::buffer::Buffer;

use super::{
    context::{Context, Destination, Effect, Navigation, Place, Topic, disk::typed_path},
    features::TerminalFeatures,
    input::{Command, Gesture, Input, Key, Offer, Target, Targets, offer},
    screens::{Screen, menu::Menu},
    widgets::{Page, Theme},
};
use crate::store::{Save, Snapshot, Speed};
use chrome::Chrome;
use modal::{Busy, CommandList, Confirm, Help, Modal, Prompt, Reaction};
use open::Opening;

/// These work whatever is on the screen.
const ALWAYS: [Command; 3] = [Command::QuitAtOnce, Command::Suspend, Command::Repaint];

/// The whole game, as a function from inputs to effects and frames.
pub struct App {
    pub cx: Context,
    /// How soon the app needs a tick.
    pub wake: Option<Duration>,
    /// Never empty: the menu stays at the bottom.
    stack: Vec<Box<dyn Screen>>,
    modal: Option<Modal>,
    /// The screen that the player is waiting for, and where it will go.
    opening: Option<(Place, Opening)>,
    theme: Theme,
    /// Of the last frame, as long as that is still what would be drawn.
    targets: Targets,
    /// Whether the screen that the command line asked for is still being built.
    is_starting: bool,
    /// How many saves the runtime has taken.
    saves_taken: usize,
}

impl App {
    pub fn new(launch: Launch, mut cx: Context, features: TerminalFeatures) -> Self {
        if let Some(destination) = launch.destination(&mut cx) {
            cx.open(destination);
        }
        let mut app = Self {
            theme: Theme::new(cx.settings.theme, features),
            cx,
            wake: None,
            stack: vec![Box::new(Menu::default())],
            modal: None,
            opening: None,
            targets: Targets::default(),
            is_starting: true,
            saves_taken: 0,
        };
        app.settle();
        app
    }

    /// `now` is the time since the program started.
    pub fn update(&mut self, input: Input, now: Duration) {
        // No clock runs while the process is stopped.
        if !matches!(input, Input::Resumed) {
            self.cx.passed = now.saturating_sub(self.cx.now);
        }
        self.cx.now = now;
        self.end_wait();
        self.settle();
        match input {
            Input::Key(key) => self.press(key),
            Input::Mouse { gesture, x, y } => {
                if let Some(target) = self.targets.at(x, y) {
                    self.point(gesture, target);
                }
            }
            Input::Paste(text) => self.paste(text),
            Input::Notice(notice) => self.cx.warn(&notice),
            Input::TerminalFeatures(features) => self.theme = Theme::new(self.theme.name, features),
            Input::Saves { snapshot, written } => self.catch_up(*snapshot, written),
            Input::Stop(code) => self.stop(code),
            Input::Tick | Input::Resumed => {}
        }
        self.settle();
        if self.theme.name != self.cx.settings.theme {
            self.theme = Theme::new(self.cx.settings.theme, self.theme.features);
        }
    }

    /// Changes nothing but how things are scrolled and fitted, and the record of what the mouse can point at.
    pub fn draw(&mut self, buffer: &mut Buffer) {
        let offers = self.offers();
        // The menu would only flash by while the first screen is built.
        let screen = self.stack.last_mut().filter(|_| !self.is_starting);
        let mut chrome = Chrome {
            offers: &offers,
            modal: self.modal.as_mut(),
            cx: &self.cx,
        };
        let mut page = Page::new(buffer, &self.theme);
        page.is_still = self.cx.settings.animation == Speed::Off;
        chrome.draw(&mut page, screen);
        self.targets = page.finish();
    }

    /// What the app has asked of the world since this was last called.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.saves_taken += self.saves_waiting();
        mem::take(&mut self.cx.effects)
    }

    fn saves_waiting(&self) -> usize {
        let is_save = |effect: &&Effect| matches!(effect, Effect::Save(_));
        self.cx.effects.iter().filter(is_save).count()
    }

    /// Takes in what other windows have saved. A snapshot that lacks a save of this window's is passed
    /// over, since a later one follows.
    fn catch_up(&mut self, snapshot: Snapshot, written: usize) {
        if written == self.saves_taken + self.saves_waiting() {
            self.cx.progress = snapshot.progress;
            self.cx.unfinished = snapshot.unfinished;
        }
    }

    /// Whether it has asked to quit or to suspend, so that further input is not meant for it.
    pub fn is_leaving(&self) -> bool {
        let is_exit = |effect: &Effect| {
            matches!(
                effect,
                Effect::Quit(_) | Effect::Suspend | Effect::EditFile(_)
            )
        };
        self.cx.effects.iter().any(is_exit)
    }

    /// Quits without a question, rescuing what is unsaved.
    pub fn stop(&mut self, code: u8) {
        for screen in &self.stack {
            if let Some(level) = screen.unsaved_level() {
                self.cx.effects.push(Effect::Save(Save::RescueLevel(level)));
            }
        }
        self.cx.effects.push(Effect::Quit(code));
    }

    fn top(&self) -> &dyn Screen {
        &*self.stack[self.stack.len() - 1]
    }

    /// Lets the top screen act.
    fn with_top<R>(&mut self, act: impl FnOnce(&mut dyn Screen, &mut Context) -> R) -> R {
        let top = self.stack.len() - 1;
        act(&mut *self.stack[top], &mut self.cx)
    }

    fn is_at_menu(&self) -> bool {
        self.stack.len() == 1
    }

    fn is_busy(&self) -> bool {
        matches!(self.modal, Some(Modal::Busy(_)))
    }

    /// The top screen's commands, and those that every screen has.
    fn offers(&self) -> Vec<Offer> {
        let mut offers = self.top().offers();
        offers.push(if self.is_at_menu() {
            Offer::new(Command::Back, "quit")
        } else {
            Offer::new(Command::Back, "back").in_footer()
        });
        offers.push(Offer::new(Command::Help, "help").in_footer());
        offers.push(Offer::new(Command::Quit, "quit").in_footer());
        offer::reachable(offers)
    }

    // From an input to a command.

    fn press(&mut self, key: Key) {
        if let Some(command) = ALWAYS.into_iter().find(|command| command.key() == key) {
            return self.run(command);
        }
        self.skip_animation();
        let offers = self.offers();
        let reaction = match &mut self.modal {
            Some(modal) => modal.press(key, &offers),
            None => Reaction::Run(offer::command_for(key, &offers)),
        };
        self.react(reaction);
    }

    fn point(&mut self, gesture: Gesture, target: Target) {
        let offers = self.offers();
        if let Some(modal) = &mut self.modal {
            let reaction = modal.point(gesture, target, &offers);
            return self.react(reaction);
        }
        self.skip_animation();
        match (gesture, target) {
            (Gesture::Press, Target::Command(command)) => self.run_if_offered(command),
            _ => self.with_top(|screen, cx| screen.point(gesture, target, cx)),
        }
    }

    fn paste(&mut self, text: String) {
        if self.top().is_timed() {
            return;
        }
        match &mut self.modal {
            Some(Modal::Prompt(prompt)) => prompt.paste(&text),
            Some(Modal::Busy(_) | Modal::Confirm(_)) => {}
            _ => self.cx.open(Destination::Pasted(text)),
        }
    }

    fn skip_animation(&mut self) {
        self.cx.clear_old_message();
        if self.modal.is_none() {
            self.with_top(|screen, cx| screen.skip_animation(cx));
            self.navigate();
        }
    }

    fn react(&mut self, reaction: Reaction) {
        match reaction {
            Reaction::Stay => {}
            Reaction::Run(command) => {
                // If the busy sign was dismissed, what it waited for is no longer wanted.
                self.opening = None;
                self.set_modal(None);
                if let Some(command) = command {
                    self.run(command);
                }
            }
            Reaction::Answer(topic, text) => {
                self.set_modal(None);
                self.answer(topic, &text);
            }
        }
    }

    // From a command to what it does.

    /// A click is on the last frame, and the screen may have moved on since.
    fn run_if_offered(&mut self, command: Command) {
        if self
            .offers()
            .iter()
            .any(|offer| offer.commands.contains(&command))
        {
            self.run(command);
        }
    }

    fn run(&mut self, command: Command) {
        match command {
            Command::Back if !self.is_at_menu() => {
                self.leave(
                    Topic::DropChangesAndGoBack,
                    self.top().unsaved_level().is_some(),
                );
            }
            Command::Back | Command::Quit => {
                let would_lose_work = self
                    .stack
                    .iter()
                    .any(|screen| screen.unsaved_level().is_some());
                self.leave(Topic::DropChangesAndQuit, would_lose_work);
            }
            Command::QuitAtOnce => self.stop(0),
            Command::Suspend => self.cx.effects.push(Effect::Suspend),
            Command::Repaint => self.cx.effects.push(Effect::Repaint),
            Command::Help => self.set_modal(Some(Modal::Help(Help::default()))),
            Command::ListCommands => {
                self.set_modal(Some(Modal::Commands(CommandList::default())));
            }
            _ => self.with_top(|screen, cx| screen.run(command, cx)),
        }
    }

    fn leave(&mut self, topic: Topic, would_lose_work: bool) {
        if would_lose_work {
            let question = "Drop the unsaved changes to your level?".into();
            self.cx.navigate(Navigation::Confirm { topic, question });
        } else {
            self.answer(topic, "");
        }
    }

    fn answer(&mut self, topic: Topic, text: &str) {
        match topic {
            Topic::FileToOpen => self.cx.open(Destination::File(typed_path(text))),
            Topic::DropChangesAndGoBack => self.cx.navigate(Navigation::Back),
            Topic::DropChangesAndQuit => self.cx.effects.push(Effect::Quit(0)),
            _ => self.with_top(|screen, cx| screen.answer(topic, text, cx)),
        }
    }

    // From what screens ask for to what is in view.

    /// Goes where screens have asked to go, and ticks the screen that ends up on top.
    fn settle(&mut self) {
        loop {
            self.navigate();
            self.wake = if self.is_busy() {
                Some(Busy::FRAME)
            } else {
                self.with_top(|screen, cx| screen.tick(cx))
            };
            self.cx.passed = Duration::ZERO;
            if self.cx.navigation.is_empty() {
                break;
            }
        }
        self.is_starting &= self.is_at_menu() && self.is_busy();
    }

    fn navigate(&mut self) {
        while !self.cx.navigation.is_empty() {
            match self.cx.navigation.remove(0) {
                Navigation::Open(place, destination) => {
                    let opening = open::open(destination, &mut self.cx);
                    self.show_when_ready(place, opening);
                }
                Navigation::Back => self.pop(),
                Navigation::Prompt { topic, label, text } => {
                    self.set_modal(Some(Modal::Prompt(Prompt::new(topic, label, text))));
                }
                Navigation::Confirm { topic, question } => {
                    self.set_modal(Some(Modal::Confirm(Confirm::new(topic, question))));
                }
                Navigation::Wait(label, task) => {
                    self.set_modal(Some(Modal::Busy(Busy::new(label, task, self.cx.now))));
                }
                Navigation::Error(message) => self.set_modal(Some(Modal::Error(message))),
            }
        }
    }

    fn show_when_ready(&mut self, place: Place, opening: Opening) {
        match opening {
            Opening::Now(screen) => self.show(place, screen),
            later => self.opening = Some((place, later)),
        }
    }

    fn show(&mut self, place: Place, mut screen: Box<dyn Screen>) {
        let old = self.stack.last_mut().and_then(|top| top.viewport());
        if let (Some(old), Some(new)) = (old, screen.viewport()) {
            new.carry_on_from(old);
        }
        if let Place::Instead = place {
            self.pop();
        }
        self.stack.push(screen);
        self.targets = Targets::default();
    }

    fn pop(&mut self) {
        if !self.is_at_menu() {
            self.stack.pop();
        }
        self.targets = Targets::default();
    }

    fn set_modal(&mut self, modal: Option<Modal>) {
        if self.modal.is_some() || modal.is_some() {
            self.targets = Targets::default();
        }
        self.modal = modal;
    }

    /// Takes the busy sign down once its task is done, and presses the keys that were typed meanwhile.
    fn end_wait(&mut self) {
        let is_over = |modal: &mut Modal| matches!(modal, Modal::Busy(busy) if busy.task.is_done());
        let Some(Modal::Busy(busy)) = self.modal.take_if(is_over) else {
            return;
        };
        self.targets = Targets::default();
        if let Some((place, opening)) = self.opening.take()
            && let Some(screen) = opening.finish(place, &mut self.cx)
        {
            self.show(place, screen);
        }
        for key in busy.keys_typed_ahead(self.cx.now) {
            self.settle();
            // Those keys were not meant to close an error unread.
            if !matches!(self.modal, Some(Modal::Error(_))) {
                self.press(key);
            }
        }
    }
}
