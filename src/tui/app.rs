//! The stack of screens, and the way of each input through it.

use std::{mem::discriminant, time::Duration};

use ratatui::buffer::Buffer;

use super::{
    Launch,
    abilities::Abilities,
    chrome,
    context::{Context, Effect, Save, Turn},
    input::{Gesture, Input, Key},
    keys::Binding,
    modal::{Modal, Reaction},
    page::{Hits, Page, Target},
    screen::{Action, Screen, anywhere},
    screens,
    theme::Theme,
};
use crate::format::{printable, words::capitalised};

pub struct App {
    pub cx: Context,
    /// Never empty: the menu stays at the bottom.
    stack: Vec<Box<dyn Screen>>,
    theme: Theme,
    /// Of the last frame, as long as that is still what the stack would draw.
    hits: Hits,
    is_starting: bool,
    /// How soon the app needs a tick.
    pub wake: Option<Duration>,
}

impl App {
    pub fn new(launch: Launch, mut cx: Context, abilities: Abilities) -> Self {
        screens::launch(launch, &mut cx);
        let theme = Theme::new(cx.settings.theme, abilities);
        let mut app = Self {
            cx,
            stack: vec![Box::new(screens::Menu::default())],
            theme,
            hits: Hits::default(),
            is_starting: true,
            wake: None,
        };
        app.settle();
        app
    }

    pub fn update(&mut self, input: Input, now: Duration) {
        (self.cx.passed, self.cx.now) = (now.saturating_sub(self.cx.now), now);
        self.settle();
        let (mut abilities, modal) = (
            self.theme.abilities,
            self.cx.modal.as_ref().map(discriminant),
        );
        match input {
            Input::Key(Key::Ctrl('c')) => self.stop(0),
            Input::Key(Key::Ctrl('z')) => self.cx.effects.push(Effect::Suspend),
            Input::Key(Key::Ctrl('l')) => self.cx.effects.push(Effect::Repaint),
            Input::Key(key) => self.press(key),
            Input::Mouse { gesture, x, y } => self
                .hits
                .at(x, y)
                .map_or((), |target| self.point(gesture, target)),
            Input::Paste(text) => self.paste(text),
            Input::Finished { job, result } => self.finish(job, result),
            Input::Notice(notice) => self.cx.warn(&notice),
            Input::Abilities(told) => abilities = told,
            Input::Stop(code) => self.stop(code),
            Input::Tick | Input::Resumed => {}
        }
        self.settle();
        if modal != self.cx.modal.as_ref().map(discriminant) {
            self.hits = Hits::default();
        }
        if (self.theme.name, self.theme.abilities) != (self.cx.settings.theme, abilities) {
            self.theme = Theme::new(self.cx.settings.theme, abilities);
        }
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        let (bindings, top) = (self.bindings(), self.stack.len() - 1);
        let mut page = Page::new(buffer, &self.theme);
        // The menu would only flash by while the first screen is built.
        self.is_starting &= top == 0 && matches!(self.cx.modal, Some(Modal::Busy { .. }));
        chrome::draw(
            &mut page,
            (!self.is_starting).then(|| &mut *self.stack[top]),
            &bindings,
            &mut self.cx,
        );
        self.hits = page.finish();
    }

    /// What the app has asked of the world since this was last called.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.cx.effects)
    }

    /// Whether it has asked to quit or to suspend, so that further input is not meant for it.
    pub fn is_leaving(&self) -> bool {
        let is_exit = |effect: &Effect| matches!(effect, Effect::Quit(_) | Effect::Suspend);
        self.cx.effects.iter().any(is_exit)
    }

    /// Quits without a question, rescuing what is unsaved.
    pub fn stop(&mut self, code: u8) {
        let drafts = self.stack.iter().filter_map(|screen| screen.unsaved());
        self.cx.effects.extend(
            drafts
                .map(|level| Effect::Save(Save::Draft(level.clone())))
                .chain([Effect::Quit(code)]),
        );
    }

    fn run(&mut self, action: impl FnOnce(&mut dyn Screen, &mut Context)) {
        let top = self.stack.len() - 1;
        action(&mut *self.stack[top], &mut self.cx);
    }

    /// Makes the turns that screens asked for, and ticks the one that ends up on top.
    fn settle(&mut self) {
        loop {
            for turn in std::mem::take(&mut self.cx.turns) {
                self.hits = Hits::default();
                match turn {
                    Turn::Push(screen) => self.stack.push(screen),
                    Turn::Pop => self.stack.truncate((self.stack.len() - 1).max(1)),
                }
            }
            let is_busy = matches!(self.cx.modal, Some(Modal::Busy { .. }));
            self.wake = if is_busy {
                Some(Modal::BLINK / 2)
            } else {
                self.stack.last_mut().and_then(|top| top.tick(&mut self.cx))
            };
            self.cx.passed = Duration::ZERO;
            if self.cx.turns.is_empty() {
                return;
            }
        }
    }

    fn bindings(&self) -> Vec<Binding> {
        let leaving = |screens: &[Box<dyn Screen>], leave: fn(&mut Context)| match screens
            .iter()
            .any(|screen| screen.unsaved().is_some())
        {
            true => anywhere(move |cx| {
                cx.confirm(
                    "Drop the unsaved changes to your level?".into(),
                    anywhere(leave),
                )
            }),
            false => anywhere(leave),
        };
        let quit = || leaving(&self.stack, |cx| cx.effects.push(Effect::Quit(0)));
        let top = self.stack.len() - 1;
        let everywhere = [
            (
                Key::Esc,
                if top == 0 {
                    ("quit", quit())
                } else {
                    ("back", leaving(&self.stack[top..], Context::back))
                },
            ),
            (
                '?'.into(),
                (
                    "help",
                    anywhere(|cx| cx.modal = Some(Modal::Help { scroll: 0 })),
                ),
            ),
            ('q'.into(), ("quit", quit())),
        ];
        let mut bindings = self.stack[top].keys(&self.cx);
        bindings.extend(everywhere.map(|(key, (what, action))| Binding {
            key,
            label: key.to_string(),
            what: what.into(),
            brief: (top > 0 || key != Key::Esc).then(|| what.into()),
            is_command: true,
            action,
        }));
        bindings
    }

    fn hurry(&mut self) {
        self.cx
            .message
            .take_if(|message| message.until <= self.cx.now);
        if self.cx.modal.is_none() {
            self.run(|screen, cx| screen.hurry(cx));
            self.settle();
        }
    }

    fn press(&mut self, key: Key) {
        self.hurry();
        let mut bindings = self.bindings();
        match self
            .cx
            .modal
            .take()
            .map_or(Reaction::Pass(key), |modal| modal.press(key, &bindings))
        {
            Reaction::Stay(modal) => self.cx.modal = Some(modal),
            Reaction::Close => {}
            Reaction::Run(action) => self.run(action),
            Reaction::Pass(key) => {
                let find = |key| bindings.iter().position(|binding| binding.key == key);
                if let Some(index) = find(key.folded()).or(find(key.folded().fallback())) {
                    self.run(bindings.swap_remove(index).action);
                }
            }
        }
    }

    fn point(&mut self, gesture: Gesture, target: Target) {
        match (gesture, target, &mut self.cx.modal) {
            (Gesture::Wheel(dir), _, Some(Modal::Help { .. } | Modal::Commands { .. })) => {
                self.press(dir.into())
            }
            (Gesture::Press, Target::Item(index), Some(Modal::Commands { selected })) => {
                *selected = index;
                self.press(Key::Enter);
            }
            (Gesture::Press, Target::Key(key), _) => self.press(key),
            (.., Some(_)) => {}
            (.., None) => {
                self.hurry();
                self.run(|screen, cx| screen.point(gesture, target, cx));
            }
        }
    }

    fn paste(&mut self, pasted: String) {
        match &mut self.cx.modal {
            Some(Modal::Prompt { text, .. }) => {
                text.extend(printable(pasted.trim()).chars().take(100_000))
            }
            Some(Modal::Busy { .. } | Modal::Confirm { .. }) => {}
            _ => screens::open_text(pasted, &mut self.cx),
        }
    }

    /// The result of a cancelled job is dropped.
    fn finish(&mut self, job: u64, result: Result<Action, String>) {
        let Some(Modal::Busy { since, typed, .. }) = self
            .cx
            .modal
            .take_if(|modal| matches!(modal, Modal::Busy { id, .. } if *id == job))
        else {
            return;
        };
        match result {
            Err(cause) => {
                self.cx.modal = Some(Modal::Trouble(if cause.contains(": ") {
                    cause
                } else {
                    capitalised(cause)
                }))
            }
            Ok(action) => {
                self.run(action);
                let was_quick = self.cx.now < since + 5 * Modal::BLINK;
                for key in typed.into_iter().filter(|_| was_quick) {
                    self.settle();
                    self.press(key);
                }
            }
        }
    }
}
