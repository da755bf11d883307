//! What screens may know of the world, and how they ask things of it.

mod background;
mod destination;
mod effect;
pub mod file_work;
mod judge_monitor;
mod request;

pub use background::{Background, Work};
pub use destination::{DemoSetup, Destination, FinishedGame, GameInView, OpenedSource, Purpose};
pub use effect::{Effect, Job, JobId, JobResult, ScreenBuilder};
pub use judge_monitor::JudgeMonitor;
pub use request::{FileReply, FileRequest, LevelToSave, Place, Request, Topic};

use std::{mem, path::PathBuf, time::Duration};

use jiff::civil::Date;

use crate::{
    engine::generate::Random,
    modes::{Deal, Next, Player},
    render::Tone,
    store::{Progress, Save, Settings, Unfinished},
};

/// Long enough to read a warning.
const WARNING_TIME: Duration = Duration::from_secs(5);

/// A line above the footer.
pub struct Message {
    pub text: String,
    pub tone: Tone,
    /// Until then a key leaves it standing.
    until: Duration,
}

/// All that screens share. It holds no clock, no file and no entropy: the runtime fills it in.
pub struct Context {
    pub progress: Progress,
    pub settings: Settings,
    /// The game that Continue resumes.
    pub resume: Option<Unfinished>,
    pub levels_folder: PathBuf,
    /// Where the game was started.
    pub working_folder: PathBuf,
    pub today: Date,
    /// Since the program started.
    pub now: Duration,
    /// Since the top screen last ticked.
    pub passed: Duration,
    pub random: Random,
    pub message: Option<Message>,
    /// What screens have asked for, until the app takes it.
    pub requests: Vec<Request>,
}

impl Context {
    pub fn new(today: Date, random: Random) -> Self {
        Self {
            progress: Progress::default(),
            settings: Settings::default(),
            resume: None,
            levels_folder: PathBuf::new(),
            working_folder: PathBuf::new(),
            today,
            now: Duration::ZERO,
            passed: Duration::ZERO,
            random,
            message: None,
            requests: Vec::new(),
        }
    }

    /// What a mode needs to deal a board.
    pub fn player(&mut self) -> Player<'_> {
        Player {
            progress: &self.progress,
            today: self.today,
            random: &mut self.random,
        }
    }

    /// Shows a message until the next key, unless a warning is still being read.
    pub fn say(&mut self, text: impl Into<String>) {
        self.clear_old_message();
        if self.message.is_none() {
            self.message = Some(Message {
                text: text.into(),
                tone: Tone::Accent,
                until: self.now,
            });
        }
    }

    /// Shows a message long enough to be read, even while keys are pressed.
    pub fn warn(&mut self, text: &str) {
        self.clear_old_message();
        let text = match self.message.take() {
            Some(earlier) => format!("{} {text}", earlier.text),
            None => text.into(),
        };
        self.message = Some(Message {
            text,
            tone: Tone::Gold,
            until: self.now + WARNING_TIME,
        });
    }

    pub fn clear_old_message(&mut self) {
        self.message.take_if(|message| message.until <= self.now);
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    /// Opens a screen on top of this one.
    pub fn open(&mut self, destination: Destination) {
        self.request(Request::Open(Place::Above, destination));
    }

    /// Opens a screen in place of this one.
    pub fn replace(&mut self, destination: Destination) {
        self.request(Request::Open(Place::Instead, destination));
    }

    /// The way into a mode: a new game, unless there is one to finish first.
    pub fn entrance(&self, deal: Deal) -> Destination {
        match &self.resume {
            Some(saved) if deal.yields_to(saved) => Destination::Resume(saved.clone()),
            _ => Destination::Deal(deal),
        }
    }

    /// Goes to what a mode has said comes next, or back if nothing does.
    pub fn follow(&mut self, mut next: Next, place: Place) {
        self.save(mem::take(&mut next.saves));
        if !next.cards.is_empty() {
            return self.request(Request::Open(place, Destination::Cards(next)));
        }
        match next.upcoming {
            Some(upcoming) => self.request(Request::Open(place, upcoming.into())),
            None => self.request(Request::Back),
        }
    }

    pub fn prompt(&mut self, topic: Topic, label: &'static str, text: String) {
        self.request(Request::Prompt { topic, label, text });
    }

    /// Screens see a change at once, and the disk gets it later.
    pub fn save(&mut self, saves: impl IntoIterator<Item = Save>) {
        for save in saves {
            self.apply(&save);
            self.request(Request::Save(save));
        }
    }

    fn apply(&mut self, save: &Save) {
        match save {
            Save::Event(kind, event) => self.progress.apply(*kind, event),
            Save::Setting(setting) => self.settings = self.settings.with(*setting),
            Save::KeepGame { level, game } => {
                self.resume = Some(Unfinished {
                    game: game.clone(),
                    level: Some(level.clone()),
                    file: None,
                });
            }
            Save::ForgetGame { level, origin } => {
                self.resume.take_if(|kept| {
                    let is_other_board = kept
                        .level
                        .as_ref()
                        .is_some_and(|kept| kept.board != level.board);
                    kept.game.origin == *origin && !is_other_board
                });
            }
            Save::SetGameAside(_) => self.resume = None,
            Save::RescueLevel(_) => {}
        }
    }
}
