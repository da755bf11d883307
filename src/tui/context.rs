//! What screens may know of the world, and what they may ask of it.

use std::{path::PathBuf, sync::Arc, time::Duration};

use jiff::civil::Date;

use super::{
    modal::Modal,
    screen::{Action, Screen, anywhere},
};
use crate::{
    engine::{Dice, Kind, Level, ProgressMeter},
    render::Tone,
    store::{Event, Origin, Progress, Setting, Settings, Snapshot, Unfinished},
};

pub type Job = Box<dyn FnOnce(&ProgressMeter) -> Result<Action, String> + Send>;

pub enum Effect {
    Save(Save),
    /// Runs off the drawing thread, and comes back as `Input::Finished`.
    Work {
        id: u64,
        job: Job,
        meter: Arc<ProgressMeter>,
    },
    /// Runs off the drawing thread with nobody waiting, and ends in an `Input::Tick`.
    Background(Box<dyn FnOnce() + Send>),
    /// Draws every character again, in case another program wrote on the screen.
    Repaint,
    Suspend,
    Quit(u8),
}

pub enum Save {
    Event(Kind, Event),
    Setting(Setting),
    /// A game as it stands, or `None` once it is finished.
    Game(Level, Origin, Option<Arc<Snapshot>>),
    /// Unsaved work from the editor, at a forced exit.
    Draft(Level),
}

pub enum Turn {
    Push(Box<dyn Screen>),
    Pop,
}

/// Where a new screen goes.
#[derive(Clone, Copy)]
pub enum Place {
    Above,
    Instead,
}

pub struct Message {
    pub text: String,
    pub tone: Tone,
    /// Until then a key leaves it standing.
    pub until: Duration,
}

pub struct Context {
    pub progress: Progress,
    pub settings: Settings,
    pub resume: Option<Unfinished>,
    pub levels_folder: PathBuf,
    pub today: Date,
    /// Since the program started.
    pub now: Duration,
    /// Since the top screen last ticked.
    pub passed: Duration,
    pub dice: Dice,
    pub message: Option<Message>,
    pub modal: Option<Modal>,
    pub turns: Vec<Turn>,
    pub effects: Vec<Effect>,
    jobs: u64,
}

impl Context {
    pub fn new(today: Date, dice: Dice) -> Self {
        Self {
            progress: Progress::default(),
            settings: Settings::default(),
            resume: None,
            levels_folder: PathBuf::new(),
            today,
            now: Duration::ZERO,
            passed: Duration::ZERO,
            dice,
            message: None,
            modal: None,
            turns: Vec::new(),
            effects: Vec::new(),
            jobs: 0,
        }
    }

    /// Shows until the next key.
    pub fn say(&mut self, text: impl Into<String>) {
        self.message.take_if(|message| message.until <= self.now);
        self.message.get_or_insert(Message {
            text: text.into(),
            tone: Tone::Accent,
            until: self.now,
        });
    }

    /// Shows long enough to be read, even while keys are pressed.
    pub fn warn(&mut self, text: &str) {
        let earlier = self
            .message
            .take()
            .filter(|message| message.until > self.now)
            .map(|message| message.text + " ");
        self.message = Some(Message {
            text: earlier.unwrap_or_default() + text,
            tone: Tone::Gold,
            until: self.now + Duration::from_secs(5),
        });
    }

    pub fn show(&mut self, place: Place, screen: Box<dyn Screen>) {
        if matches!(place, Place::Instead) {
            self.back();
        }
        self.turns.push(Turn::Push(screen));
    }

    pub fn push(&mut self, screen: impl Screen) {
        self.show(Place::Above, Box::new(screen));
    }

    pub fn back(&mut self) {
        self.turns.push(Turn::Pop);
    }

    pub fn save(&mut self, save: Save) {
        match &save {
            Save::Event(kind, event) => self.progress.apply(*kind, event),
            Save::Setting(setting) => self.settings = self.settings.with(*setting),
            Save::Game(level, _, Some(snapshot)) => {
                self.resume = Some(Unfinished {
                    snapshot: snapshot.clone(),
                    level: Ok(level.clone()),
                })
            }
            Save::Game(level, origin, None) => {
                self.resume.take_if(|solved| {
                    solved.snapshot.origin == *origin
                        && solved
                            .level
                            .as_ref()
                            .ok()
                            .is_none_or(|kept| kept.board == level.board)
                });
            }
            Save::Draft(_) => {}
        }
        self.effects.push(Effect::Save(save));
    }

    /// Waits for work that may be long or touch files. Esc cancels it.
    pub fn work(
        &mut self,
        label: &'static str,
        job: impl FnOnce(&ProgressMeter) -> Result<Action, String> + Send + 'static,
    ) {
        self.jobs += 1;
        let (id, meter) = (self.jobs, Arc::<ProgressMeter>::default());
        self.modal = Some(Modal::Busy {
            id,
            label,
            meter: meter.clone(),
            since: self.now,
            typed: Vec::new(),
        });
        self.effects.push(Effect::Work {
            id,
            job: Box::new(job),
            meter,
        });
    }

    /// Builds a screen as work, then shows it.
    pub fn open<S: Screen>(
        &mut self,
        place: Place,
        label: &'static str,
        build: impl FnOnce(&ProgressMeter) -> Result<S, String> + Send + 'static,
    ) {
        self.work(label, move |meter| {
            build(meter).map(|screen| anywhere(move |cx| cx.show(place, Box::new(screen))))
        });
    }

    pub fn list_commands(&mut self) {
        self.modal = Some(Modal::Commands { selected: 0 });
    }

    pub fn prompt(
        &mut self,
        label: &'static str,
        text: String,
        then: impl FnOnce(String) -> Action + Send + 'static,
    ) {
        self.modal = Some(Modal::Prompt {
            label,
            text,
            then: Box::new(then),
        });
    }

    pub fn confirm(&mut self, question: String, then: Action) {
        self.modal = Some(Modal::Confirm {
            question,
            yes: false,
            then,
        });
    }
}
