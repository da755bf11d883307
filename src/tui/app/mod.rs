//! The stack of screens, and the way of each input through it.

mod chrome;
mod launch;
mod modal;
mod open;

pub use launch::Launch;

use std::{mem, time::Duration};

use ratatui::buffer::Buffer;

use super::{
    context::{
        Context, Effect, FileReply, FileRequest, Job, JobId, JobResult, Place, Request, Topic,
        file_work::typed_path,
    },
    features::TerminalFeatures,
    input::{Command, Gesture, Input, Key, Offer, Target, Targets, offer},
    screens::{Screen, menu::Menu},
    widgets::{Page, Theme},
};
use crate::store::{Save, Speed};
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
    effects: Vec<Effect>,
    last_job: JobId,
    theme: Theme,
    /// Of the last frame, as long as that is still what would be drawn.
    targets: Targets,
    /// Whether the screen that the command line asked for is still being built.
    is_starting: bool,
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
            effects: Vec::new(),
            last_job: 0,
            targets: Targets::default(),
            is_starting: true,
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
        self.settle();
        match input {
            Input::Key(key) => self.press(key),
            Input::Mouse { gesture, x, y } => {
                if let Some(target) = self.targets.at(x, y) {
                    self.point(gesture, target);
                }
            }
            Input::Paste(text) => self.paste(text),
            Input::Finished { job, result } => self.finish(job, result),
            Input::Notice(notice) => self.cx.warn(&notice),
            Input::TerminalFeatures(features) => self.theme = Theme::new(self.theme.name, features),
            Input::Stop(code) => self.stop(code),
            Input::Tick | Input::Resumed => {}
        }
        self.settle();
        if self.theme.name != self.cx.settings.theme {
            self.theme = Theme::new(self.cx.settings.theme, self.theme.features);
        }
    }

    /// Changes nothing but the record of what the mouse can point at.
    pub fn draw(&mut self, buffer: &mut Buffer) {
        let chrome = Chrome {
            // The menu would only flash by while the first screen is built.
            screen: if self.is_starting {
                None
            } else {
                Some(self.top())
            },
            offers: &self.offers(),
            modal: self.modal.as_ref(),
            cx: &self.cx,
        };
        let mut page = Page::new(buffer, &self.theme);
        page.is_still = self.cx.settings.animation == Speed::Off;
        chrome.draw(&mut page);
        self.targets = page.finish();
    }

    /// What the app has asked of the world since this was last called.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        mem::take(&mut self.effects)
    }

    /// Whether it has asked to quit or to suspend, so that further input is not meant for it.
    pub fn is_leaving(&self) -> bool {
        let is_exit = |effect: &Effect| matches!(effect, Effect::Quit(_) | Effect::Suspend);
        self.effects.iter().any(is_exit)
    }

    /// Quits without a question, rescuing what is unsaved.
    pub fn stop(&mut self, code: u8) {
        for screen in &self.stack {
            if let Some(level) = screen.unsaved_level() {
                self.effects.push(Effect::Save(Save::RescueLevel(level)));
            }
        }
        self.effects.push(Effect::Quit(code));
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
            _ => self
                .cx
                .request(Request::Files(FileRequest::OpenPasted(text))),
        }
    }

    fn skip_animation(&mut self) {
        self.cx.clear_old_message();
        if self.modal.is_none() {
            self.with_top(|screen, cx| screen.skip_animation(cx));
            self.grant_requests();
        }
    }

    fn react(&mut self, reaction: Reaction) {
        match reaction {
            Reaction::Stay => {}
            Reaction::Run(command) => {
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
                self.leave(Topic::DropChangesAndGoBack, self.top().has_unsaved_work());
            }
            Command::Back | Command::Quit => {
                let would_lose_work = self.stack.iter().any(|screen| screen.has_unsaved_work());
                self.leave(Topic::DropChangesAndQuit, would_lose_work);
            }
            Command::QuitAtOnce => self.stop(0),
            Command::Suspend => self.effects.push(Effect::Suspend),
            Command::Repaint => self.effects.push(Effect::Repaint),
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
            self.cx.request(Request::Confirm { topic, question });
        } else {
            self.answer(topic, "");
        }
    }

    fn answer(&mut self, topic: Topic, text: &str) {
        match topic {
            Topic::FileToOpen => self
                .cx
                .request(Request::Files(FileRequest::Open(typed_path(text)))),
            Topic::DropChangesAndGoBack => self.cx.request(Request::Back),
            Topic::DropChangesAndQuit => self.effects.push(Effect::Quit(0)),
            _ => self.with_top(|screen, cx| screen.answer(topic, text, cx)),
        }
    }

    // From what screens ask for to effects, and back.

    /// Grants what has been asked for, and ticks the screen that ends up on top.
    fn settle(&mut self) {
        loop {
            self.grant_requests();
            self.wake = if self.is_busy() {
                Some(Busy::FRAME)
            } else {
                self.with_top(|screen, cx| screen.tick(cx))
            };
            self.cx.passed = Duration::ZERO;
            if self.cx.requests.is_empty() {
                break;
            }
        }
        self.is_starting &= self.is_at_menu() && self.is_busy();
    }

    fn grant_requests(&mut self) {
        for request in mem::take(&mut self.cx.requests) {
            match request {
                Request::Open(place, destination) => match open::open(destination, &mut self.cx) {
                    Opening::Now(screen) => self.show(place, screen),
                    Opening::Later { label, build } => {
                        self.start(Job::BuildScreen(build), label, place)
                    }
                },
                Request::Back => self.pop(),
                Request::Prompt { topic, label, text } => {
                    self.set_modal(Some(Modal::Prompt(Prompt::new(topic, label, text))));
                }
                Request::Confirm { topic, question } => {
                    self.set_modal(Some(Modal::Confirm(Confirm::new(topic, question))))
                }
                Request::Files(request) => {
                    let label = if matches!(request, FileRequest::SaveLevel(_)) {
                        "Saving"
                    } else {
                        "Reading"
                    };
                    self.start(Job::Files(request), label, Place::Above);
                }
                Request::Save(save) => self.queue_save(save),
                Request::Copy(text) => self.effects.push(Effect::Copy(text)),
                Request::Background(work) => self.effects.push(Effect::Background(work)),
                Request::Judge { work, monitor } => {
                    self.effects.push(Effect::Judge { work, monitor })
                }
            }
        }
    }

    /// Each state of a game holds all its moves, so a flood of keys must not queue one for each.
    fn queue_save(&mut self, save: Save) {
        let is_outdated =
            |last: &mut Effect| matches!(last, Effect::Save(last) if last.is_replaced_by(&save));
        self.effects.pop_if(is_outdated);
        self.effects.push(Effect::Save(save));
    }

    fn show(&mut self, place: Place, screen: Box<dyn Screen>) {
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

    /// Starts a job that the player waits for. A screen that comes of it goes to `place`.
    fn start(&mut self, job: Job, label: &'static str, place: Place) {
        self.last_job += 1;
        let busy = Busy::new(self.last_job, label, place, self.cx.now);
        self.effects.push(Effect::Job {
            id: busy.job,
            job,
            meter: busy.meter.clone(),
        });
        self.set_modal(Some(Modal::Busy(busy)));
    }

    /// The result of a cancelled job is dropped.
    fn finish(&mut self, job: JobId, result: JobResult) {
        let is_awaited = |modal: &mut Modal| matches!(modal, Modal::Busy(busy) if busy.job == job);
        let Some(Modal::Busy(busy)) = self.modal.take_if(is_awaited) else {
            return;
        };
        self.targets = Targets::default();
        match result {
            JobResult::Screen(screen) => self.show(busy.place, screen),
            JobResult::Files(FileReply::Open(destination)) => self.cx.open(destination),
            JobResult::Files(FileReply::Save { path, outcome }) => {
                self.with_top(|screen, cx| screen.saved(path, outcome, cx));
            }
            JobResult::DamagedGame => {
                let file = self.cx.resume.take().and_then(|game| game.file);
                self.cx.save(file.map(Save::SetGameAside));
                return self.set_modal(Some(Modal::Error(
                    "That game's save is damaged, so it cannot go on.".into(),
                )));
            }
            JobResult::Failed(message) => return self.set_modal(Some(Modal::Error(message))),
        }
        for key in busy.keys_typed_ahead(self.cx.now) {
            self.settle();
            self.press(key);
        }
    }
}
